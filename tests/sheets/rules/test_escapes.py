from dataclasses import replace
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from campaigns.rules.outcomes import Refusal
from sheets.rules import escape
from sheets.rules.catalogue import Catalogue, Item, Kind, Prices
from sheets.rules.escape import Escape, escapes
from sheets.rules.moves import troubled
from sheets.rules.purchases import Purchase, Verb, quote
from sheets.rules.sheet import Position, Trait
from tests.sheets.rules.builders import (
    CATALOGUE,
    JOB,
    look,
    resting,
    retiring,
    trait,
)

COMMUNITIES = ("office", "board", "band")
ONE_MARK = [("minus",), ("plus",), ()]
PRICES = (Prices(), Prices(recover=6, clear_minus=9, transfer=1))


def test_a_community_at_0_with_a_minus_costs_3_to_keep_even_if_there_is_no_xp():
    sheet = resting(trait("office", 2, 0, minus=True), outlines=["clerk"])
    [way] = escapes(sheet, CATALOGUE, JOB)
    assert (way.price, {line.verb for line in way.purchases}) == (
        3,
        {Verb.CLEAR_MINUS, Verb.RECOVER},
    )


def test_a_free_transfer_is_offered_beside_the_way_that_only_costs_xp():
    sheet = resting(trait("office", 2, minus=True), trait("band", plus=True), outlines=["clerk"])
    assert escapes(sheet, CATALOGUE, JOB) == [
        Escape((Purchase(Verb.TRANSFER, "office", "band"),), 0),
        Escape((Purchase(Verb.CLEAR_MINUS, "office"),), 2),
    ]


def test_a_lost_community_is_bought_back_unless_it_is_retired():
    sheet = resting(outlines=["clerk"])
    assert escapes(sheet, CATALOGUE, JOB) == [Escape((Purchase(Verb.BUY, "office"),), 10)]
    assert escapes(sheet, retiring("office"), JOB) == []


def test_with_no_trouble_there_is_nothing_to_buy():
    assert escapes(resting(trait("office"), outlines=["clerk"]), CATALOGUE, JOB) == [Escape()]


@st.composite
def managers(draw, marks):
    """A job that granted two of three communities, each of them in any state or lost."""
    held = []
    for key in COMMUNITIES:
        if level := draw(st.sampled_from([2, 1, 3, 0])):
            flags = dict.fromkeys(draw(st.sampled_from(marks)), True)
            held.append(trait(key, level, draw(st.integers(0, level)), **flags))
    return resting(*held, outlines=["manager"], xp=99)


def anything_cheaper(sheet, catalogue, price, *, transfers):
    """Try every purchase on every community, in every order, for less than this price."""
    verbs = (Verb.RECOVER, Verb.CLEAR_MINUS, Verb.BUY, Verb.GROW, Verb.GROW_KEEPING_PLUS)
    options = [Purchase(*line) for line in product(verbs, COMMUNITIES)]
    if transfers:
        options += [Purchase(Verb.TRANSFER, *pair) for pair in product(COMMUNITIES, repeat=2)]
    pending, seen = [(sheet, 0)], set()
    while pending:
        sheet, spent = pending.pop()
        state = (frozenset(sheet.traits.values()), spent)
        if spent >= price or state in seen:
            continue
        if not troubled(sheet, JOB):
            return True
        seen.add(state)
        for purchase in options:
            try:
                bought, cost = quote(sheet, catalogue, purchase)
            except Refusal:
                continue
            pending.append((bought, spent + cost))
    return False


@given(managers([*ONE_MARK, ("plus", "minus")]), st.sampled_from(PRICES))
def test_every_escape_keeps_the_job_for_its_price(sheet, prices):
    catalogue = replace(CATALOGUE, prices=prices)
    ways = escapes(sheet, catalogue, JOB)
    for way in ways:
        basket = look(sheet, *way.purchases, catalogue=catalogue)
        assert (basket.obstacle, basket.spent) == (None, way.price)
        assert basket.moves == ()
    assert all(line.verb is not Verb.TRANSFER for line in ways[-1].purchases)


@settings(max_examples=200)
@given(managers(ONE_MARK), st.sampled_from(PRICES))
def test_brute_force_finds_nothing_cheaper(sheet, prices):
    catalogue = replace(CATALOGUE, prices=prices)
    ways = escapes(sheet, catalogue, JOB)
    assert not anything_cheaper(sheet, catalogue, ways[0].price, transfers=True)
    assert not anything_cheaper(sheet, catalogue, ways[-1].price, transfers=False)


EMPTY_MINUS = {"current": 0, "minus": True}
EMPTY_PLUS = {"current": 0, "plus": True}
FULL_MINUS = {"current": 3, "minus": True}
FULL_PLUS = {"current": 3, "plus": True}


@pytest.mark.parametrize(
    ("granted", "others", "prices"),
    [
        ([EMPTY_MINUS] * 8, [FULL_PLUS] * 8, [8, 24]),
        ([EMPTY_PLUS] * 8, [FULL_MINUS] * 8, [0, 8]),
        ([EMPTY_MINUS, EMPTY_PLUS] * 4, [], [4, 16]),
        ([EMPTY_MINUS] * 4 + [EMPTY_PLUS] * 4, [FULL_PLUS, FULL_MINUS] * 2, [4, 16]),
        ([EMPTY_PLUS] * 4 + [EMPTY_MINUS] * 4, [FULL_PLUS, FULL_MINUS] * 2, [4, 16]),
    ],
)
def test_eight_troubled_communities_take_few_steps(monkeypatch, granted, others, prices):
    traits = [
        Trait(Item(str(number), str(number), Kind.COMMUNITY), level=3, **values)
        for number, values in enumerate(granted + others)
    ]
    position = Position("busy", {each.key: 1 for each in traits[:8]})
    sheet = replace(resting(*traits), positions={JOB: position})
    steps = []

    def counted(*arguments):
        steps.append(arguments)
        assert len(steps) < 2500
        return quote(*arguments)

    monkeypatch.setattr(escape, "quote", counted)
    ways = escapes(sheet, Catalogue({each.key: each.item for each in traits}), JOB)
    assert [way.price for way in ways] == prices
