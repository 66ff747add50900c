"""A case file's `[catalogue]`, and the real catalogue that it stands for."""

from typing import Literal

from pydantic import model_validator

from sheets.rules.catalogue import (
    TRAITS,
    Catalogue,
    Condition,
    Item,
    Kind,
    Outline,
    OutlineKind,
    Route,
)
from tests.cases.schema import Natural, Positive, Strict, distinct


class ConnectionData(Strict):
    cost: Natural = 0
    pc: bool = False

    @model_validator(mode="after")
    def has_one_price(self):
        if self.pc == ("cost" in self.model_fields_set):
            raise ValueError("a connection has either a cost or pc = true")
        return self


class ElementData(Strict):
    cost: Natural = 0
    bonus: int = 0
    power: bool = False


class ConditionData(Strict):
    trait: str | None = None
    ability: str | None = None
    element: str | None = None
    at_least: Natural = 1
    gm: bool = True

    @model_validator(mode="after")
    def has_one_form(self):
        forms = ({"trait", "at_least"}, {"ability", "at_least"}, {"element"}, {"gm"})
        if self.model_fields_set not in forms or not self.gm:
            raise ValueError(
                "a condition is { trait, at_least }, { ability, at_least }, { element } "
                "or { gm = true }"
            )
        return self


class RouteData(Strict):
    to: str
    when: list[ConditionData] = []


class OutlineData(Strict):
    kind: Literal["job", "home"]
    grants: dict[str, Positive] = {}
    down: str | None = None
    up: RouteData | None = None
    changes: list[RouteData] = []

    @property
    def routes(self):
        down = RouteData(to=self.down) if self.down is not None else None
        return [route for route in (down, self.up, *self.changes) if route]


class CatalogueData(Strict):
    communities: list[str] = []
    skills: list[str] = []
    connections: dict[str, ConnectionData] = {}
    elements: dict[str, ElementData] = {}
    outlines: dict[str, OutlineData] = {}

    @model_validator(mode="after")
    def refers_to_what_it_holds(self):
        names = self.names()
        for name, outline in self.outlines.items():
            for wanted, kinds in _references(outline):
                if names.get(wanted) not in kinds:
                    raise ValueError(f"outline {name!r}: no {' or '.join(kinds)} is {wanted!r}")
        return self

    def items(self, abilities=()):
        """The format lists no abilities: they are those that conditions and the sheet name."""
        routes = (route for outline in self.outlines.values() for route in outline.routes)
        needed = (need.ability for route in routes for need in route.when if need.ability)
        return [
            *(Item(name, name, Kind.ABILITY) for name in dict.fromkeys((*needed, *abilities))),
            *(Item(name, name, Kind.COMMUNITY) for name in self.communities),
            *(Item(name, name, Kind.SKILL) for name in self.skills),
            *(
                Item(name, name, Kind.CONNECTION, cost=data.cost, pc=name if data.pc else None)
                for name, data in self.connections.items()
            ),
            *(Item(name, name, Kind.ELEMENT, **e.given()) for name, e in self.elements.items()),
        ]

    def names(self, abilities=()):
        items = [(item.key, item.kind) for item in self.items(abilities)]
        return distinct(items + [(name, data.kind) for name, data in self.outlines.items()])

    def build(self, abilities=()):
        items = {item.key: item for item in self.items(abilities)}
        outlines = {name: _outline(name, data, items) for name, data in self.outlines.items()}
        return Catalogue(items, outlines)


def _references(outline):
    yield from ((name, [Kind.COMMUNITY]) for name in outline.grants)
    for route in outline.routes:
        yield route.to, [outline.kind]
        yield from ((need.trait, TRAITS) for need in route.when if need.trait is not None)
        yield from ((n.element, [Kind.ELEMENT]) for n in route.when if n.element is not None)


def _outline(name, data, items):
    def route(to, when):
        needs = ((need.trait or need.ability or need.element, need.at_least) for need in when)
        return Route(to, tuple(Condition(items.get(key), at_least) for key, at_least in needs))

    return Outline(
        name,
        name,
        OutlineKind(data.kind),
        data.grants,
        down=Route(data.down) if data.down else None,
        up=route(data.up.to, data.up.when) if data.up else None,
        changes=tuple(route(change.to, change.when) for change in data.changes),
    )
