"""Stepping back through the game's actions. Chat, and edits that are not play, stay as they are."""

from collections.abc import Iterator
from itertools import islice

from django.db.models import Exists, OuterRef, Q

from campaigns.journal import log
from campaigns.journal.acts import Act
from campaigns.journal.reverting import revert
from campaigns.models import Campaign, Change, Entry, GameSession, Tab
from campaigns.rules.outcomes import Refusal, event
from combat.rules import scenes
from combat.table.store import load_board, save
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


def steps(campaign: Campaign) -> list[Entry]:
    """The actions of the running game session that can be undone, the latest first."""
    return list(islice(_steps(campaign), MOST_STEPS))


def _steps(campaign: Campaign) -> Iterator[Entry]:
    session, changes = GameSession.running(campaign), Change.objects.filter(entry=OuterRef("pk"))
    if session is None:
        raise Refusal("no_game_session")
    told = log.journal(campaign).filter(game_session=session, tab=Tab.MAIN, undone=False)
    played = told.filter(Exists(changes.filter(PLAY)), ~Exists(changes.filter(NOT_PLAY)))
    return (entry for entry in played.reverse() if not _is(entry, "undone"))


def _is(entry: Entry, code: str) -> bool:
    """By its first event, which is the action. The rest are what followed from it."""
    return bool(entry.events) and entry.events[0]["code"] == code


def undo(act: Act, latest: str, back_to: str) -> None:
    """Undo every action from `latest`, which the GM saw as the last, back to `back_to`."""
    entries = steps(act.campaign)
    keys = [entry.key for entry in entries]
    if keys[:1] != [latest] or back_to not in keys:
        raise Refusal("played_on")
    _take_back(act, entries[: keys.index(back_to) + 1])


def reopen_check(act: Act, scene: int) -> None:
    """Go back to just before this scene's check was resolved, with its dice as they lay."""
    if scene != load_board(act.campaign).row.scene_number:
        raise Refusal("table_moved_on")
    entries = steps(act.campaign)
    for count, entry in enumerate(entries, start=1):
        if _is(entry, "resolved"):
            _take_back(act, entries[:count])
            return
        if not _is(entry, "skill_destroyed"):
            break
    raise Refusal("nothing_to_reopen_here")


def _take_back(act: Act, entries: list[Entry]) -> None:
    for entry in entries:
        revert(act, entry)
        act.amend(entry, undone=True)
    act.announce(event("undone", steps=len(entries)))
    # Edits made since may bear on the table as it was. A reopened check must not resolve itself.
    board = load_board(act.campaign)
    save(act, board, scenes.settle(board.table))
