"""What a campaign has on offer: abilities, traits, elements, outlines, and their prices."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from campaigns.rules.outcomes import Refusal
from sheets.rules.stats import Stats


class Kind(StrEnum):
    ABILITY = "ability"
    SKILL = "skill"
    COMMUNITY = "community"
    CONNECTION = "connection"
    ELEMENT = "element"
    BOX = "box"


BONDS = (Kind.COMMUNITY, Kind.CONNECTION)
TRAITS = (Kind.SKILL, *BONDS)


DAYS = 7
SLOTS = 3
FREE_WEEK = (("",) * SLOTS,) * DAYS
"""What an outline commits each slot of each day to, from Monday. Empty is free."""


class OutlineKind(StrEnum):
    JOB = "job"
    HOME = "home"


@dataclass(frozen=True)
class Item:
    key: str
    name: str
    kind: Kind
    description: str = ""
    cost: int = 0
    bonus: int = 0
    power: bool = False
    effects: Stats = field(default_factory=Stats)
    pc: str | None = None  # The key of the PC that a connection is to.
    retired: bool = False


@dataclass(frozen=True)
class Condition:
    """An item held at a level or score. With no item, the GM's approval."""

    item: Item | None = None
    at_least: int = 1


@dataclass(frozen=True)
class Route:
    to: str
    when: tuple[Condition, ...] = ()


@dataclass(frozen=True)
class Outline:
    key: str
    name: str
    kind: OutlineKind
    grants: Mapping[str, int] = field(default_factory=dict)
    down: Route | None = None
    up: Route | None = None
    changes: tuple[Route, ...] = ()
    retired: bool = False
    starting: bool = False  # A new character may begin in it.
    description: str = ""
    week: tuple[tuple[str, ...], ...] = FREE_WEEK
    requirements: str = ""
    whereabouts: str = ""


@dataclass(frozen=True)
class Prices:
    recover: int = 1
    heal: int = 1
    clear_minus: int = 2
    transfer: int = 0
    promote: int = 2
    pc_connection: int = 2
    connection_surcharge: int = 5
    new_trait: int = 10
    grow_low: int = 10
    grow_middle: int = 20
    grow_high: int = 30
    plus_discount: int = 5
    ability: int = 40
    box: int = 10


@dataclass(frozen=True)
class Catalogue:
    items: Mapping[str, Item] = field(default_factory=dict)
    outlines: Mapping[str, Outline] = field(default_factory=dict)
    prices: Prices = field(default_factory=Prices)

    def item(self, key: str, *kinds: Kind) -> Item:
        item = self.items.get(key)
        if item is None or (kinds and item.kind not in kinds):
            raise Refusal("not_in_catalogue")
        return item

    def outline(self, key: str) -> Outline:
        if key not in self.outlines:
            raise Refusal("not_in_catalogue")
        return self.outlines[key]

    def on_offer(self, *kinds: Kind) -> list[Item]:
        return [item for item in self.items.values() if item.kind in kinds and not item.retired]
