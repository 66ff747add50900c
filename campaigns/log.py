"""The journal as one reader may see it. Pages, pushes and exports all read it through here."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import datetime
from itertools import islice

from django.db.models import QuerySet

from campaigns.models import Campaign, Entry, Tab
from campaigns.rules.audiences import Audience, Viewer
from campaigns.rules.outcomes import Event

PAGE_SIZE = 50
MOST_RESENT = 300


@dataclass(frozen=True)
class Line:
    key: str
    at: datetime
    author: str
    events: tuple[Event, ...]
    reason: str
    secret: bool


@dataclass(frozen=True)
class Page:
    lines: list[Line]  # Oldest first.
    has_older: bool


def journal(campaign: Campaign) -> QuerySet[Entry]:
    return Entry.objects.filter(campaign=campaign).select_related("author", "reader")


def table_log(campaign: Campaign) -> QuerySet[Entry]:
    return journal(campaign).exclude(tab=Tab.RECORDS)


def line_for(entry: Entry, viewer: Viewer) -> Line | None:
    parties = [member.key for member in (entry.author, entry.reader) if member]
    seen = [each for each in entry.events if viewer.is_in(Audience(each["audience"]), parties)]
    if not seen:
        return None
    return Line(
        key=entry.key,
        at=entry.at,
        author=entry.author.name,
        events=tuple(Event(each["code"], each["values"]) for each in seen),
        reason=entry.reason,
        secret=any(each["audience"] != Audience.EVERYONE for each in seen),
    )


def lines_for(entries: Iterable[Entry], viewer: Viewer) -> Iterator[Line]:
    return filter(None, (line_for(entry, viewer) for entry in entries))


def page(entries: QuerySet[Entry], viewer: Viewer, *, before: str = "", since: str = "") -> Page:
    """The newest lines: those before one line, or enough to reach back to one."""
    if before:
        entries = entries.filter(number__lt=entries.filter(key=before).values("number")[:1])
    newest_first = lines_for(_backwards(entries), viewer)
    lines = list(islice(newest_first, PAGE_SIZE))
    if since and all(line.key != since for line in lines):
        for line in islice(newest_first, MOST_RESENT - PAGE_SIZE):
            lines.append(line)
            if line.key == since:
                break
    return Page(lines[::-1], has_older=next(newest_first, None) is not None)


def _backwards(entries: QuerySet[Entry]) -> Iterator[Entry]:
    batch = list(entries.reverse()[: PAGE_SIZE + 1])
    while batch:
        yield from batch
        batch = list(entries.filter(number__lt=batch[-1].number).reverse()[: PAGE_SIZE + 1])
