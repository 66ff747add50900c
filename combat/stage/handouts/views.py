from django.http import HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from campaigns.rules.audiences import Role
from campaigns.web.access import CampaignRequest, access, begin_act, command, find
from campaigns.web.responses import dialog, done, posted, problem
from combat.models import Handout, Scenario
from combat.scenarios import commands as scenarios
from combat.scenarios.views import part_dialog, removal
from combat.stage.atmosphere.commands import stored
from combat.stage.handouts import commands as handouts
from combat.stage.handouts.forms import HandoutForm, ReadersForm


@access(Role.GM, slow=True)
def add(request: CampaignRequest, key: str) -> HttpResponse:
    scenario = find(request, Scenario, key)  # Before a file is read for nothing.
    form = HandoutForm(posted(request), request.campaign, files=request.FILES or None)
    if form.is_valid():
        with begin_act(request) as act:
            scenario = find(request, Scenario, key)
            scenarios.add(act, Handout, scenario=scenario, **stored(act, form.values))
        return done()
    return part_dialog(request, _("New handout"), form, scenario, submit=_("Add"))


@access(Role.GM, slow=True)
def edit(request: CampaignRequest, key: str) -> HttpResponse:
    handout = find(request, Handout, key)
    form = HandoutForm(posted(request), request.campaign, handout, files=request.FILES or None)
    if form.is_valid():
        with begin_act(request) as act:
            scenarios.edit(act, find(request, Handout, key), **stored(act, form.values))
        return done()
    if not handout.is_out:
        return part_dialog(request, handout.name, form, handout, **removal(request, handout))
    note = _(
        "It has been shown, so what you save replaces it on its readers' shelf. To show something "
        "else, add a new handout. To delete it, take it back first."
    )
    return dialog(request, handout.name, form, note=note)


@access()
@require_safe
def read(request: CampaignRequest, key: str) -> HttpResponse:
    """For one that is not on the table, where the page opens it by itself."""
    handout = Handout.objects.filter(campaign=request.campaign, key=key).first()
    if handout and (request.viewer.is_gm or handout.is_shown_to(request.viewer)):
        return dialog(
            request, handout.name, template="combat/handouts/dialog.html", handout=handout
        )
    return problem(request, _("This handout has been taken back."), 404)


def _played(request: CampaignRequest, key: str) -> Handout:
    return find(request, Handout, key, scenario__prepared=False)


@command(Role.GM)
def show(request: CampaignRequest, key: str) -> None:
    handouts.show(request.act, _played(request, key))


@command(Role.GM)
def hide(request: CampaignRequest, key: str) -> None:
    handouts.hide(request.act, _played(request, key))


@command(Role.GM)
def put_away(request: CampaignRequest, key: str, away: bool) -> None:
    handouts.put_away(request.act, _played(request, key), away=away)


@access(Role.GM)
def choose_readers(request: CampaignRequest, key: str) -> HttpResponse:
    handout = _played(request, key)
    form = ReadersForm(posted(request), handout)
    if form.is_valid():
        if form.changes:
            handouts.show_to(request.act, handout, **form.changes)
        return done()
    note = _("Unticking someone takes it back from them, and off their shelf.")
    return dialog(request, handout.name, form, note=note if handout.is_out else "")
