from dataclasses import replace

import pytest

from sheets.rules.catalogue import Route
from sheets.rules.moves import Direction
from sheets.rules.purchases import Purchase, Verb
from tests.sheets.rules.builders import (
    CATALOGUE,
    JOB,
    OUTLINES,
    look,
    refused,
    resting,
    retiring,
    trait,
)

# Meets the rank-down, the rank-up and, given the GM's approval, the change.
TORN = resting(trait("office", 4, minus=True), trait("band"), outlines=["clerk"])
SETTLED = resting(trait("office", 3), trait("band"), outlines=["clerk"], xp=10)
CHANGE = {"chosen": ["musician"], "approved": ["musician"]}


def job(preview):
    return preview.confirm().positions[JOB].outline


def editing(key, **changes):
    return replace(CATALOGUE, outlines={**OUTLINES, key: replace(OUTLINES[key], **changes)})


@pytest.mark.parametrize(
    ("waived", "expected"),
    [([], "temp"), (["manager"], "temp"), (["temp"], "manager"), (["temp", "manager"], "clerk")],
)
def test_after_a_waived_move_the_next_that_applies_is_judged(waived, expected):
    assert job(look(TORN, waived=waived)) == expected


def test_a_change_comes_on_offer_once_every_forced_move_is_waived():
    with refused("change_not_on_offer"):
        look(TORN, waived=["temp"], **CHANGE).confirm()
    assert job(look(TORN, waived=["temp", "manager"], **CHANGE)) == "musician"


def test_a_waiver_leaves_the_minus_mark():
    assert look(TORN, waived=["temp", "manager"]).confirm().traits["office"].minus


def test_a_waiver_of_the_job_leaves_the_home_to_move():
    sheet = resting(trait("office", 2, 0), trait("family", 1, 0), outlines=["clerk", "at_home"])
    [move] = look(sheet, waived=["temp"]).moves
    assert (move.direction, move.target.key) == (Direction.DOWN, "sofa")


@pytest.mark.parametrize(
    ("retired", "expected"),
    [(["clerk"], "temp"), (["temp"], "manager"), (["temp", "manager", "clerk"], "clerk")],
)
def test_a_retired_outline_can_be_kept_or_left_but_not_moved_to(retired, expected):
    assert job(look(TORN, catalogue=retiring(*retired))) == expected


def test_a_retired_outline_is_not_on_offer():
    with refused("change_not_on_offer"):
        look(SETTLED, catalogue=retiring("musician"), **CHANGE).confirm()


def test_a_chosen_change_lapses_when_a_purchase_forces_a_move():
    assert job(look(SETTLED, **CHANGE)) == "musician"
    with refused("change_not_on_offer"):
        look(SETTLED, Purchase(Verb.GROW, "office"), **CHANGE).confirm()


def test_a_change_to_something_that_is_no_outline_is_refused():
    with refused("not_in_catalogue"):
        look(SETTLED, chosen=["band"])


def test_prospects_show_how_far_off_each_move_is():
    [outlook] = look(SETTLED).prospects
    assert [(step.has, step.condition.at_least) for step in outlook.up.progress] == [(3, 4)]
    assert [move.awaits_gm for move in (outlook.up, *outlook.changes)] == [False, True]
    assert (outlook.troubled, outlook.forced, outlook.on_offer) == ((), None, ())


def test_a_rank_up_without_conditions_never_happens():
    assert job(look(SETTLED, catalogue=editing("clerk", up=Route("manager")))) == "clerk"


def test_a_move_takes_back_what_was_granted_and_not_what_the_outline_grants_now():
    edited = editing("clerk", grants={"office": 3, "band": 1})
    sheet = look(TORN, catalogue=edited).confirm()
    assert sheet.traits == {"office": trait("office", 2), "band": trait("band")}


def test_a_community_added_to_the_outline_later_causes_no_rank_down():
    assert job(look(SETTLED, catalogue=editing("clerk", grants={"board": 1}))) == "clerk"
