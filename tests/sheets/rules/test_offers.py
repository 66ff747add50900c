"""The shop tries one offer on each set of terms, which has to speak for all the others."""

from dataclasses import replace

from hypothesis import given
from hypothesis import strategies as st

from campaigns.rules.outcomes import why_not
from sheets.rules import offers
from sheets.rules.catalogue import TRAITS, Kind
from sheets.rules.purchases import Verb, make
from tests.sheets.rules.builders import CATALOGUE, ITEMS
from tests.sheets.rules.strategies import PURCHASES, sheets

# The camera costs what the power does, and needs no box.
SHOP = replace(CATALOGUE, items=ITEMS | {"camera": replace(ITEMS["camera"], cost=8)})


@given(sheets(), st.sampled_from([(), ("moon_box",)]))
def test_the_shop_offers_what_can_be_bought_at_its_price(sheet, boxes):
    sheet = replace(sheet, boxes=boxes, in_intersession=True)
    listed = [
        *(each for trait in sheet.traits.values() for each in offers.for_trait(sheet, SHOP, trait)),
        *(each for k in (*TRAITS, Kind.ELEMENT, Kind.BOX) for each in offers.wares(sheet, SHOP, k)),
    ]

    refusals = offers.refusals(sheet, SHOP, listed)

    for offer in listed:
        if refusal := refusals[offer.terms]:
            assert why_not(make, sheet, SHOP, offer.purchase).code == refusal.code
            assert refusal.code in ("not_enough_xp", "needs_box")
        else:
            assert make(sheet, SHOP, offer.purchase).xp == sheet.xp - offer.terms.price
    transfers = (each for each in PURCHASES if each.verb is Verb.TRANSFER)
    legal = {each for each in transfers if not why_not(make, sheet, SHOP, each)}
    assert legal <= {offer.purchase for offer in listed}
