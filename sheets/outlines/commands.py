"""Editing the parts of an outline. Sheets keep what they were granted, so none is touched."""

from collections.abc import Mapping, Sequence
from typing import Any

from campaigns.journal.acts import Act
from campaigns.rules.outcomes import Refusal, event
from sheets.catalogue.commands import edit_entry, obtain, report
from sheets.models import Condition, Grant, Item, Outline, Route
from sheets.rules.catalogue import Kind
from sheets.rules.moves import Direction

Part = Grant | Route | Condition
Need = tuple[Item | None, int]
"""A condition to be: an item and how much of it or, with no item, the GM's approval."""


def edit_week(act: Act, outline: Outline, cells: Mapping[tuple[int, int], str]) -> None:
    """Change some cells, each named by its day and slot."""
    week = [
        [cells.get((day, slot), label) for slot, label in enumerate(labels)]
        for day, labels in enumerate(outline.week)
    ]
    edit_entry(act, outline, week=week)


def add_grant(act: Act, outline: Outline, community: Item, levels: int) -> None:
    act.create(Grant, outline=outline, community=obtain(act, community), levels=levels)
    _edited(act, outline)


def add_route(
    act: Act, outline: Outline, direction: Direction, target: Outline, needs: Sequence[Need]
) -> None:
    if direction is not Direction.CHANGE and outline.routes.filter(direction=direction).exists():
        raise Refusal("one_such_move", name=outline.name, direction=direction)
    if direction is Direction.UP and not needs:
        raise Refusal("rank_up_needs_condition")
    route = act.create(Route, outline=outline, direction=direction, target=obtain(act, target))
    add_conditions(act, route, needs)


def add_conditions(act: Act, route: Route, needs: Sequence[Need]) -> None:
    for item, at_least in needs:
        # An element is held or not, so asking for two of one could never be met.
        counted = item and item.kind != Kind.ELEMENT
        item = item and obtain(act, item)
        act.create(Condition, route=route, item=item, at_least=at_least if counted else 1)
    _edited(act, route.outline)


def edit_part(act: Act, part: Part, **values: Any) -> None:
    if "target" in values:
        values["target"] = obtain(act, values["target"])
    if values:
        act.update(part, **values)
        _edited(act, _outline_of(part))


def remove_part(act: Act, part: Part) -> None:
    if isinstance(part, Condition) and _holds_up_a_rank_up(part):
        raise Refusal("rank_up_needs_condition")
    _edited(act, _outline_of(part))
    act.delete(part)


def _holds_up_a_rank_up(condition: Condition) -> bool:
    return condition.route.direction == Direction.UP and condition.route.conditions.count() == 1


def _outline_of(part: Part) -> Outline:
    return part.route.outline if isinstance(part, Condition) else part.outline


def _edited(act: Act, outline: Outline) -> None:
    report(act, event("entry_edited", name=outline.name))
