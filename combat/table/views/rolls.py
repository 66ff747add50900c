from django.http import HttpResponse
from django.urls import reverse
from django.utils.translation import gettext as _

from campaigns.rules.audiences import Role
from campaigns.rules.outcomes import Refusal
from campaigns.web.access import CampaignRequest, access
from campaigns.web.responses import dialog, done, page, posted
from combat.table.commands import rolls
from combat.table.forms.rolls import NpcRollForm, TraitRollForm
from combat.table.store import load_table, party, tonight
from sheets import models, store
from sheets.characters.lookups import own_character
from sheets.rules.catalogue import Item
from sheets.rules.rolls import Stakes, chance, modifier, stakes
from sheets.rules.sheet import Sheet


def roller(request: CampaignRequest, key: str) -> tuple[Sheet, list[Item]]:
    """The sheet of a PC that this member may roll for, and its abilities."""
    sheet = store.with_every_ability(store.sheet_of(own_character(request, key)), request.campaign)
    abilities = models.Item.objects.filter(campaign=request.campaign, key__in=sheet.abilities)
    return sheet, [ability.rule for ability in abilities]


def _title(name: str, *, marking: bool) -> str:
    return f"{name}: {_('Mark roll') if marking else _('Trait roll')}"


@access(Role.PLAYER)
def trait_roll(request: CampaignRequest, key: str, marking: bool) -> HttpResponse:
    sheet, abilities = roller(request, key)
    form = TraitRollForm(posted(request), sheet, abilities)
    tonight(request.campaign)  # Refuses between game sessions.
    if marking:
        form.offer_aims(key, party(request.campaign))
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
        template="combat/table/roll_dialog.html",
        note=note if marking else "",
        submit=_("Roll"),
        odds=reverse("odds", args=[request.campaign.key, key]),
        has_stakes=not marking,
    )


@access(Role.PLAYER)
def odds(request: CampaignRequest, key: str) -> HttpResponse:
    sheet, abilities = roller(request, key)
    form = TraitRollForm(request.GET, sheet, abilities)
    if not form.is_valid():
        return page(request, "combat/table/odds.html")
    try:
        added = modifier(sheet, form.roll)
    except Refusal as refusal:
        return page(request, "combat/table/odds.html", refusal=refusal)
    # What a mark roll stakes is its aim, which its form shows.
    at_stake = None if "aim" in request.GET else stakes(sheet, form.roll)
    return _odds(request, added, form.roll.difficulty, at_stake)


def _odds(
    request: CampaignRequest, added: int, difficulty: int, at_stake: Stakes | None = None
) -> HttpResponse:
    context = {"modifier": added, "difficulty": difficulty, "chance": chance(added, difficulty)}
    return page(request, "combat/table/odds.html", stakes=at_stake, **context)


@access(Role.GM)
def npc_roll(request: CampaignRequest, who: str, marking: bool) -> HttpResponse:
    """Asked for with the form's values, it gives their odds."""
    if "modifier" in request.GET:
        return _npc_odds(request, NpcRollForm(request.GET))
    table, form = load_table(request.campaign), NpcRollForm(posted(request))
    if marking:
        form.offer_aims(who, party(request.campaign))
    if form.is_valid():
        rolls.roll_for_npc(request.act, who, **form.cleaned_data)
        return done()
    title = _title(table.on_stage(who).name, marking=marking)
    return dialog(
        request,
        title,
        form,
        template="combat/table/roll_dialog.html",
        submit=_("Roll"),
        odds=request.path,
    )


def _npc_odds(request: CampaignRequest, form: NpcRollForm) -> HttpResponse:
    if not form.is_valid():
        return page(request, "combat/table/odds.html")
    return _odds(request, form.cleaned_data["modifier"], form.cleaned_data["difficulty"])
