"""All that a sheet page shows, complete in itself, so that it can be stored as a snapshot."""

from dataclasses import dataclass, replace
from typing import Any, Self

from django.utils.dates import WEEKDAYS_ABBR
from django_stubs_ext import StrOrPromise
from pydantic import TypeAdapter

from sheets.models import Character, HouseRules
from sheets.models.catalogue import KIND_HEADINGS
from sheets.rules.catalogue import TRAITS, Catalogue, Item, Kind, Outline, OutlineKind
from sheets.rules.sheet import Sheet, Trait
from sheets.rules.stats import Stats, derive

SNAPSHOT_FORMAT = 1

Commitments = list[tuple[OutlineKind, str]]


@dataclass(frozen=True)
class Week:
    """The weekly calendar of some outlines, as a grid with a row for each slot."""

    outlines: tuple[Outline, ...]
    slot_names: tuple[str, ...]

    @property
    def days(self) -> list[StrOrPromise]:
        return list(WEEKDAYS_ABBR.values())

    @property
    def rows(self) -> list[tuple[str, list[Commitments]]]:
        return [
            (name, [self.commitments(day, slot) for day in WEEKDAYS_ABBR])
            for slot, name in enumerate(self.slot_names)
        ]

    def commitments(self, day: int, slot: int) -> Commitments:
        return [(each.kind, each.week[day][slot]) for each in self.outlines if each.week[day][slot]]


@dataclass(frozen=True)
class Dossier:
    sheet: Sheet
    abilities: tuple[Item, ...]
    boxes: tuple[Item | None, ...]
    week: Week
    bases: Stats
    profile: str

    @classmethod
    def of(
        cls, character: Character, sheet: Sheet, catalogue: Catalogue, house_rules: HouseRules
    ) -> Self:
        held = (sheet.positions[kind].outline for kind in OutlineKind if kind in sheet.positions)
        outlines = (replace(catalogue.outlines[k], down=None, up=None, changes=()) for k in held)
        return cls(
            sheet=replace(sheet, events=()),
            abilities=tuple(
                item
                for item in catalogue.items.values()
                if item.kind is Kind.ABILITY and (not item.retired or item.key in sheet.abilities)
            ),
            boxes=tuple(catalogue.items[key] if key else None for key in sheet.boxes),
            week=Week(tuple(outlines), house_rules.slot_names),
            bases=character.bases(house_rules.bases),
            profile=character.profile,
        )

    @classmethod
    def from_snapshot(cls, data: dict[str, Any]) -> "Dossier":
        """Changing a dataclass in it takes a new format, and a step that rewrites the old ones."""
        if data["format"] != SNAPSHOT_FORMAT:
            raise ValueError(f"A snapshot in format {data['format']} has not been upgraded.")
        return _ADAPTER.validate_python(data["dossier"])

    def as_snapshot(self) -> dict[str, Any]:
        return {"format": SNAPSHOT_FORMAT, "dossier": _ADAPTER.dump_python(self, mode="json")}

    @property
    def scores(self) -> list[tuple[Item, int]]:
        return [(item, self.sheet.abilities.get(item.key, 0)) for item in self.abilities]

    @property
    def stats(self) -> Stats:
        skills = self.sheet.traits_of(Kind.SKILL)
        return derive(self.bases, (each.item.effects for each in skills if not each.destroyed))

    @property
    def trait_groups(self) -> list[tuple[Kind, StrOrPromise, list[Trait]]]:
        return [(kind, KIND_HEADINGS[kind], self.sheet.traits_of(kind)) for kind in TRAITS]

    @property
    def outlines(self) -> list[tuple[OutlineKind, Outline | None]]:
        held = {outline.kind: outline for outline in self.week.outlines}
        return [(kind, held.get(kind)) for kind in OutlineKind]


_ADAPTER = TypeAdapter(Dossier)
