"""When the seated PCs are tied up by their jobs and homes."""

from django.utils.dates import WEEKDAYS_ABBR
from django_stubs_ext import StrOrPromise

from campaigns.models import Campaign
from combat.table import store
from sheets import models
from sheets.characters.dossier import Commitments, Week
from sheets.rules.catalogue import DAYS, SLOTS, Outline, OutlineKind

TiedUp = list[tuple[models.Character, Commitments]]


class PartyWeek:
    def __init__(self, campaign: Campaign) -> None:
        self.slot_names = store.house_rules(campaign).slot_names
        self.now = divmod(store.tonight(campaign).slot % (DAYS * SLOTS), SLOTS)
        seated = store.seated_pcs(campaign).values()
        self._weeks = {
            pc: Week(tuple(_outline(row) for row in (pc.job, pc.home) if row), self.slot_names)
            for pc in sorted(seated, key=lambda pc: pc.pk)
            if pc.standing not in models.SHELVED
        }

    def tied_up(self, day: int, slot: int) -> TiedUp:
        everyone = ((pc, week.commitments(day, slot)) for pc, week in self._weeks.items())
        return [(pc, commitments) for pc, commitments in everyone if commitments]

    @property
    def days(self) -> list[tuple[StrOrPromise, list[tuple[TiedUp, bool]]]]:
        """For each slot of each day, who is tied up, and whether it is now."""
        return [
            (name, [(self.tied_up(day, slot), (day, slot) == self.now) for slot in range(SLOTS)])
            for day, name in WEEKDAYS_ABBR.items()
        ]


def _outline(row: models.Outline) -> Outline:
    return Outline(row.key, row.name, OutlineKind(row.kind), week=tuple(map(tuple, row.week)))
