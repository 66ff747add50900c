"""A small catalogue, and short ways to write sheets and expect refusals."""

from contextlib import contextmanager
from dataclasses import replace

import pytest

from campaigns.rules.outcomes import Refusal
from sheets.rules.catalogue import Catalogue, Condition, Item, Kind, Outline, OutlineKind, Route
from sheets.rules.intersession import preview
from sheets.rules.moves import Rulings
from sheets.rules.sheet import Element, Position, Sheet, Trait

JOB, HOME = OutlineKind.JOB, OutlineKind.HOME
ITEMS = {
    item.key: item
    for item in (
        Item("wit", "Wit", Kind.ABILITY),
        Item("driving", "Driving", Kind.SKILL),
        *(Item(key, key.title(), Kind.COMMUNITY) for key in ("office", "board", "band", "family")),
        Item("doctor", "Doctor", Kind.CONNECTION, cost=6),
        Item("to_aya", "Aya", Kind.CONNECTION, pc="aya"),
        Item("to_ren", "Ren", Kind.CONNECTION, pc="ren"),
        Item("camera", "Camera", Kind.ELEMENT, cost=3, bonus=2),
        Item("foresight", "Foresight", Kind.ELEMENT, cost=8, power=True),
        Item("moon_box", "Moon box", Kind.BOX),
    )
}
OUTLINES = {
    outline.key: outline
    for outline in (
        Outline(
            "clerk",
            "Clerk",
            JOB,
            {"office": 2},
            down=Route("temp"),
            up=Route("manager", (Condition(ITEMS["office"], 4),)),
            changes=(Route("musician", (Condition(ITEMS["band"], 1), Condition())),),
        ),
        Outline("manager", "Manager", JOB, {"office": 3, "board": 1}, down=Route("clerk")),
        Outline("musician", "Musician", JOB, {"band": 2}),
        Outline("temp", "Temp", JOB),
        Outline("at_home", "At home", HOME, {"family": 1}, down=Route("sofa")),
        Outline("sofa", "Sofa", HOME, {"band": 1}),
    )
}
CATALOGUE = Catalogue(ITEMS, OUTLINES)


def trait(key, level=1, current=None, **flags):
    return Trait(ITEMS[key], level, level if current is None else current, **flags)


def aya(*traits, outlines=(), elements=(), **values):
    held = (OUTLINES[key] for key in outlines)
    return Sheet(
        "aya",
        "Aya",
        abilities={"wit": 2},
        traits={each.key: each for each in traits},
        elements={key: Element(ITEMS[key]) for key in elements},
        positions={outline.kind: Position(outline.key, outline.grants) for outline in held},
        **values,
    )


def resting(*traits, **values):
    """A sheet with its intersession open."""
    return aya(*traits, in_intersession=True, **values)


def retiring(*keys):
    def retire(entries):
        return {key: replace(entry, retired=key in keys) for key, entry in entries.items()}

    return Catalogue(retire(ITEMS), retire(OUTLINES))


def look(sheet, *basket, catalogue=CATALOGUE, chosen=(), **rulings):
    return preview(sheet, catalogue, basket, chosen, Rulings(**rulings))


@contextmanager
def refused(code):
    with pytest.raises(Refusal) as caught:
        yield
    assert caught.value.code == code
