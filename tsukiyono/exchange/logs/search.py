"""Searches the lines as their reader sees them, so that a hit cannot betray hidden text."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import partial

from campaigns.journal import log
from combat.chat.values import fold
from combat.stage.shelf.contents import Shelf
from tsukiyono.exchange.logs.selection import Selection
from tsukiyono.exchange.logs.text import sentences

# One request reads this many lines at most. Only the reader's own count, or where it stopped would
# tell how many are hidden.
STRETCH = 10_000


@dataclass(frozen=True)
class Results:
    lines: list[log.LogLine]  # Newest first.
    stopped_at: log.LogLine | None = None  # The next page begins before it.
    shelves: tuple[Shelf, ...] = ()  # With only what matches, and on the first page alone.

    @property
    def is_full(self) -> bool:
        return len(self.lines) == log.PAGE_SIZE


def search(selection: Selection, query: str = "", before: str = "") -> Results:
    """The newest lines that hold every word, whatever their case and width."""
    entries, words = selection.entries.reverse(), fold(query).split()
    if before:
        entries = entries.filter(number__lt=selection.entry(before).number)
    results = _first_page(selection.lines(entries), words)
    if before or not words:
        return results
    shelves = (each.only(partial(_all_in, words)) for each in selection.shelves().values())
    return replace(results, shelves=tuple(filter(None, shelves))[::-1])


def _first_page(lines: Iterable[log.LogLine], words: list[str]) -> Results:
    hits: list[log.LogLine] = []
    previous = None
    for read, line in enumerate(lines):
        if read == STRETCH:
            return Results(hits, previous)
        if _holds(line, words):
            if len(hits) == log.PAGE_SIZE:
                return Results(hits, previous)
            hits.append(line)
        previous = line
    return Results(hits)


def _holds(line: log.LogLine, words: list[str]) -> bool:
    if not words:
        return True
    speaker = line.speaker.name if line.speaker else ""
    return _all_in(words, speaker, line.author, line.whispered_to, *sentences(line))


def _all_in(words: list[str], *texts: str) -> bool:
    text = fold("\n".join(texts))
    return all(word in text for word in words)
