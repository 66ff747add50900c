from dataclasses import replace

import pytest

from sheets.rules.catalogue import Kind, Prices
from sheets.rules.intersession import begin, pass_months
from sheets.rules.purchases import Purchase, Verb, make, quote
from tests.sheets.rules.builders import CATALOGUE, aya, look, refused, resting, retiring, trait

GROW_BAND = Purchase(Verb.GROW, "band")
BUY_BAND = Purchase(Verb.BUY, "band")


@pytest.mark.parametrize(
    ("purchase", "code"),
    [
        (Purchase(Verb.RECOVER, "band"), "already_full"),
        (Purchase(Verb.RECOVER, "driving"), "not_a_bond"),
        (Purchase(Verb.GROW, "board"), "not_held"),
        (Purchase(Verb.HEAL), "life_full"),
        (Purchase(Verb.CLEAR_MINUS, "band"), "no_minus"),
        (Purchase(Verb.TRANSFER, "band", "office"), "no_minus"),
        (Purchase(Verb.TRANSFER, "office", "band"), "no_plus"),
        (Purchase(Verb.TRANSFER, "office", "office"), "transfer_kinds"),
        (Purchase(Verb.TRANSFER, "office", "to_ren"), "transfer_kinds"),
        (Purchase(Verb.GROW, "doctor"), "provisional"),
        (Purchase(Verb.PROMOTE, "to_ren"), "not_provisional"),
        (Purchase(Verb.BUY, "band"), "already_held"),
        (Purchase(Verb.BUY, "to_aya"), "connection_to_self"),
        (Purchase(Verb.BUY, "foresight"), "needs_box"),
        (Purchase(Verb.BUY, "wit"), "not_in_catalogue"),
        (Purchase(Verb.BUY_BOX, "camera"), "not_in_catalogue"),
        (Purchase(Verb.GROW_ABILITY, "wit"), "not_enough_xp"),
    ],
)
def test_a_refused_purchase_says_why(purchase, code):
    held = (trait("band"), trait("office", minus=True), trait("driving"), trait("to_ren"))
    with refused(code):
        make(resting(*held, trait("doctor", provisional=True), xp=39), CATALOGUE, purchase)


def test_purchases_and_previews_need_an_open_intersession():
    with refused("no_intersession"):
        make(aya(xp=10), CATALOGUE, BUY_BAND)
    with refused("no_intersession"):
        look(aya())


def test_a_second_intersession_cannot_be_opened():
    with refused("in_intersession"):
        begin(resting())


def test_months_can_join_an_open_intersession():
    sheet = begin(aya(trait("doctor", 4, 0), trait("band", 2, 0)), months=1)
    assert [held.current for held in pass_months(sheet, 2).traits.values()] == [3, 0]


def test_a_quote_gives_the_price_of_what_cannot_be_afforded():
    bought, price = quote(resting(), CATALOGUE, BUY_BAND)
    assert (price, bought.xp, list(bought.traits)) == (10, 0, ["band"])


@pytest.mark.parametrize(
    ("prices", "purchase", "price"),
    [
        (Prices(recover=7), Purchase(Verb.RECOVER, "office"), 7),
        (Prices(heal=7), Purchase(Verb.HEAL), 7),
        (Prices(clear_minus=7), Purchase(Verb.CLEAR_MINUS, "office"), 7),
        (Prices(transfer=7), Purchase(Verb.TRANSFER, "office", "band"), 7),
        (Prices(promote=4), Purchase(Verb.PROMOTE, "doctor"), 4),
        (Prices(pc_connection=4, connection_surcharge=9), Purchase(Verb.BUY, "to_ren"), 13),
        (Prices(new_trait=7), Purchase(Verb.BUY, "driving"), 7),
        (Prices(grow_middle=7), Purchase(Verb.GROW, "office"), 7),
        (Prices(grow_high=7), Purchase(Verb.GROW, "board"), 7),
        (Prices(grow_low=3, plus_discount=4), GROW_BAND, 0),
        (Prices(ability=7), Purchase(Verb.GROW_ABILITY, "wit"), 7),
        (Prices(box=7), Purchase(Verb.BUY_BOX), 7),
    ],
)
def test_a_campaign_sets_its_own_prices(prices, purchase, price):
    sheet = resting(
        trait("band", plus=True),
        trait("office", 5, 0, minus=True),
        trait("board", 10),
        trait("doctor", plus=True, provisional=True),
        life=1,
    )
    assert quote(sheet, replace(CATALOGUE, prices=prices), purchase)[1] == price


def test_a_named_box_holds_any_power():
    basket = (Purchase(Verb.BUY_BOX, "moon_box"), Purchase(Verb.BUY, "foresight"))
    sheet = look(resting(xp=18), *basket).confirm()
    assert (sheet.boxes, list(sheet.elements)) == (("moon_box",), ["foresight"])


@pytest.mark.parametrize(
    "purchase",
    [
        BUY_BAND,
        Purchase(Verb.BUY, "camera"),
        Purchase(Verb.BUY_BOX, "moon_box"),
        Purchase(Verb.GROW_ABILITY, "wit"),
    ],
)
def test_a_retired_entry_cannot_be_bought(purchase):
    with refused("retired"):
        make(resting(xp=99), retiring(purchase.item), purchase)


def test_a_retired_trait_is_off_the_shelf_but_still_grows_on_a_sheet():
    catalogue = retiring("band")
    assert "band" not in [item.key for item in catalogue.on_offer(Kind.COMMUNITY)]
    assert make(resting(trait("band"), xp=10), catalogue, GROW_BAND).traits["band"].level == 2


def test_each_line_is_priced_on_the_sheet_that_the_lines_above_leave():
    sheet = resting(trait("band", 4, plus=True), xp=30)
    basket = look(sheet, GROW_BAND, GROW_BAND)
    assert [line.price for line in basket.lines] == [5, 20]
    assert (basket.spent, basket.confirm().xp, basket.before) == (25, 5, sheet)


def test_taking_a_line_out_reprices_the_rest():
    sheet = resting(trait("band", 4, plus=True), xp=30)
    keeping = Purchase(Verb.GROW_KEEPING_PLUS, "band")
    assert look(sheet, keeping, GROW_BAND).lines[-1].price == 15
    assert look(sheet, GROW_BAND).lines[-1].price == 5


def test_a_line_that_became_illegal_blocks_the_confirm_until_it_is_taken_out():
    given_by_the_gm = resting(trait("band"), xp=20)
    basket = look(given_by_the_gm, BUY_BAND, GROW_BAND)
    assert [line.price for line in basket.lines] == [0, 10]
    assert basket.obstacle is basket.lines[0].refusal
    with refused("already_held"):
        basket.confirm()
    assert look(given_by_the_gm, GROW_BAND).confirm().xp == 10


def test_a_line_that_cannot_be_afforded_costs_nothing_and_later_ones_are_still_priced():
    basket = look(resting(xp=5), BUY_BAND, GROW_BAND, Purchase(Verb.BUY, "camera"))
    codes = [line.refusal and line.refusal.code for line in basket.lines]
    assert (codes, basket.spent) == (["not_enough_xp", "not_held", None], 3)
