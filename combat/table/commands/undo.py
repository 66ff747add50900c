"""Stepping back through the game's actions. Chat, and edits that are not play, stay as they are."""

from dataclasses import dataclass
from typing import NamedTuple

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.db.models.fields.json import KT

from campaigns.journal.acts import Act
from campaigns.journal.reverting import Reversal
from campaigns.models import Campaign, Change, Entry, GameSession
from campaigns.rules.outcomes import Refusal, event, why_not
from combat.rules import scenes
from combat.table.saving import save
from combat.table.store import load_table
from sheets.rules.stats import STAT_NAMES

MOST_STEPS = 20

ATMOSPHERE = Q(model__in=("combat.mood", "combat.handout", "combat.reader"))
PLAY = (
    (Q(model__startswith="combat.") & ~ATMOSPHERE)
    | Q(model__in=("sheets.trait", "sheets.element", "sheets.score", "sheets.powerbox"))
    | Q(
        model="sheets.character",
        after__has_any_keys=["life", "life_max", "serious_at", *STAT_NAMES],
    )
)
# A game session's start is the wall that no undo crosses. XP is corrected by another line.
NOT_PLAY = Q(model__in=("campaigns.gamesession", "sheets.intersession", "sheets.xpline"))


@dataclass(frozen=True)
class Reach:
    """How far back an undo can go."""

    steps: list[Entry]  # The latest first.
    beyond: Entry | None = None  # The action before those, if there is one.
    obstacle: Refusal | None = None  # What is in the way of undoing it, if not just their number.


class _Glimpse(NamedTuple):
    action: str
    is_disturbed: bool


def steps(campaign: Campaign, most: int = MOST_STEPS) -> list[Entry]:
    """The running game session's actions that stand, the latest first."""
    if GameSession.running(campaign) is None:
        raise Refusal("no_game_session")
    return list(_standing(campaign.pk).select_related("author", "reader")[:most])


def _standing(campaign: int) -> QuerySet[Entry]:
    running = GameSession.objects.filter(campaign=campaign, ended_at=None).exclude(started_at=None)
    played = Entry.objects.filter(game_session=running.values("pk")[:1], undone=False, tab="main")
    changes = Change.objects.filter(entry=OuterRef("pk"))
    played = played.filter(Exists(changes.filter(PLAY)), ~Exists(changes.filter(NOT_PLAY)))
    return played.exclude(events__0__code="undone").order_by("-pk")


def reach(campaign: Campaign) -> Reach:
    entries, reversal = steps(campaign, MOST_STEPS + 1), Reversal(campaign)
    for count, entry in enumerate(entries):
        if count == MOST_STEPS:
            return Reach(entries[:count], entry)
        if obstacle := why_not(reversal.add, entry):
            return Reach(entries[:count], entry, obstacle)
    return Reach(entries)


def can_undo(campaign: Campaign) -> bool:
    return _can_take_back(campaign, _glimpses(campaign.pk)[:1])


def can_reopen_check(campaign: Campaign) -> bool:
    return _can_take_back(campaign, _resolution(campaign))


def _can_take_back(campaign: Campaign, latest: list[_Glimpse]) -> bool:
    if any(each.is_disturbed for each in latest):
        return not why_not(_reversal, campaign, steps(campaign, len(latest)))
    return bool(latest)


def _glimpses(campaign: int) -> list[_Glimpse]:
    """The last two actions. The table asks after every command, so this is one light query.

    Later play is undone first, and cannot be in an action's way. Anything else can, but only by
    removing a row, or by writing one of a kind that the action wrote.
    """
    written = Change.objects.filter(entry=OuterRef(OuterRef("pk"))).values("model")
    disturbing = Change.objects.filter(
        Q(after__isnull=True) | Q(model__in=written),
        entry__game_session=OuterRef("game_session"),
        entry__gt=OuterRef("pk"),
        entry__is_play=False,
    )
    rows = _standing(campaign).values_list(KT("events__0__code"), Exists(disturbing))[:2]
    return [_Glimpse(*row) for row in rows]


def _resolution(campaign: Campaign) -> list[_Glimpse]:
    """The latest actions, if they resolved a check and chose the skill that it cost."""
    latest = _glimpses(campaign.pk)
    match [each.action for each in latest]:
        case ["resolved", *_]:
            return latest[:1]
        case ["skill_destroyed", "resolved"]:
            return latest
    return []


def undo(act: Act, latest: str, back_to: str) -> None:
    """Undo every action from `latest`, which the GM saw as the last, back to `back_to`."""
    entries = steps(act.campaign)
    keys = [entry.key for entry in entries]
    if keys[:1] != [latest] or back_to not in keys:
        raise Refusal("played_on")
    _take_back(act, entries[: keys.index(back_to) + 1])


def reopen_check(act: Act, scene: int) -> None:
    """Go back to just before this scene's check was resolved, with its dice as they lay."""
    if scene != load_table(act.campaign).scene_number:
        raise Refusal("table_moved_on")
    if not (resolution := _resolution(act.campaign)):
        raise Refusal("nothing_to_reopen_here")
    _take_back(act, steps(act.campaign, len(resolution)))


def _reversal(campaign: Campaign, entries: list[Entry]) -> Reversal:
    reversal = Reversal(campaign)
    for entry in entries:
        reversal.add(entry)
    return reversal


def _take_back(act: Act, entries: list[Entry]) -> None:
    _reversal(act.campaign, entries).write(act)
    for entry in entries:
        act.amend(entry, undone=True)
    act.announce(event("undone", steps=len(entries)))
    # Edits made since may bear on the table as it was. A reopened check must not resolve itself.
    table = load_table(act.campaign)
    save(act, table, scenes.settle(table))
