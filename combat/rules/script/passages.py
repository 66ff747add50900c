"""Prose: putting wrapped lines together, and cutting it to what the message window holds."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from statistics import median_low

from campaigns.rules.ruby import RUBY

WINDOW = 240  # In columns: 120 Japanese characters, or three lines on a desktop's stage.
WINDOW_LINES = 4
_NARROWEST = 40  # Nobody wraps their text at less.
_RAGGED = 12
_ENDS = tuple('。．.！？!?…‥」』）)］]】》”"♪―—：:')

_BARE_RUBY = re.compile(rf"{RUBY}|((?<![々一-鿿])[々一-鿿]{{1,20}}《[ぁ-ゖー]{{1,50}}》)")
# Where to cut, the best first: after a sentence, after a clause, after a word, or anywhere.
_CUTS = (
    re.compile(rf'{RUBY}|(?P<cut>[。！？]+(?![。！？」』）])\s*|[.!?]["”]?\s+|\n)'),
    re.compile(rf"{RUBY}|(?P<cut>[、，」』]|[,;:]\s)"),
    re.compile(rf"{RUBY}|(?P<cut>\s+)"),
    re.compile(rf"(?P<cut>{RUBY}|.)"),
)


def width(text: str) -> int:
    """In columns, near enough: a Japanese character takes two, and three bytes."""
    return (len(text) + len(text.encode(errors="replace"))) // 2


def ends_a_sentence(line: str) -> bool:
    return line.endswith(_ENDS)


class Wrapping:
    """Tells a line that the writer's editor broke from one that the writer ended."""

    def __init__(self, lines: Sequence[str]) -> None:
        broken = (a for a, b in pairwise(lines) if b.strip() and not ends_a_sentence(a))
        widths = [each for each in map(width, broken) if each >= _NARROWEST]
        margin = median_low(widths or [0])
        near = sum(abs(each - margin) <= _RAGGED for each in widths)
        is_wrapped = near >= max(3, len(widths) * 0.7)
        self._full = range(margin - 2, margin + _RAGGED) if is_wrapped else range(0)

    def runs_on(self, line: str, following: str) -> bool:
        if width(line) in self._full or line.endswith(("、", "，", ",")):
            return True
        if ends_a_sentence(line) or width(line) < _NARROWEST:
            return False
        return bool(self._full) or not following.lstrip()[:1].isupper()


def seam(line: str, following: str) -> str:
    """What a wrap took from between them."""
    return " " if line[-1:].isascii() and following[:1].isascii() else ""


def with_ruby(text: str) -> str:
    """Gives 漢字《かんじ》 the bar that the rest of the product wants before it."""
    if "《" not in text:
        return text
    return _BARE_RUBY.sub(lambda found: f"｜{found[1]}" if found[1] else found[0], text)


def pieces(text: str) -> list[str]:
    """Each fits the window, and ends with a sentence if it can."""
    if _fits(text):
        return [text] if text else []
    found, piece = [], ""
    for part in _parts(text, 0):
        if not _fits(piece + part):
            found.append(piece)
            piece = ""
        piece += part
    return list(filter(None, map(str.strip, [*found, piece])))


def _fits(text: str) -> bool:
    return width(text) <= WINDOW and text.rstrip().count("\n") < WINDOW_LINES


def _parts(text: str, level: int) -> Iterator[str]:
    if level == len(_CUTS) or _fits(text):
        yield text
        return
    cuts = [found.end() for found in _CUTS[level].finditer(text) if found["cut"]]
    for start, end in pairwise([0, *cuts, len(text)]):
        yield from _parts(text[start:end], level + 1)
