"""A replay's contents, and the places that its address can name."""

import re
from bisect import bisect_left
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import ClassVar, NamedTuple

from django.utils.dates import WEEKDAYS
from django.utils.text import Truncator
from django.utils.translation import gettext as _

from campaigns.journal.wording import plain, word
from campaigns.models import Entry, GameSession
from combat.replay.steps import Step
from combat.scenarios.models import PHASE_NAMES

SPOOL = 100  # The steps that a browser fetches at a time.
LONGEST_STRETCH = 60  # Steps with no cue, after which a line serves as one.
QUOTED = 30  # Characters.


class Cue(NamedTuple):
    step: int
    kind: str  # A phase, a title, or a mere mark.
    label: str


@dataclass
class Contents:
    places: list[str] = field(default_factory=list)
    """For each step its entry's key, or "" if it is private or further in the same entry.

    So an address means the same to every reader, and names no secret.
    """
    cues: list[Cue] = field(default_factory=list)
    numbers: list[int] = field(default_factory=list)  # Of each step's entry.
    spool: ClassVar[int] = SPOOL

    @property
    def spools(self) -> int:
        return -(-len(self.places) // SPOOL)

    @property
    def last(self) -> int:
        return len(self.places) - 1

    def step_from(self, session: GameSession, address: str) -> int:
        """For a line that is no place, as one deleted since. The browser finds the others."""
        key = re.split(r"\W", address)[0]  # So never a NUL, which PostgreSQL cannot look for.
        line = Entry.objects.filter(game_session=session, key=key)
        number = line.values_list("number", flat=True).first() or 0
        return min(bisect_left(self.numbers, number), max(self.last, 0))


def contents_of(steps: Iterable[Step]) -> Contents:
    contents, entry = Contents(), 0
    for index, step in enumerate(steps):
        is_a_place = step.number != entry and not step.line.secret
        contents.places.append(step.line.key if is_a_place else "")
        contents.numbers.append(step.number)
        entry = step.number
        since = index - (contents.cues[-1].step if contents.cues else 0)
        if is_a_place and (cue := _cue(step, is_overdue=since >= LONGEST_STRETCH)):
            contents.cues.append(Cue(index, *cue))
    return contents


def _cue(step: Step, *, is_overdue: bool) -> tuple[str, str] | None:
    told, now = {event.code for event in step.told}, step.set
    if "game_session_started" in told or "phase_began" in told:
        return "phase", str(PHASE_NAMES[now.phase])
    if "scene_titled" in told:
        return "title", now.title
    if "turn_began" in told:
        return "mark", _("Turn %(turn)s") % {"turn": now.turn}
    if "calendar_moved" in told:
        return "mark", f"{WEEKDAYS[now.weekday]} · {now.slot_name}"
    if is_overdue and step.words and step.words.kind == "say":
        return "mark", Truncator(plain(word(step.words.values["words"]))).chars(QUOTED)
    return None
