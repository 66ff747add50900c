"""When the seated PCs are tied up by their jobs and homes."""

from collections.abc import Iterable

from django.utils.dates import WEEKDAYS_ABBR
from django_stubs_ext import StrOrPromise

from combat.table.store import Board
from sheets import models
from sheets.dossier import Commitments, Week
from sheets.rules.catalogue import DAYS, SLOTS, Outline, OutlineKind

TiedUp = list[tuple[models.Character, Commitments]]


class PartyWeek:
    def __init__(self, board: Board, characters: Iterable[models.Character]) -> None:
        """The characters come with their jobs and homes. Those with no seat are left out."""
        seated = {row.character_id for row in board.participants.values()}
        self.slot_names = board.house_rules.slot_names
        self._now = divmod(board.table.slot % (DAYS * SLOTS), SLOTS)
        self._weeks = {
            pc: Week(tuple(_outline(row) for row in (pc.job, pc.home) if row), self.slot_names)
            for pc in characters
            if pc.pk in seated
        }

    def tied_up(self, day: int, slot: int) -> TiedUp:
        everyone = ((pc, week.commitments(day, slot)) for pc, week in self._weeks.items())
        return [(pc, commitments) for pc, commitments in everyone if commitments]

    @property
    def days(self) -> list[tuple[StrOrPromise, list[tuple[TiedUp, bool]]]]:
        """For each slot of each day, who is tied up, and whether it is now."""
        return [
            (name, [(self.tied_up(day, slot), (day, slot) == self._now) for slot in range(SLOTS)])
            for day, name in WEEKDAYS_ABBR.items()
        ]


def _outline(row: models.Outline) -> Outline:
    return Outline(row.key, row.name, OutlineKind(row.kind), week=tuple(map(tuple, row.week)))
