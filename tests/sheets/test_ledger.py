from sheets.intersession.commands import open_intersessions
from tests.buttons import accepted, reads, refusal, words
from tests.rows import every_row
from tests.wording import worded


def award(cast, amount, *keys, **typed):
    return cast.gm.submit("award-xp", amount=amount, characters=keys or "aya", **typed)


def lines(cast):
    """Each line's amount and balance as the sheet shows them, oldest first."""
    rows = cast.owner.page("sheet", "aya").select(".ledger tbody tr")
    return [words(row, "td + td") for row in reversed(rows)]


def fill_the_basket(cast):
    cast.gm.do(open_intersessions, [cast.character("aya")])
    accepted(cast.owner.press("basket-add", "aya", version=0, purchases="grow:blade: buy:cat:"))


def test_each_award_purchase_and_refund_is_a_line_of_its_own(cast):
    accepted(award(cast, "１５", reason="The heist"))
    fill_the_basket(cast)
    accepted(cast.owner.submit("intersession-confirm", "aya"))

    accepted(award(cast, 8, reason="Refund for the cat"))
    accepted(award(cast, "ー５"))

    assert lines(cast) == ["+20 20", "+15 35", "−10 25", "−8 17", "+8 25", "−5 20"]
    assert cast.sheet("aya").xp == 20
    told = reads(cast.other, ".ledger", ("sheet", "aya"))
    assert all(part in told for part in ("The heist", "Gain Cat", "Refund for", "Correction"))


def test_a_correction_that_would_take_anyone_below_zero_corrects_nobody(cast):
    before = every_row()

    assert refusal(award(cast, -1, "aya", "mio")) == worded("xp_below_zero", who="Mio", xp=0)
    assert every_row() == before


def test_xp_taken_back_cannot_be_spent_by_a_basket_filled_earlier(cast):
    fill_the_basket(cast)
    accepted(award(cast, -5))

    response = cast.owner.submit("intersession-confirm", "aya")

    assert (refusal(response), cast.sheet("aya").xp) == (worded("not_enough_xp", price=8, xp=5), 15)


def test_xp_that_comes_later_joins_the_open_intersession(cast):
    fill_the_basket(cast)

    accepted(award(cast, 10))

    assert reads(cast.owner, ".balance", ("intersession", "aya")) == "XP left 12/30"
