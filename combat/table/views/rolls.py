from django.http import HttpResponse, QueryDict
from django.urls import reverse
from django.utils.translation import gettext as _

from campaigns.rules.audiences import Role
from campaigns.rules.outcomes import Refusal
from campaigns.web.access import CampaignRequest, access
from campaigns.web.responses import dialog, done, page, posted
from combat.table.commands import rolls
from combat.table.forms.rolls import NpcRollForm, TraitRollForm
from combat.table.store import load_table, tonight
from sheets import store
from sheets.models import Item
from sheets.rules.rolls import chance, modifier
from sheets.rules.sheet import Sheet
from sheets.views.lookups import own_character


def _form(
    request: CampaignRequest, data: QueryDict | None, key: str
) -> tuple[Sheet, TraitRollForm]:
    sheet = store.with_every_ability(store.sheet_of(own_character(request, key)), request.campaign)
    abilities = Item.objects.filter(campaign=request.campaign, key__in=sheet.abilities)
    return sheet, TraitRollForm(data, sheet, [ability.rule for ability in abilities])


def _party(request: CampaignRequest) -> list[Sheet]:
    seated = store.characters(request.campaign).filter(pk__in=tonight(request.campaign).pcs)
    return [store.sheet_of(character) for character in seated]


def _title(name: str, *, marking: bool) -> str:
    return f"{name}: {_('Mark roll') if marking else _('Trait roll')}"


@access(Role.PLAYER)
def trait_roll(request: CampaignRequest, key: str, marking: bool) -> HttpResponse:
    sheet, form = _form(request, posted(request), key)
    tonight(request.campaign)  # Refuses between game sessions.
    if marking:
        form.offer_aims(key, _party(request))
    if form.is_valid():
        rolls.roll_trait(request.act, key, form.roll, form.cleaned_data.get("aim"))
        return done()
    note = _(
        "It takes a whole turn, or a calendar slot. Against another PC it needs the GM's leave."
    )
    return dialog(
        request,
        _title(sheet.name, marking=marking),
        form,
        template="combat/roll_dialog.html",
        note=note if marking else "",
        submit=_("Roll"),
        odds=reverse("odds", args=[request.campaign.key, key]),
    )


@access(Role.PLAYER)
def odds(request: CampaignRequest, key: str) -> HttpResponse:
    sheet, form = _form(request, request.GET, key)
    if not form.is_valid():
        return page(request, "combat/odds.html")
    try:
        added = modifier(sheet, form.roll)
    except Refusal as refusal:
        return page(request, "combat/odds.html", refusal=refusal)
    return _odds(request, added, form.roll.difficulty)


def _odds(request: CampaignRequest, added: int, difficulty: int) -> HttpResponse:
    context = {"modifier": added, "difficulty": difficulty, "chance": chance(added, difficulty)}
    return page(request, "combat/odds.html", **context)


@access(Role.GM)
def npc_roll(request: CampaignRequest, who: str, marking: bool) -> HttpResponse:
    """Asked for with the form's values, it gives their odds."""
    if "modifier" in request.GET:
        return _npc_odds(request, NpcRollForm(request.GET))
    table, form = load_table(request.campaign), NpcRollForm(posted(request))
    if marking:
        form.offer_aims(who, _party(request))
    if form.is_valid():
        rolls.roll_for_npc(request.act, who, **form.cleaned_data)
        return done()
    title = _title(table.on_stage(who).name, marking=marking)
    return dialog(
        request,
        title,
        form,
        template="combat/roll_dialog.html",
        submit=_("Roll"),
        odds=request.path,
    )


def _npc_odds(request: CampaignRequest, form: NpcRollForm) -> HttpResponse:
    if not form.is_valid():
        return page(request, "combat/odds.html")
    return _odds(request, form.cleaned_data["modifier"], form.cleaned_data["difficulty"])
