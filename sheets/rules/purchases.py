"""Step 2 of the intersession: what XP and marks buy."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import StrEnum

from campaigns.rules.outcomes import Event, Refusal
from sheets.rules.catalogue import TRAITS, Catalogue, Item, Kind, Prices
from sheets.rules.sheet import Element, Sheet, Trait

LIFE_PER_HEAL = 8


class Verb(StrEnum):
    RECOVER = "recover"
    HEAL = "heal"
    CLEAR_MINUS = "clear_minus"
    TRANSFER = "transfer"
    PROMOTE = "promote"
    BUY = "buy"
    GROW = "grow"
    GROW_KEEPING_PLUS = "grow_keeping_plus"
    GROW_ABILITY = "grow_ability"
    BUY_BOX = "buy_box"


@dataclass(frozen=True)
class Purchase:
    verb: Verb
    item: str = ""
    to: str = ""  # The taker of a transfer.

    def as_event(self, catalogue: Catalogue) -> Event:
        names = {"item": self.item, "to": self.to}
        return Event(
            f"purchase_{self.verb}",
            {role: catalogue.items[key].name if key else "" for role, key in names.items()},
        )


Quote = tuple[Sheet, int]
"""The sheet with the purchase made but not paid for, and its price."""


def quote(sheet: Sheet, catalogue: Catalogue, purchase: Purchase) -> Quote:
    if not sheet.in_intersession:
        raise Refusal("no_intersession", who=sheet.name)
    return _QUOTES[purchase.verb](sheet, catalogue, purchase)


def make(sheet: Sheet, catalogue: Catalogue, purchase: Purchase) -> Sheet:
    bought, price = quote(sheet, catalogue, purchase)
    if price > sheet.xp:
        raise Refusal("not_enough_xp", price=price, xp=sheet.xp)
    return replace(bought, xp=sheet.xp - price)


def _recover(sheet: Sheet, catalogue: Catalogue, purchase: Purchase) -> Quote:
    bond = sheet.bond(purchase.item)
    if bond.current >= bond.level:
        raise Refusal("already_full", trait=bond.name)
    return sheet.with_trait(replace(bond, current=bond.current + 1)), catalogue.prices.recover


def _heal(sheet: Sheet, catalogue: Catalogue, purchase: Purchase) -> Quote:
    if sheet.life >= sheet.life_max:
        raise Refusal("life_full")
    life = min(sheet.life + LIFE_PER_HEAL, sheet.life_max)
    return replace(sheet, life=life), catalogue.prices.heal


def _clear_minus(sheet: Sheet, catalogue: Catalogue, purchase: Purchase) -> Quote:
    bond = sheet.bond(purchase.item)
    if not bond.minus:
        raise Refusal("no_minus", trait=bond.name)
    return sheet.with_trait(replace(bond, minus=False)), catalogue.prices.clear_minus


def _transfer(sheet: Sheet, catalogue: Catalogue, purchase: Purchase) -> Quote:
    giver, taker = _full(sheet.bond(purchase.item)), _full(sheet.bond(purchase.to))
    if giver.key == taker.key or giver.item.kind != taker.item.kind:
        raise Refusal("transfer_kinds")
    if not giver.minus:
        raise Refusal("no_minus", trait=giver.name)
    if not taker.plus:
        raise Refusal("no_plus", trait=taker.name)
    sheet = sheet.with_trait(replace(giver, minus=False)).with_trait(replace(taker, plus=False))
    return sheet.shift(giver.item, -1).shift(taker.item, +1), catalogue.prices.transfer


def _promote(sheet: Sheet, catalogue: Catalogue, purchase: Purchase) -> Quote:
    connection = sheet.trait(purchase.item)
    if not connection.provisional:
        raise Refusal("not_provisional", trait=connection.name)
    full, flat_price = replace(connection, provisional=False), catalogue.prices.promote
    if connection.item.pc:
        return sheet.with_trait(full), flat_price
    if connection.plus and flat_price < connection.item.cost:
        return sheet.with_trait(replace(full, plus=False)), flat_price
    return sheet.with_trait(full), connection.item.cost


def _buy(sheet: Sheet, catalogue: Catalogue, purchase: Purchase) -> Quote:
    item = _for_sale(catalogue.item(purchase.item, *TRAITS, Kind.ELEMENT))
    return acquire(sheet, item), price_new(item, catalogue.prices)


def acquire(sheet: Sheet, item: Item) -> Sheet:
    """Put a trait, at level 1, or an element on a sheet that does not hold it."""
    if item.key in sheet.traits or item.key in sheet.elements:
        raise Refusal("already_held", who=sheet.name, item=item.name)
    if item.pc == sheet.key:
        raise Refusal("connection_to_self")
    if item.power and not sheet.boxes:
        raise Refusal("needs_box", item=item.name)
    return sheet.with_element(Element(item)) if item.kind is Kind.ELEMENT else sheet.shift(item, 1)


def price_new(item: Item, prices: Prices) -> int:
    if item.kind is Kind.CONNECTION:
        return (prices.pc_connection if item.pc else item.cost) + prices.connection_surcharge
    return item.cost if item.kind is Kind.ELEMENT else prices.new_trait


def _grow(sheet: Sheet, catalogue: Catalogue, purchase: Purchase) -> Quote:
    trait, prices = _full(sheet.trait(purchase.item)), catalogue.prices
    price = _price_growth(trait.level, prices)
    if trait.plus and purchase.verb is Verb.GROW:
        sheet = sheet.with_trait(replace(trait, plus=False))
        price = max(price - prices.plus_discount, 0)
    return sheet.shift(trait.item, +1), price


def _price_growth(level: int, prices: Prices) -> int:
    if level < 5:
        return prices.grow_low
    return prices.grow_middle if level < 10 else prices.grow_high


def _grow_ability(sheet: Sheet, catalogue: Catalogue, purchase: Purchase) -> Quote:
    key = _for_sale(catalogue.item(purchase.item, Kind.ABILITY)).key
    abilities = {**sheet.abilities, key: sheet.abilities.get(key, 0) + 1}
    return replace(sheet, abilities=abilities), catalogue.prices.ability


def _buy_box(sheet: Sheet, catalogue: Catalogue, purchase: Purchase) -> Quote:
    key = _for_sale(catalogue.item(purchase.item, Kind.BOX)).key if purchase.item else None
    return replace(sheet, boxes=(*sheet.boxes, key)), catalogue.prices.box


def _full(trait: Trait) -> Trait:
    if trait.provisional:
        raise Refusal("provisional", trait=trait.name)
    return trait


def _for_sale(item: Item) -> Item:
    if item.retired:
        raise Refusal("retired", item=item.name)
    return item


_QUOTES: dict[Verb, Callable[[Sheet, Catalogue, Purchase], Quote]] = {
    Verb.RECOVER: _recover,
    Verb.HEAL: _heal,
    Verb.CLEAR_MINUS: _clear_minus,
    Verb.TRANSFER: _transfer,
    Verb.PROMOTE: _promote,
    Verb.BUY: _buy,
    Verb.GROW: _grow,
    Verb.GROW_KEEPING_PLUS: _grow,
    Verb.GROW_ABILITY: _grow_ability,
    Verb.BUY_BOX: _buy_box,
}
