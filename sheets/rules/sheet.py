from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Self

from campaigns.rules.outcomes import Eventful, Refusal
from sheets.rules.catalogue import BONDS, Item, Kind, OutlineKind


@dataclass(frozen=True)
class Trait:
    item: Item
    level: int
    current: int
    plus: bool = False
    minus: bool = False
    provisional: bool = False
    destroyed: bool = False

    @property
    def key(self) -> str:
        return self.item.key

    @property
    def name(self) -> str:
        return self.item.name

    @property
    def is_bond(self) -> bool:
        return self.item.kind in BONDS

    @property
    def usable(self) -> bool:
        return self.current > 0 and not self.destroyed


@dataclass(frozen=True)
class Element:
    item: Item
    broken: bool = False


@dataclass(frozen=True)
class Position:
    """An outline held, with the community levels that it granted at the time."""

    outline: str
    granted: Mapping[str, int] = field(default_factory=dict)


@dataclass(frozen=True)
class Sheet(Eventful):
    key: str
    name: str
    xp: int = 0
    life: int = 20
    life_max: int = 20
    serious_at: int = 0
    abilities: Mapping[str, int] = field(default_factory=dict)
    traits: Mapping[str, Trait] = field(default_factory=dict)
    elements: Mapping[str, Element] = field(default_factory=dict)
    boxes: tuple[str | None, ...] = ()  # Catalogue keys; None is a plain box.
    positions: Mapping[OutlineKind, Position] = field(default_factory=dict)
    in_intersession: bool = False

    @property
    def seriously_wounded(self) -> bool:
        return self.life <= self.serious_at

    def traits_of(self, *kinds: Kind) -> list[Trait]:
        return [trait for trait in self.traits.values() if trait.item.kind in kinds]

    def trait(self, key: str) -> Trait:
        if key not in self.traits:
            raise Refusal("not_held", who=self.name)
        return self.traits[key]

    def bond(self, key: str) -> Trait:
        trait = self.trait(key)
        if not trait.is_bond:
            raise Refusal("not_a_bond", trait=trait.name)
        return trait

    def element(self, key: str) -> Element:
        if key not in self.elements:
            raise Refusal("not_held", who=self.name)
        return self.elements[key]

    def with_trait(self, trait: Trait) -> Self:
        return replace(self, traits={**self.traits, trait.key: trait})

    def with_element(self, element: Element) -> Self:
        return replace(self, elements={**self.elements, element.item.key: element})

    def without_trait(self, key: str) -> Self:
        return replace(self, traits={k: trait for k, trait in self.traits.items() if k != key})

    def shift(self, item: Item, levels: int) -> Self:
        """Move a trait's level and current value together. At level 0 it is lost."""
        trait = self.traits.get(item.key, Trait(item, level=0, current=0))
        if trait.level + levels <= 0:
            return self.without_trait(item.key)
        return self.with_trait(
            replace(trait, level=trait.level + levels, current=max(trait.current + levels, 0))
        )
