"""Searches the lines as their reader sees them, so that a hit cannot betray hidden text."""

from collections.abc import Iterable
from dataclasses import dataclass

from django.http import Http404

from campaigns import log
from combat.chat.values import fold
from tsukiyono.logs.selection import Selection
from tsukiyono.logs.text import sentences

# One request reads this many lines at most. Only the reader's own count, or where it stopped would
# tell how many are hidden.
STRETCH = 10_000


@dataclass(frozen=True)
class Results:
    lines: list[log.Line]  # Newest first.
    stopped_at: log.Line | None = None  # The next page begins before it.

    @property
    def is_full(self) -> bool:
        return len(self.lines) == log.PAGE_SIZE


def search(selection: Selection, query: str = "", before: str = "") -> Results:
    """The newest lines that hold every word, whatever their case and width."""
    entries = selection.entries.reverse()
    if before:
        entries = entries.filter(number__lt=_number_of(selection, before))
    return _first_page(selection.lines(entries), fold(query).split())


def _number_of(selection: Selection, key: str) -> int:
    entry = log.journal(selection.campaign).filter(key=key).first()
    if entry is None or log.line_for(entry, selection.viewer) is None:
        raise Http404
    return entry.number


def _first_page(lines: Iterable[log.Line], words: list[str]) -> Results:
    hits: list[log.Line] = []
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


def _holds(line: log.Line, words: list[str]) -> bool:
    if not words:
        return True
    speaker = line.speaker.name if line.speaker else ""
    text = fold("\n".join([speaker, line.author, line.whispered_to, *sentences(line)]))
    return all(word in text for word in words)
