"""Any sheet, and every purchase."""

from itertools import product

from hypothesis import strategies as st

from sheets.rules.catalogue import BONDS, TRAITS, Kind
from sheets.rules.purchases import Purchase, Verb
from tests.sheets.rules.builders import ITEMS, aya, trait

TRAIT_KEYS = [key for key, item in ITEMS.items() if item.kind in TRAITS and item.pc != "aya"]
PURCHASES = [
    Purchase(Verb.HEAL),
    Purchase(Verb.BUY_BOX),
    *(Purchase(verb, key) for verb in Verb if verb is not Verb.HEAL for key in ITEMS),
    *(Purchase(Verb.TRANSFER, *pair) for pair in product(TRAIT_KEYS, repeat=2)),
]


@st.composite
def traits(draw, key):
    kind, level = ITEMS[key].kind, draw(st.sampled_from([1, 2, 4, 5, 10]))
    return trait(
        key,
        level,
        draw(st.integers(0, level)),
        plus=kind in BONDS and draw(st.booleans()),
        minus=kind in BONDS and draw(st.booleans()),
        provisional=kind is Kind.CONNECTION and draw(st.booleans()),
        destroyed=kind is Kind.SKILL and draw(st.booleans()),
    )


@st.composite
def sheets(draw):
    keys = draw(st.lists(st.sampled_from(TRAIT_KEYS), min_size=3, unique=True))
    return aya(
        *(draw(traits(key)) for key in keys),
        outlines=[draw(st.sampled_from(["clerk", "manager", "temp"])), "at_home"],
        xp=draw(st.integers(0, 70)),
        life=draw(st.integers(0, 20)),
    )
