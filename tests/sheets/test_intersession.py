"""The intersession, through its page and its buttons."""

import pytest

from campaigns.journal.acts import Act
from sheets.intersession import basket
from sheets.intersession import commands as intersessions
from sheets.models import HouseRules, Intersession, Item, Outline
from sheets.xp import ledger
from tests.buttons import accepted, find, offers, reads, refusal, tap, words
from tests.cast import form_data, soup
from tests.rows import every_row
from tests.wording import worded

PAGE = ("intersession", "aya")


def begin(cast, months=0, **traits):
    """Change these traits of Aya's, then open her intersession."""
    for key, values in traits.items():
        cast.gm.do(Act.update, cast.character("aya").traits.get(item__key=key), **values)
    cast.gm.do(intersessions.open_intersessions, [cast.character("aya")], months)


def version():
    return Intersession.objects.get(is_open=True).basket_version


def wish(cast, purchases):
    return cast.owner.press("basket-add", "aya", version=version(), purchases=purchases)


def confirm(browser):
    return browser.submit("intersession-confirm", "aya")


def shows(cast, selector):
    return reads(cast.owner, selector, PAGE)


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


def test_a_rank_down_is_previewed_and_then_made(cast):
    begin(cast, office={"minus": True})
    assert "Clerk → Temp" in shows(cast, ".coming.down")
    assert not offers(cast.owner, "[aria-pressed]", PAGE)

    accepted(confirm(cast.owner))

    aya = cast.sheet("aya")
    assert (aya.positions["job"].outline, "office" in aya.traits) == ("temp", False)
    assert "ranks down from Clerk to Temp" in reads(cast.other, "#log")


def test_one_tap_takes_the_cheapest_escape(cast):
    begin(cast, office={"minus": True, "current": 0})
    assert shows(cast, "#escape-job-1") == "Stay, for 3 XP"

    tap(cast.owner, "#escape-job-1", PAGE)
    assert shows(cast, ".coming") == ""
    accepted(confirm(cast.owner))

    aya = cast.sheet("aya")
    assert (aya.positions["job"].outline, aya.xp) == ("clerk", 17)


def test_a_purchase_can_force_a_rank_up(cast):
    begin(cast)
    accepted(wish(cast, "grow:office: grow:office:"))
    assert "Clerk → Manager" in shows(cast, ".coming.up")

    accepted(confirm(cast.owner))

    traits = cast.sheet("aya").traits
    assert (traits["office"].level, traits["board"].level) == (6, 2)


def test_a_change_that_needs_the_gm_is_asked_for_approved_and_chosen(cast):
    begin(cast)
    button = "#move-change-busker button"
    early = cast.owner.press("basket-change", "aya", "job", "busker", version=version())
    assert refusal(early) == worded("change_not_on_offer", name="Busker")
    tap(cast.owner, button, PAGE)
    assert "Waiting for the GM" in shows(cast, "#move-change-busker")
    assert cast.owner.press("move-approve", "aya", "busker").status_code == 403
    tap(cast.gm, "[hx-post$='/decline/busker/']", PAGE)
    assert "Declined" in shows(cast, "#move-change-busker")

    tap(cast.gm, "[hx-post$='/approve/busker/']", PAGE)
    assert shows(cast, ".coming") == ""
    tap(cast.owner, button, PAGE)
    accepted(confirm(cast.owner))

    assert cast.character("aya").job.key == "busker"


def test_a_choice_that_a_forced_move_overtakes_has_to_be_dropped(cast):
    begin(cast)
    accepted(cast.gm.press("move-approve", "aya", "busker"))
    tap(cast.owner, "#move-change-busker button", PAGE)

    accepted(wish(cast, "grow:office: grow:office:"))

    assert refusal(confirm(cast.owner)) == worded("change_not_on_offer", name="Busker")
    tap(cast.owner, "[hx-post$='/stay/job/']", PAGE)
    accepted(confirm(cast.owner))
    assert cast.character("aya").job.key == "manager"


STALE = {
    "prices": lambda cast: cast.gm.do(Act.update, HouseRules.of(cast.campaign), grow_low=12),
    "sheet": lambda cast: cast.gm.submit("sheet-mark", "aya", key="family", change="minus"),
    "xp": lambda cast: cast.gm.submit("award-xp", amount=1),
    "basket": lambda cast: wish(cast, "grow:deck:"),
}


@pytest.mark.parametrize("change", STALE)
def test_a_stale_preview_is_refused_and_the_new_one_shown(cast, change):
    begin(cast)
    accepted(wish(cast, "grow:blade:"))
    form = cast.owner.form("intersession-confirm", "aya")
    STALE[change](cast)
    before = every_row()

    shown = soup(cast.owner.press("intersession-confirm", "aya", **form))

    assert worded("preview_changed").is_in(words(shown, "form"))
    assert every_row() == before
    accepted(cast.owner.press("intersession-confirm", "aya", **form_data(shown)))
    assert f"→ {cast.sheet('aya').xp}" in words(shown, ".list")


def test_what_others_do_meanwhile_bounces_neither_a_tap_nor_a_confirm(cast):
    begin(cast)
    button = find(cast.owner, "#offer-grow-blade-", PAGE)
    accepted(cast.gm.submit("sheet-damage", "ren"))
    accepted(button.press())
    form = cast.owner.form("intersession-confirm", "aya")

    cast.gm.do(Act.update, Item.objects.get(key="cat"), name="Tabby")
    cast.gm.do(Act.update, Outline.objects.get(key="sofa"), name="A couch")

    accepted(cast.owner.press("intersession-confirm", "aya", **form))


def test_a_confirm_that_fails_half_way_leaves_nothing_behind(cast, monkeypatch):
    def fail(*args):
        raise OSError("The disk is full")

    begin(cast)
    accepted(wish(cast, "grow:blade: buy:cat:"))
    monkeypatch.setattr(intersessions, "save_sheet", fail)
    before = every_row()

    with pytest.raises(OSError, match="disk"):
        confirm(cast.owner)

    assert every_row() == before


def test_the_gm_and_nobody_else_finishes_for_a_player(cast):
    begin(cast)
    accepted(wish(cast, "grow:blade:"))
    assert cast.other.get(cast.other.url(*PAGE)).status_code == 403
    assert cast.other.press("intersession-confirm", "aya").status_code == 403

    accepted(confirm(cast.gm))

    assert (cast.sheet("aya").xp, reads(cast.gm, "#ready-aya .tag")) == (10, "Ready")
    assert "All set" in shows(cast, "main")
    assert refusal(cast.owner.press("basket-add", "aya", version=1)) == worded("no_intersession")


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
