from django.http import HttpResponse
from django.urls import reverse
from django.utils.translation import gettext as _

from campaigns.journal.tabs import tab_pages
from campaigns.rules.audiences import Role
from campaigns.web.access import CampaignRequest, access, command, find
from campaigns.web.responses import dialog, done, go_to, page, posted
from combat.rules.actions import Phase
from combat.scenarios.models import PHASE_NAMES
from combat.table.commands import game_sessions, staging
from combat.table.forms import staging as forms
from combat.table.store import load_table, running_table
from sheets.characters.lookups import own_character
from sheets.models import Character, HouseRules


@access()
def table(request: CampaignRequest) -> HttpResponse:
    return page(request, "combat/table/page.html", tabs=tab_pages(request.campaign, request.viewer))


@access(Role.GM)
def start(request: CampaignRequest) -> HttpResponse:
    form = forms.StartForm(posted(request), request.campaign)
    if form.is_valid():
        game_sessions.start(request.act, **form.cleaned_data)
        if "elsewhere" in request.GET:
            return go_to(request, reverse("table", args=[request.campaign.key]))
        return done()
    return dialog(request, _("Start a game session"), form, submit=_("Start"))


@access(Role.GM)
def end(request: CampaignRequest) -> HttpResponse:
    form = forms.EndForm(posted(request))
    if form.is_valid():
        game_sessions.end(request.act, **form.cleaned_data)
        return done()
    return dialog(
        request,
        _("End the game session"),
        form,
        template="combat/table/end_dialog.html",
        submit=_("End it"),
    )


@access(Role.GM)
def change_phase(request: CampaignRequest, to: Phase) -> HttpResponse:
    form = forms.PhaseForm(posted(request), request.campaign, to)
    if form.is_valid():
        staging.change_phase(request.act, to, **form.values)
        return done()
    return phase_dialog(request, to, form)


def phase_dialog(
    request: CampaignRequest, to: Phase, form: forms.PhaseForm, note: str = ""
) -> HttpResponse:
    title = _("On to the {phase} phase").format(phase=PHASE_NAMES[to])
    return dialog(request, title, form, note=note, submit=_("Begin"))


@command(Role.PLAYER)
def take_character(request: CampaignRequest, key: str) -> None:
    staging.take_and_seat(request.act, find(request, Character, key))


@access(Role.PLAYER)
def seat(request: CampaignRequest, key: str) -> HttpResponse:
    """Seats at once, unless there are skills to choose."""
    character, house_rules = own_character(request, key), HouseRules.of(request.campaign)
    skills = staging.skills_to_choose_from(character, house_rules)
    data = request.POST if "once" in request.POST else None
    form = forms.SeatForm(data, skills, house_rules.skill_limit)
    if request.method == "POST" and (not skills or form.is_valid()):
        staging.seat(request.act, character, request.POST.getlist("brought"))
        return done()
    note = _("At most {limit}. The others still serve for trait rolls.")
    note = note.format(limit=house_rules.skill_limit)
    return dialog(request, character.name, form, note=note, submit=_("Take a seat"))


@access(Role.GM)
def calendar(request: CampaignRequest) -> HttpResponse:
    slot = load_table(request.campaign).slot
    form = forms.CalendarForm(posted(request), slot, HouseRules.of(request.campaign))
    if form.is_valid():
        staging.move_calendar(request.act, slot, form.moment)
        return done()
    return dialog(request, _("Move the calendar"), form)


@access(Role.GM)
def edit_table(request: CampaignRequest) -> HttpResponse:
    row = running_table(request.campaign)
    numbers = ("turn", "count") if Phase(row.phase).has_turns else ()
    form = forms.TableForm(posted(request), request.campaign, row, ("companions", *numbers))
    if form.is_valid():
        staging.edit_table(request.act, **form.values)
        return done()
    return dialog(request, _("Adjust the table"), form)


@access(Role.GM)
def edit_figure(request: CampaignRequest, who: str) -> HttpResponse:
    state = load_table(request.campaign)
    figure = state.figure(who)
    form = forms.FigureForm(posted(request), figure, counting=state.phase.has_turns)
    if form.is_valid():
        staging.edit_figure(request.act, who, **form.changes)
        return done()
    return dialog(request, figure.name, form)
