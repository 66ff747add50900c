from dataclasses import replace
from fractions import Fraction
from itertools import product

import pytest

from campaigns.rules.dice import scripted
from sheets.rules.marks import Mark, mark, set_current
from sheets.rules.rolls import TraitRoll, chance, modifier, pay, roll_trait, throw
from sheets.rules.sheet import Element
from tests.sheets.rules.builders import ITEMS, aya, refused, resting, trait


@pytest.mark.parametrize(
    ("bonus", "difficulty", "expected"),
    [(4, 15, "1/2"), (0, 15, "5/54"), (1, 19, "1/216"), (0, 19, "0"), (12, 15, "1")],
)
def test_the_chance_of_a_roll(bonus, difficulty, expected):
    assert chance(bonus, difficulty) == Fraction(expected)


@pytest.mark.parametrize("bonus", [-3, 2, 7, 11])
def test_the_chance_is_the_share_of_throws_that_succeed(bonus):
    faces = product(range(1, 7), repeat=3)
    wins = sum(throw(scripted(*dice), bonus, 15).success for dice in faces)
    assert chance(bonus, 15) == Fraction(wins, 216)


@pytest.mark.parametrize(
    ("roll", "code"),
    [
        (TraitRoll("luck", "band"), "not_held"),
        (TraitRoll("wit", "board"), "not_held"),
        (TraitRoll("wit", "band", element="foresight"), "not_held"),
        (TraitRoll("wit", "office"), "trait_unusable"),
        (TraitRoll("wit", "driving"), "trait_unusable"),
        (TraitRoll("wit", "band", element="camera"), "element_broken"),
        (TraitRoll("wit", "band", bets=3), "too_many_bets"),
        (TraitRoll("wit", "band", bets=1, raises=2), "too_many_raises"),
    ],
)
def test_a_refused_roll_says_why_and_throws_no_dice(roll, code):
    sheet = aya(trait("band", 3, 2), trait("office", 1, 0), trait("driving", destroyed=True))
    with refused(code):
        roll_trait(sheet.with_element(Element(ITEMS["camera"], broken=True)), roll, scripted())


def test_there_are_no_rolls_in_an_intersession():
    with refused("in_intersession"):
        modifier(resting(trait("band")), TraitRoll("wit", "band"))


def test_a_mark_rolls_aim_can_be_undone_by_its_own_bets():
    sheet, roll = aya(trait("band", minus=True)), TraitRoll("wit", "band", bets=1)
    result = throw(scripted(6, 6, 6), modifier(sheet, roll), roll.difficulty)
    cleared = mark(sheet, "band", Mark.CLEAR_MINUS)
    assert pay(cleared, roll, result).traits["band"] == trait("band", 1, 0, minus=True)


@pytest.mark.parametrize(
    ("change", "flag", "value"),
    [
        (Mark.PLUS, "plus", True),
        (Mark.MINUS, "minus", True),
        (Mark.CLEAR_PLUS, "plus", False),
        (Mark.CLEAR_MINUS, "minus", False),
    ],
)
def test_a_mark_changes_one_box_and_is_told_once(change, flag, value):
    band = trait("band", plus=not value, minus=not value)
    sheet = mark(mark(aya(band), "band", change), "band", change)
    assert sheet.traits["band"] == replace(band, **{flag: value})
    assert [event.code for event in sheet.events] == ["marked"]


def test_a_skill_takes_no_mark():
    with refused("not_a_bond"):
        mark(aya(trait("driving")), "driving", Mark.PLUS)


@pytest.mark.parametrize(
    ("sheet", "minus"),
    [(aya(trait("band", 2)), True), (resting(trait("band", 2)), False)],
)
def test_an_edit_to_0_is_a_temporary_loss_only_outside_an_intersession(sheet, minus):
    assert set_current(sheet, "band", 0).traits["band"] == trait("band", 2, 0, minus=minus)


def test_a_bond_that_was_already_at_0_does_not_fall():
    assert not set_current(aya(trait("band", 2, 0)), "band", 0).traits["band"].minus


@pytest.mark.parametrize(("life", "serious"), [(6, False), (5, True), (0, True)])
def test_the_serious_wound_range_includes_its_threshold(life, serious):
    assert aya(life=life, serious_at=5).seriously_wounded is serious
