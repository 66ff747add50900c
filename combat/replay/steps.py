"""A game session's log as steps. Each holds the whole stage, so any can be shown by itself."""

from collections.abc import Callable, Generator, Iterator
from functools import cache
from typing import NamedTuple

from campaigns.journal import log
from campaigns.journal.log import LogLine
from campaigns.models import Entry, Member
from campaigns.rules.audiences import ANYONE, Viewer
from campaigns.rules.outcomes import Event
from combat.models import Table
from combat.replay.blocking import Blocking, Tableau
from combat.replay.papers import Paper, papers_of
from combat.replay.scenery import Scenery, Set
from combat.replay.troupe import Troupe
from combat.stage.beats import Beat, beats_in

BATCH = 200
WORDS = {"say", "interlude", "clue", "secret", "call"}  # The beats that the message window holds.
MOVES = {"enter", "exit", "curtain"}
HANDOUTS = {"handout_shown", "handout_shown_to"}
TOLD = {
    *("game_session_started", "game_session_ended", "phase_began", "scene_titled"),
    *("turn_began", "calendar_moved", "came_on", "back_up", "declared", "accompanied"),
    *("check_rolled", "supported", "resolved", "scene_cancelled", "skill_destroyed", "repaired"),
    *("shaken", "gone", "incapacitated", "flag_won", "flag_lost", "xp_awarded"),
    *("trait_rolled", "npc_rolled", "rolled_for", "rolled_to_slip", "aimed", "thrown", "marked"),
    *("roll_passed", "rolled_in_secret", "revealed", "dice_rolled"),
    *("field_changed", "state_changed", "gained", "gained_trait", "gained_provisional", "lost"),
}
"""At the table the log stands beside the stage. Here the window tells these, and no bookkeeping."""

Retell = Callable[[LogLine], LogLine | None]


class Step(NamedTuple):
    number: int  # Its entry's, which never leaves the server.
    line: LogLine
    set: Set
    tableau: Tableau
    words: Beat | None = None  # What the window holds,
    told: tuple[Event, ...] = ()  # and what it tells below that.
    moments: tuple[Beat, ...] = ()
    handout: Paper | None = None
    trailer: str = ""


def steps(table: Table, viewer: Viewer, retell: Retell) -> Generator[Step]:
    return _Projector(table, viewer).run(_lines(table, viewer, retell))


def _lines(table: Table, viewer: Viewer, retell: Retell) -> Iterator[tuple[int, LogLine]]:
    """The story as it stands: without what was undone, taken back or deleted."""
    members = Member.objects.filter(campaign=table.campaign).in_bulk()
    entries = Entry.objects.filter(
        game_session=table.game_session_id, tab__in=log.STORY_TABS, undone=False
    )
    names = cache(log.member_names)
    for entry in entries.iterator(BATCH):
        # A join would make each member anew for every line, and take twice as long.
        entry.author, entry.reader = members[entry.author_id], members.get(entry.reader_id)
        line = log.line_for(entry, viewer, names)
        if line and line.secret and not line.speaker:  # A note for GMs makes no event private.
            line = log.line_for(entry, ANYONE, names) or line
        if line and "line_deleted" not in line.codes and (line := retell(line)):
            yield entry.number, _without_placeholder(line)


def _without_placeholder(line: LogLine) -> LogLine:
    """Whoever sees a secret roll's dice needs no word that it was made."""
    if "dice_rolled" not in line.codes:
        return line
    return line._replace(events=tuple(e for e in line.events if e.code != "rolled_in_secret"))


def _told(line: LogLine) -> tuple[Event, ...]:
    told = TOLD - {"came_on"} if "game_session_started" in line.codes else TOLD
    return tuple(each for each in line.events if each.code in told)


class _Projector:
    def __init__(self, table: Table, viewer: Viewer) -> None:
        self._scenery, self._troupe = Scenery(table), Troupe(table)
        self._blocking = Blocking(self._troupe)
        self._trailer, self._handouts = papers_of(table, viewer)

    def run(self, lines: Iterator[tuple[int, LogLine]]) -> Generator[Step]:
        for number, stored in lines:
            self._scenery.reach(number)
            self._troupe.reach(number)
            line = self._troupe.hear(stored)
            self._scenery.hear(line)
            self._blocking.hear(line)
            yield from self._steps_of(number, line)

    def _steps_of(self, number: int, line: LogLine) -> Iterator[Step]:
        """What happened comes first, with a speaker's words. Each clue or handout follows it."""
        beats = list(beats_in(line, self._troupe, is_new=True))
        if not line.secret:  # A whisper brings nobody on.
            for beat in beats:
                if beat.kind in WORDS or beat.kind in MOVES:
                    self._blocking.follow(beat)
        step = Step(number, line, self._scenery.now, self._blocking.tableau())
        words = [beat for beat in beats if beat.kind in WORDS]
        said = words.pop(0) if words and words[0].kind == "say" else None
        # A roll that was revealed has had its dice, where it was made.
        has_dice = "revealed" not in line.codes
        moments = (b for b in beats if has_dice and b.kind not in WORDS and b.kind not in MOVES)
        if (told := _told(line)) or said:
            yield step._replace(words=said, told=told, moments=tuple(moments))
        if self._trailer and "game_session_started" in line.codes:
            yield step._replace(trailer=self._trailer)
        yield from (step._replace(words=beat) for beat in words)
        for event in line.events:
            if event.code in HANDOUTS and (handout := self._handout(event)):
                renamed = Event(event.code, {**event.values, "name": handout.name})
                yield step._replace(told=(renamed,), handout=handout)

    def _handout(self, shown: Event) -> Paper | None:
        """None if it has been taken back from this reader. Release 0.1.0 stored only its name."""
        if "key" in shown.values:
            return next((h for h in self._handouts if h.key == shown.values["key"]), None)
        return next((h for h in self._handouts if h.was_called == shown.values["name"]), None)
