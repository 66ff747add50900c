"""A character's course: drafted, submitted, accepted, retired, deleted."""

from statistics import median_low

from django.db.models import Sum
from django.utils import timezone

from campaigns.journal.acts import Act, Repeated
from campaigns.models import Change
from campaigns.rules.outcomes import Refusal, event
from sheets.characters.commands import create_character, edit_character
from sheets.intersession.commands import open_intersessions
from sheets.models import IN_THE_MAKING, Character, HouseRules, Standing, XpLine
from sheets.rules.silhouettes import least_worn
from sheets.store import drafts
from sheets.xp import ledger

EARNINGS = ("xp_start", "xp_award", "xp_correction", "end_taken_back", "xp_catch_up")


def draft(act: Act, name: str, colour: str, profile: str = "") -> Character:
    """A GM's draft has no player, so that once accepted it is a ready-made PC."""
    rules = HouseRules.of(act.campaign)
    others = Character.objects.filter(campaign=act.campaign).select_related("portrait")
    character = create_character(
        act,
        name=name,
        colour=colour,
        silhouette=least_worn([each.look.silhouette for each in others]),
        profile=profile,
        owner=None if act.member.is_gm else act.member,
        life=rules.starting_life,
        life_max=rules.starting_life,
        serious_at=rules.starting_serious_at,
    )
    ledger.post(act, character, rules.starting_xp, event("xp_start"))
    return character


def redraft(act: Act, token: str, **values: str) -> Character:
    """The form that began a draft has been sent again. That is the same draft, and no new one."""
    changes = Change.objects.filter(
        entry__campaign=act.campaign, entry__author=act.member, entry__token=token
    )
    character = drafts(act.campaign).filter(key__in=changes.values("subject")).first()
    if character is None or not act.member.viewer.controls(character.owner_key):
        raise Repeated
    edit_character(act, character, **values)
    return character


def submit(act: Act, character: Character) -> None:
    _pass(act, character, (Standing.DRAFT,), Standing.SUBMITTED)


def send_back(act: Act, character: Character, reason: str) -> None:
    _pass(act, character, (Standing.SUBMITTED,), Standing.DRAFT)
    act.update(character, gm_remark=reason)
    act.because(reason)


def accept(act: Act, character: Character, xp: int = 0, *, intersession: bool = False) -> None:
    _pass(act, character, IN_THE_MAKING, Standing.ACCEPTED)
    if xp:
        ledger.post(act, character, xp, event("xp_catch_up"))
        act.announce(event("xp_awarded", names=[character.name], signed=xp))
    if intersession:
        open_intersessions(act, [character])


def xp_behind(character: Character) -> int:
    """How much less it has earned than the party's middle character."""
    earnings = XpLine.objects.filter(campaign=character.campaign, code__in=EARNINGS)
    played = earnings.filter(character__standing=Standing.ACCEPTED).exclude(character__owner=None)
    party = played.order_by().values("character").annotate(xp=Sum("amount"))
    own = earnings.filter(character=character).aggregate(xp=Sum("amount", default=0))["xp"]
    behind: int = median_low([row["xp"] for row in party] or [0]) - own
    return max(behind, 0)


def retire(act: Act, character: Character, reason: str = "") -> None:
    _pass(act, character, (Standing.ACCEPTED,), Standing.RETIRED)
    act.because(reason)


def bring_back(act: Act, character: Character) -> None:
    _pass(act, character, (Standing.RETIRED,), Standing.ACCEPTED)


def delete(act: Act, character: Character) -> None:
    standing = character.standing
    _pass(act, character, tuple(set(Standing) - {Standing.DELETED}), Standing.DELETED)
    act.update(character, deleted_at=timezone.now(), deleted_as=standing)


def restore(act: Act, character: Character) -> None:
    _pass(act, character, (Standing.DELETED,), Standing(character.deleted_as or character.standing))
    act.update(character, deleted_at=None, deleted_as="")


def require(character: Character, standings: tuple[Standing, ...]) -> None:
    if character.standing not in standings:
        raise Refusal("standing_moved_on", who=character.name, standing=character.standing)


def _pass(act: Act, character: Character, old: tuple[Standing, ...], new: Standing) -> None:
    require(character, old)
    edit_character(act, character, standing=new.value)
