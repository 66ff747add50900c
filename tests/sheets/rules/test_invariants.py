"""What holds for any sheet, whatever is rolled or bought."""

from copy import deepcopy
from dataclasses import replace

from hypothesis import given
from hypothesis import strategies as st

from campaigns.rules.dice import scripted
from campaigns.rules.outcomes import Refusal, why_not
from sheets.rules.intersession import begin
from sheets.rules.moves import Rulings, move_to, prospects
from sheets.rules.purchases import make
from sheets.rules.rolls import TraitRoll, roll_trait
from tests.sheets.rules.builders import CATALOGUE, look
from tests.sheets.rules.strategies import PURCHASES, TRAIT_KEYS, sheets


def draw_basket(data, sheet):
    """Mostly lines that are legal where they stand, with some that may not be."""
    basket = []
    for careful in data.draw(st.lists(st.sampled_from([True, True, False]), max_size=6)):
        bought = look(sheet, *basket).bought
        legal = [line for line in PURCHASES if not why_not(make, bought, CATALOGUE, line)]
        basket.append(data.draw(st.sampled_from(legal if careful and legal else PURCHASES)))
    return basket


def assert_in_range(sheet):
    assert sheet.xp >= 0
    assert 0 <= sheet.life <= sheet.life_max
    for held in sheet.traits.values():
        assert held.level >= 1
        assert 0 <= held.current <= held.level


@given(sheets(), st.integers(0, 3), st.data())
def test_a_preview_is_its_purchases_one_at_a_time_and_then_the_moves(sheet, months, data):
    sheet = begin(sheet, months)
    untouched = deepcopy(sheet)
    preview = look(sheet, *draw_basket(data, sheet))
    assert sheet == untouched

    for line in preview.lines:
        before = deepcopy(sheet)
        try:
            sheet = make(sheet, CATALOGUE, line.purchase)
        except Refusal as refusal:
            assert (refusal.code, sheet) == (line.refusal.code, before)  # noqa: PT017
        else:
            assert (line.refusal, line.price) == (None, before.xp - sheet.xp)
            assert replace(sheet, xp=before.xp) != before
        assert_in_range(sheet)

    forced = [prospects(sheet, CATALOGUE, kind, Rulings()).forced for kind in sheet.positions]
    moved = move_to(sheet, CATALOGUE, [move.target for move in forced if move])
    assert preview.after == replace(moved, in_intersession=False)
    assert preview.spent == sum(line.price for line in preview.lines)
    assert_in_range(preview.after)


ROLLS = st.builds(
    TraitRoll,
    st.just("wit"),
    st.sampled_from(TRAIT_KEYS),
    bets=st.integers(0, 4),
    raises=st.integers(0, 2),
)


@given(sheets(), st.lists(st.tuples(ROLLS, st.integers(1, 6)), min_size=1, max_size=8))
def test_rolls_keep_values_in_range_and_a_refused_one_changes_nothing(sheet, rolls):
    for roll, face in rolls:
        before = deepcopy(sheet)
        try:
            sheet, _ = roll_trait(sheet, roll, scripted(face, face, face))
        except Refusal:
            assert sheet == before
        assert_in_range(sheet)
