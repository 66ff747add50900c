"""Works out what a confirm changed, in the form in which its intersession keeps that."""

from collections.abc import Mapping
from typing import Any

from pydantic import TypeAdapter

from sheets.characters.dossier import Dossier
from sheets.rules.catalogue import DAYS, OutlineKind
from sheets.rules.life_changes import LifeChanges, Slot, Station, differences
from sheets.rules.moves import Direction

_ADAPTER = TypeAdapter(LifeChanges)


def compare(
    before: Dossier, after: Dossier, moves: Mapping[OutlineKind, Direction], *, by_proxy: bool
) -> LifeChanges:
    left = {each.kind: each.name for each in before.week.outlines}
    stations = (
        Station(each.kind, each.name, moves[each.kind], left[each.kind], each.description)
        if each.kind in moves
        else Station(each.kind, each.name)
        for each in after.week.outlines
    )

    def slot(day: int, number: int) -> Slot:
        return Slot(*(tuple(each.week.commitments(day, number)) for each in (before, after)))

    week = (
        (name, tuple(slot(day, number) for day in range(DAYS)))
        for number, name in enumerate(after.week.slot_names)
    )
    abilities = {item.key: item for item in after.abilities}
    return LifeChanges(
        stations=tuple(stations),
        week=tuple(week) if after.week.outlines else (),
        differences=differences(before.sheet, after.sheet, abilities),
        healed=after.sheet.life - before.sheet.life,
        by_proxy=by_proxy,
    )


def as_stored(changes: LifeChanges) -> Any:
    return _ADAPTER.dump_python(changes, mode="json")


def from_stored(data: Any) -> LifeChanges:
    return _ADAPTER.validate_python(data)
