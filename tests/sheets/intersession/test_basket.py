"""The intersession's forced step and its basket."""

import pytest

from campaigns.journal.acts import Act
from sheets.intersession import basket
from sheets.xp import ledger
from tests.buttons import accepted, offers, refusal, tap
from tests.rows import every_row
from tests.sheets.intersession.steps import PAGE, begin, confirm, shows, version, wish
from tests.wording import worded


def test_the_page_shows_what_the_forced_step_did(cast):
    cast.gm.do(Act.update, cast.character("aya").elements.get(), broken=True)
    begin(
        cast,
        months=1,
        office={"plus": True, "minus": True, "current": 1},
        blade={"destroyed": True, "current": 0},
        doctor={"current": 0},
    )

    assert shows(cast, ".ticks") == (
        "Blade was restored. The plus and minus on Office cancelled out. "
        "Camera was mended. Time mended Doctor: 0 → 1."
    )
    traits = cast.sheet("aya").traits
    assert (traits["blade"].current, traits["office"].current) == (2, 1)


def test_the_basket_spends_nothing_and_is_priced_again_when_a_line_is_taken_out(cast):
    begin(cast, doctor={"plus": True})
    before = cast.sheet("aya")
    for _ in range(2):
        tap(cast.owner, "#offer-grow-doctor-", PAGE)
    assert shows(cast, "#basket-lines .price, .balance b") == "5 XP 10 XP 5"

    tap(cast.owner, "#basket-lines button", PAGE)

    assert shows(cast, "#basket-lines .price, .balance b") == "5 XP 15"
    assert cast.sheet("aya") == before


def test_a_line_that_has_become_illegal_says_why_and_blocks_the_confirm(cast):
    begin(cast)
    accepted(wish(cast, "buy_box:locket: buy:foresight:"))

    tap(cast.owner, "#basket-lines button", PAGE)

    assert shows(cast, "#basket-lines .error") == worded("needs_box", item="Foresight")
    assert not offers(cast.owner, "#review", PAGE)
    assert refusal(confirm(cast.owner)) == worded("needs_box", item="Foresight")
    tap(cast.owner, "#basket-lines button", PAGE)
    accepted(confirm(cast.owner))


@pytest.mark.parametrize(
    ("purchases", "reason"),
    [
        ("heal::", worded("life_full")),
        ("grow:ren:", worded("provisional", trait="Ren")),
        ("buy:aya:", worded("connection_to_self")),
        ("buy:nothing:", worded("not_in_catalogue")),
        ("grow:blade: grow:deck: buy:cat:", worded("not_enough_xp", price=8, xp=0)),
    ],
)
def test_an_illegal_purchase_is_refused_with_all_that_came_with_it(cast, purchases, reason):
    begin(cast)
    before = every_row()

    assert refusal(wish(cast, purchases)) == reason
    assert every_row() == before


def test_a_basket_has_a_limit(cast, monkeypatch):
    monkeypatch.setattr(basket, "MOST_LINES", 1)
    begin(cast)

    assert refusal(wish(cast, "grow:blade: grow:deck:")) == worded("basket_full", most=1)


def test_every_kind_of_purchase_reaches_the_sheet_at_its_price(cast):
    cast.gm.do(ledger.award_xp, [cast.character("aya")], 100, "")
    cast.gm.do(Act.update, cast.character("aya"), life=5)
    marked = {"office": {"minus": True}, "family": {"plus": True}, "doctor": {"current": 1}}
    begin(cast, **marked, ren={"minus": True})
    prices = {
        "recover-doctor-": 1,
        "heal--": 1,
        "clear_minus-ren-": 2,
        "transfer-office-family": 0,
        "promote-ren-": 2,
        "buy-cat-": 8,
        "buy-charm-": 10,
        "grow-blade-": 10,
        "grow_ability-wit-": 40,
        "buy_box-locket-": 10,
        "buy-foresight-": 10,
    }
    for offer in prices:
        tap(cast.owner, f"#offer-{offer}", PAGE)

    accepted(confirm(cast.owner))

    aya = cast.sheet("aya")
    paid = cast.character("aya").ledger.filter(code__startswith="purchase").order_by("pk")
    assert [-line.amount for line in paid] == list(prices.values())
    levels = {"office": 2, "family": 3, "cat": 1, "charm": 1, "blade": 3}
    assert {key: aya.traits[key].level for key in levels} == levels
    assert (aya.xp, aya.life, aya.abilities["wit"], aya.boxes) == (26, 13, 4, ("locket",))
    assert (aya.traits["ren"].provisional, aya.traits["ren"].minus) == (False, False)
    assert ("foresight" in aya.elements, aya.traits["doctor"].current) == (True, 2)


def test_each_tap_uses_up_one_version_and_has_to_name_it(cast):
    """static/js/basket.js counts on that, to send a second tap before the first one's push."""
    begin(cast)
    accepted(cast.gm.press("move-approve", "aya", "busker"))
    choice = "#choose-busker"

    for number, button in enumerate(("#offer-buy-cat-", choice, choice, "#basket-lines button")):
        assert version() == number
        tap(cast.owner, button, PAGE)

    assert version() == 4
    assert cast.owner.press("basket-add", "aya", purchases="buy:cat:").status_code == 400


def test_what_cannot_be_had_says_why_and_is_offered_once_it_can(cast):
    def barred():
        page = cast.owner.page(*PAGE)
        return {
            each["id"].removeprefix("offer-"): each["title"]
            for each in page.select(".offer[aria-disabled=true]")
        }

    begin(cast)
    accepted(wish(cast, "buy:cat:"))
    dear = {f"grow_ability-{key}-": "It costs 40 XP, with 12 left." for key in ("wit", "grit")}
    assert barred() == dear | {"buy-foresight-": "It needs a power box."}
    assert shows(cast, "#ware-foresight :is(.price, .about)") == "10 XP It needs a power box."

    accepted(wish(cast, "buy_box:locket:"))
    assert barred()["buy-foresight-"] == barred()["grow-blade-"] == "It costs 10 XP, with 2 left."
    assert shows(cast, "#ware-foresight .about") == ""
    assert offers(cast.owner, "#offer-promote-ren-", PAGE)

    tap(cast.owner, "#basket-lines button", PAGE)
    tap(cast.owner, "#offer-buy-foresight-", PAGE)
