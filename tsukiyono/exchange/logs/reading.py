"""The log in the order in which it happened: from its start, or on either side of one line."""

from dataclasses import dataclass
from itertools import islice

from django.db.models import QuerySet

from campaigns.journal import log
from campaigns.models import Entry, Tab
from tsukiyono.exchange.logs.selection import Selection

PAGE_SIZE = 200
LEAD_IN = 20  # The lines before one that was asked for.


@dataclass(frozen=True)
class Passage:
    lines: list[log.LogLine]  # Oldest first.
    has_earlier: bool
    has_later: bool


def from_the_start(selection: Selection) -> Passage:
    lines, has_later = _take(selection, _entries(selection), PAGE_SIZE)
    return Passage(lines, False, has_later)


def after(selection: Selection, entry: Entry) -> Passage:
    later = _entries(selection).filter(number__gt=entry.number)
    lines, has_later = _take(selection, later, PAGE_SIZE)
    return Passage(lines, True, has_later)


def before(selection: Selection, entry: Entry) -> Passage:
    earlier = _entries(selection).filter(number__lt=entry.number).reverse()
    lines, has_earlier = _take(selection, earlier, PAGE_SIZE)
    return Passage(lines[::-1], has_earlier, True)


def around(selection: Selection, entry: Entry) -> Passage:
    entries = selection.entries if entry.tab == Tab.RECORDS else _entries(selection)
    earlier, later = (
        entries.filter(number__lt=entry.number),
        entries.filter(number__gte=entry.number),
    )
    lead_in, has_earlier = _take(selection, earlier.reverse(), LEAD_IN)
    rest, has_later = _take(selection, later, PAGE_SIZE - LEAD_IN)
    return Passage([*lead_in[::-1], *rest], has_earlier, has_later)


def _entries(selection: Selection) -> QuerySet[Entry]:
    """Housekeeping would break up the story, so it has to be asked for."""
    return selection.entries if selection.tabs else selection.entries.exclude(tab=Tab.RECORDS)


def _take(
    selection: Selection, entries: QuerySet[Entry], most: int
) -> tuple[list[log.LogLine], bool]:
    """The first lines, and whether there are more."""
    lines = list(islice(selection.lines(entries), most + 1))
    return lines[:most], len(lines) > most
