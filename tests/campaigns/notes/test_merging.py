import random
import re

import pytest

from campaigns.rules.merging import Clash, merge

MERGES = {
    "two sentences of a paragraph": (
        "湖は静かだ。車庫は暗い。",
        "湖はとても静かだ。車庫は暗い。",
        "湖は静かだ。車庫は明るい。",
        "湖はとても静かだ。車庫は明るい。",
    ),
    "two words of a sentence": (
        "ハル婆は車庫で切符を拾った。",
        "フミは車庫で切符を拾った。",
        "ハル婆は車庫で日誌を拾った。",
        "フミは車庫で日誌を拾った。",
    ),
    "English": ("Haru hid a key.", "Fumi hid a key.", "Haru hid a map.", "Fumi hid a map."),
    "neighbouring lines": ("鍵\n縄", "古い鍵\n縄", "鍵\n長い縄", "古い鍵\n長い縄"),
    "a line each at the end": ("鍵", "鍵\n縄", "鍵\n灯", "鍵\n縄\n灯"),
    "a section each": ("鍵", "鍵\n\n縄", "鍵\n\n灯", "鍵\n\n縄\n\n灯"),
    "a sentence each at the end": ("雨。", "雨。夜。", "雨。霧。", "雨。夜。霧。"),
    "an item each in a list": (
        "持ち物：鍵",
        "持ち物：鍵、縄",
        "持ち物：鍵、灯",
        "持ち物：鍵、縄、灯",
    ),
    "an empty note": ("", "縄", "灯", "縄\n灯"),
    "a deletion": ("雨。夜。霧。", "夜。霧。", "雨。夜。濃い霧。", "夜。濃い霧。"),
    "an edit of what was deleted": (
        "鍵\n縄は倉にある。",
        "鍵",
        "鍵\n縄は蔵にある。",
        "鍵\n縄は蔵にある。",
    ),
    "a retry": ("鍵", "鍵\n縄", "鍵\n縄", "鍵\n縄"),
    "a retry with more": ("鍵", "鍵\n縄", "鍵\n縄\n灯", "鍵\n縄\n灯"),
    "a retry after another's": ("鍵", "鍵\n傘\n縄", "鍵\n縄\n灯", "鍵\n傘\n縄\n灯"),
}


@pytest.mark.parametrize("case", MERGES)
def test_edits_that_do_not_clash_are_merged(case):
    *sides, expected = MERGES[case]
    assert merge(*sides) == (expected, [])


@pytest.mark.parametrize(
    ("base", "theirs", "mine"),
    [
        ("集合は18時。", "集合は19時。", "集合は20時。"),
        ("残り ", "残り 12", "残り 34"),
        ("係 👩", "係 👩‍🚒", "係 👩🏽"),
    ],
)
def test_both_sides_of_a_clash_are_kept_whole(base, theirs, mine):
    merged = merge(*(f"雨。\n{side}\n夜。" for side in (base, theirs, mine)))
    assert merged == (f"雨。\n{theirs}\n{mine}\n夜。", [Clash(theirs, mine)])


def test_a_clash_too_long_to_look_into_keeps_both():
    base, theirs, mine = (f"{'あ。' * 2_000}{end}" for end in ("鍵", "縄", "灯"))
    assert re.sub("[あ。\n]", "", merge(base, theirs, mine).text) == "縄灯"


FILLERS = [
    "湖",
    "は",
    "ハル",
    "の",
    "𠮷",
    "🌙",
    "、",
    "。",
    "。",
    "\n",
    "\n\n",
    " ",
    "　",
    "「",
    "」",
]


def edited(chance, base, mark):
    """Each new word is unique, so that it can be looked for."""
    pieces = list(base)
    for number in range(chance.randint(0, 4)):
        at = chance.randint(0, len(pieces))
        new = [f"{mark}{number}x", *chance.choices(FILLERS, k=chance.randint(0, 2))]
        pieces[at : at + chance.choice([0, 0, 1, 5])] = chance.choice([new, new, []])
    return "".join(pieces)


@pytest.mark.parametrize("seed", range(4))
def test_no_merge_loses_a_new_word_or_one_that_both_kept(seed):
    chance = random.Random(seed)
    for _ in range(250):
        pieces = [
            chance.choice([f"o{n}x", *FILLERS[n % 3 :: 3]]) for n in range(chance.randrange(40))
        ]
        base, theirs, mine = (
            "".join(pieces),
            edited(chance, pieces, "t"),
            edited(chance, pieces, "m"),
        )
        words = [set(re.findall(r"[otm]\d+x", text)) for text in (base, theirs, mine)]
        text = merge(base, theirs, mine).text
        wanted = (words[1] | words[2]) - words[0] | words[1] & words[2]
        assert wanted <= set(re.findall(r"[otm]\d+x", text)) <= words[1] | words[2]
        assert merge(base, base, mine) == merge(base, mine, base) == (mine, [])
        assert merge(base, mine, mine) == (mine, [])
