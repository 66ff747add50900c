"""What an intersession has on offer for a sheet, found by asking the purchases themselves."""

from dataclasses import dataclass

from campaigns.rules.outcomes import Refusal, why_not
from sheets.rules.catalogue import Catalogue, Item, Kind
from sheets.rules.purchases import Purchase, Verb, make, quote
from sheets.rules.sheet import Sheet, Trait


@dataclass(frozen=True)
class Offer:
    purchase: Purchase
    price: int | None
    refusal: Refusal | None


def offer(sheet: Sheet, catalogue: Catalogue, purchase: Purchase) -> Offer:
    """A purchase with its price, which is None if it is refused for more than lack of XP."""
    try:
        _, price = quote(sheet, catalogue, purchase)
    except Refusal as refusal:
        return Offer(purchase, None, refusal)
    return Offer(purchase, price, why_not(make, sheet, catalogue, purchase))


def for_trait(sheet: Sheet, catalogue: Catalogue, trait: Trait) -> list[Offer]:
    verbs = [Verb.RECOVER, Verb.CLEAR_MINUS, Verb.PROMOTE, Verb.GROW]
    if trait.plus:
        verbs.append(Verb.GROW_KEEPING_PLUS)
    wishes = [Purchase(verb, trait.key) for verb in verbs]
    wishes += [Purchase(Verb.TRANSFER, trait.key, taker) for taker in sheet.traits]
    offers = (offer(sheet, catalogue, purchase) for purchase in wishes)
    return [each for each in offers if each.price is not None]


def not_held(sheet: Sheet, catalogue: Catalogue, kind: Kind) -> list[tuple[Item | None, Offer]]:
    """What can be bought new. With no box in the catalogue, a plain one is on offer."""
    items = [
        item
        for item in catalogue.on_offer(kind)
        if item.key not in sheet.traits and item.key not in sheet.elements and item.pc != sheet.key
    ]
    verb = Verb.BUY_BOX if kind is Kind.BOX else Verb.BUY
    if kind is Kind.BOX and not items:
        return [(None, offer(sheet, catalogue, Purchase(verb)))]
    return [(item, offer(sheet, catalogue, Purchase(verb, item.key))) for item in items]
