import pytest

from campaigns.rules.dice import scripted
from campaigns.rules.outcomes import why_not
from combat.dice import Amount, amount


@pytest.mark.parametrize(
    ("expression", "expected"),
    [
        ("3", Amount(3, "", ())),
        (" ０１２ ", Amount(12, "", ())),
        ("-3", Amount(-3, "", ())),
        ("1+2*3", Amount(7, "(1+2*3) ＞ 7", ())),
        ("1d6", Amount(4, "(1D6) ＞ 4", ((6, 4),))),
        ("２ｄ８ー１", Amount(8, "(2D8-1) ＞ 9[4,5]-1 ＞ 8", ((8, 4), (8, 5)))),
    ],
)
def test_an_amount_has_its_value_working_and_draws(expression, expected):
    assert amount(expression, scripted(4, 5)) == expected


@pytest.mark.parametrize(
    "expression",
    ["", "life", "1+", "2d6>=7", "s1d6", "2b6", "d66", "c(1)", "x2 1d6", "1d6 攻撃", "(1d6)d6"],
)
def test_anything_but_a_sum_is_unreadable(expression):
    refusal = why_not(amount, expression, scripted())
    assert (refusal.code, refusal.values) == ("dice_unreadable", {})


@pytest.mark.parametrize(
    ("expression", "code"),
    [
        ("201d6", "dice_too_many_dice"),
        ("1/0", "dice_division_by_zero"),
        ("9" * 16, "dice_number_too_large"),
        ("(" * 200 + "1" + ")" * 200, "dice_too_deep"),
        ("+".join(["200d10000"] * 20), "dice_output_too_long"),
    ],
    ids=lambda value: value[:24],
)
def test_the_limits_of_a_roll_apply(expression, code):
    assert why_not(amount, expression, lambda sides: sides).code == code
