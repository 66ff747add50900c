"""The place in a script, as the script is edited around it."""

import pytest

from combat.rules.script.places import Kind, Move, Place, coming, progress
from combat.rules.script.reading import read
from combat.rules.script.skeleton import bare_cues, deeds_of


def text_of(sketch):
    """Capitals are cues, and small letters their steps. A cue with ! waits aside."""
    marks = {"!": "@when party down"}
    lines = (marks.get(each, f"# {each}" if each.isupper() else f"{each}.") for each in sketch)
    return "\n\n".join(lines)


def next_after(moves, sketch, edited):
    skeleton = tuple(bare_cues(read(text_of(sketch))))
    made = [Move.at(skeleton, Place(cue, step), kind) for kind, cue, step in moves]
    skeleton = tuple(bare_cues(cues := read(text_of(edited))))
    place = coming(skeleton, progress(skeleton, made[::-1]), lambda condition: False)
    return place and deeds_of(cues[place.cue])[place.step].text[0]


@pytest.mark.parametrize(
    ("edited", "expected"),
    [
        ("AaBbcdCe", "d"),
        ("XxyAaBbcdCe", "d"),  # A cue before it,
        ("BxyAaBbcdCe", "d"),  # even one with its title.
        ("AaBxybcdCe", "d"),
        ("AaBbcxdCe", "x"),
        ("AaBbxdCe", "d"),  # The step just played is reworded,
        ("AaBbdCe", "d"),  # or removed.
        ("AaBbcxCe", "x"),
        ("AaBbxyCe", "y"),
        ("AaBbcCe", "e"),
        ("AaXbcdCe", "d"),
        ("AaCe", "e"),
        ("Aa", None),
    ],
)
def test_an_edit_keeps_the_place(edited, expected):
    moves = [(Kind.PLAYED, 0, 0), (Kind.PLAYED, 1, 0), (Kind.PLAYED, 1, 1)]
    assert next_after(moves, "AaBbcdCe", edited) == expected


def test_steps_that_are_alike_are_told_apart():
    assert next_after([(Kind.PLAYED, 0, 2)], "Aabac", "Aabac") == "c"


def test_cues_aside_nest_and_return():
    sketch = "AabB!cdC!eDf"
    moves = [(Kind.PLAYED, 0, 0), (Kind.PLAYED, 1, 0), (Kind.JUMPED, 2, 0), (Kind.PLAYED, 2, 0)]
    moves += [(Kind.SKIPPED, 1, 1), (Kind.PLAYED, 0, 1)]
    places = [next_after(moves[:count], sketch, sketch) for count in range(7)]
    assert "".join(places) == "abdedbf"
