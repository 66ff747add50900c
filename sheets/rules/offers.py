"""What an intersession has on offer for a sheet, found by asking the purchases themselves."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass

from campaigns.rules.outcomes import Refusal, why_not
from sheets.rules.catalogue import Catalogue, Item, Kind
from sheets.rules.purchases import Purchase, Verb, make, price_new, quote
from sheets.rules.sheet import Sheet, Trait


@dataclass(frozen=True)
class Terms:
    """What an offer asks of a sheet."""

    price: int
    needs_box: bool = False


@dataclass(frozen=True)
class Offer:
    purchase: Purchase
    terms: Terms
    item: Item | None = None  # What is gained, if that is something new in the catalogue.


def possible(sheet: Sheet, catalogue: Catalogue, *purchases: Purchase) -> list[Offer]:
    """Those that need nothing more than XP."""
    offers = []
    for purchase in purchases:
        with suppress(Refusal):
            offers.append(Offer(purchase, Terms(quote(sheet, catalogue, purchase)[1])))
    return offers


def for_trait(sheet: Sheet, catalogue: Catalogue, trait: Trait) -> list[Offer]:
    verbs = [Verb.RECOVER, Verb.CLEAR_MINUS, Verb.PROMOTE, Verb.GROW]
    if trait.plus:
        verbs.append(Verb.GROW_KEEPING_PLUS)
    wishes = [Purchase(verb, trait.key) for verb in verbs]
    if trait.minus:
        wishes += [Purchase(Verb.TRANSFER, trait.key, taker) for taker in sheet.traits]
    return possible(sheet, catalogue, *wishes)


def wares(sheet: Sheet, catalogue: Catalogue, kind: Kind) -> list[Offer]:
    """What can be bought new. With no box in the catalogue, a plain one is on offer."""
    items, prices = catalogue.on_offer(kind), catalogue.prices
    if kind is Kind.BOX:
        terms = Terms(prices.box)
        boxes = [Offer(Purchase(Verb.BUY_BOX, item.key), terms, item) for item in items]
        return boxes or [Offer(Purchase(Verb.BUY_BOX), terms)]
    return [
        Offer(Purchase(Verb.BUY, item.key), Terms(price_new(item, prices), item.power), item)
        for item in items
        if item.key not in sheet.traits and item.key not in sheet.elements and item.pc != sheet.key
    ]


def refusals(
    sheet: Sheet, catalogue: Catalogue, offers: Iterable[Offer]
) -> dict[Terms, Refusal | None]:
    """Offers on the same terms stand or fall together, so one of each is tried."""
    samples = {offer.terms: offer.purchase for offer in offers}
    return {terms: why_not(make, sheet, catalogue, each) for terms, each in samples.items()}
