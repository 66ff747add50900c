"""Cuts a diary entry into lines that fit the message window of a phone."""

import re
from collections.abc import Iterator
from unicodedata import east_asian_width

from campaigns.rules.ruby import RUBY

WIDTH = 100  # In half-width letters.

_CLOSING = r"[。、！？!?…」』）]*"  # No piece begins with one of these.
# Ruby, a word or an address, or else one letter with whatever is joined to it.
_ATOM = re.compile(
    rf"(?:{RUBY}|[!-{{}}~]+|.(?:[\u0300-\u036f\u3099\u309a\ufe0f\U0001f3fb-\U0001f3ff]|\u200d.)*)"
    rf"{_CLOSING}\s*",
    re.DOTALL,
)
_BREAKS = (re.compile(r"(?:[。！？][」』）]*\s*|[.!?]\S?\s+|\n\s*)\Z"), re.compile(r"[、,;]\s*\Z"))


def pieces(text: str) -> list[str]:
    """Each ends with a sentence if it can, or else with a clause. A blank line always ends one."""
    paragraphs = re.split(r"\n\s*\n", text)
    cut = (piece.strip() for each in paragraphs for piece in _cut(_ATOM.findall(each)))
    return list(filter(None, cut))


def _cut(atoms: list[str]) -> Iterator[str]:
    while atoms:
        end = max(_fitting(atoms), 1)
        if end < len(atoms):
            ends = (n for mark in _BREAKS for n in range(end, 0, -1) if mark.search(atoms[n - 1]))
            end = next(ends, end)
        yield "".join(atoms[:end])
        atoms = atoms[end:]


def _fitting(atoms: list[str]) -> int:
    width = 0
    for count, atom in enumerate(atoms):
        width += sum(2 if east_asian_width(letter) in "WFA" else 1 for letter in atom)
        if width > WIDTH:
            return count
    return len(atoms)
