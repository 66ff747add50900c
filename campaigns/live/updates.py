"""Works out what each socket is missing, from one snapshot of the database."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property

from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import Http404
from django.template.loader import render_to_string
from django.utils import translation

from campaigns.database.readings import Memory, reading, snapshot, watched
from campaigns.database.statements import prepared
from campaigns.journal import cards, log
from campaigns.journal.tabs import tab_pages
from campaigns.live.beats import Director, beats_of, recalled
from campaigns.live.frames import Frame, frame, line_frame, region_frame
from campaigns.live.parts import Html, Press
from campaigns.live.regions import parts_of
from campaigns.models import Campaign, Entry
from campaigns.rules.audiences import Viewer
from campaigns.seats.models import sitters


@dataclass(eq=False)
class Watcher:
    """What one socket asked for, and what it has been sent."""

    user_id: int
    viewer: Viewer
    press: Press
    regions: Sequence[str]
    log_since: Mapping[str, str] | None  # Each tab's oldest line on its page. None: it has no log.
    director: Director | None = None
    sent: dict[str, dict[str, Html]] = field(default_factory=dict)
    cursor: int | None = None
    names: dict[str, str] = field(default_factory=dict)  # The members', which head the log's lines.
    running: cards.Card | None = None  # The latest scene at its cursor, if that is known.

    def watch(self, regions: Sequence[str]) -> Frame:
        self.regions = regions
        self.sent = {each: parts for each, parts in self.sent.items() if each in regions}
        return frame(watching=regions)


def updates(
    campaign_id: int, memory: Memory, watchers: Sequence[Watcher]
) -> tuple[int, dict[Watcher, list[Frame]]]:
    """The campaign's edition, and the frames for each watcher that still has the right to watch."""
    frames: dict[Watcher, list[Frame]] = {}
    with snapshot(), watched(campaign_id, memory) as moment:
        news, viewers = _News(moment.campaign, watchers), _viewers(moment.campaign)
        allowed = [each for each in watchers if viewers.get(each.user_id) == each.viewer]
        for language in {each.press.language for each in allowed}:
            with translation.override(language):
                frames |= news.for_all(each for each in allowed if each.press.language == language)
        moment.forget_the_rest()
    return moment.campaign.edition, frames


@reading
def _viewers(campaign: Campaign) -> dict[int, Viewer]:
    return {user: member.viewer for user, member in sitters(campaign).items()}


@prepared
def _revised_since(campaign: int, number: int) -> QuerySet[Entry]:
    # Told to order by number, SQLite would walk the whole journal by it.
    return log.table_log(campaign).filter(revision__gt=number).order_by()


class _News:
    def __init__(self, campaign: Campaign, watchers: Sequence[Watcher]) -> None:
        self.campaign, self.watchers = campaign, watchers
        self.number, self.names = log.last_number(campaign), log.member_names(campaign)
        self._staged: dict[tuple[Press, int | None], list[Frame]] = {}

    @cached_property
    def entries(self) -> list[Entry]:
        cursor = min(each.cursor for each in self.watchers if each.cursor is not None)
        return sorted(_revised_since(self.campaign.pk, cursor), key=lambda entry: entry.number)

    @cached_property
    def scenes(self) -> tuple[cards.Cards, cards.Card | None]:
        furthest_back = min(
            (each for each in self.watchers if each.cursor is not None),
            key=lambda each: (each.cursor, each.running is None),
        )
        return cards.follow(self.campaign, self.entries, furthest_back.running)

    def for_all(self, watchers: Iterable[Watcher]) -> Iterator[tuple[Watcher, list[Frame]]]:
        for watcher in watchers:
            with suppress(PermissionDenied, Http404):
                yield watcher, [*self._regions(watcher), *self._beats(watcher), *self._log(watcher)]
                watcher.cursor, watcher.names = self.number, self.names

    def _regions(self, watcher: Watcher) -> Iterator[Frame]:
        # Only what changed in this viewer's eyes is sent, so a secret change sends nothing.
        for address in watcher.regions:
            parts = parts_of(self.campaign, address, watcher.viewer, watcher.press)
            sent, watcher.sent[address] = watcher.sent.get(address, {}), parts
            if parts is not sent and (new := [p for p in parts.items() if sent.get(p[0]) != p[1]]):
                yield region_frame(address, *new)

    def _beats(self, watcher: Watcher) -> list[Frame]:
        if watcher.director is None:
            return []
        if (alike := (watcher.press, watcher.cursor)) not in self._staged:
            self._staged[alike] = list(self._stage(watcher.director, *alike))
        return self._staged[alike]

    def _stage(self, director: Director, press: Press, cursor: int | None) -> Iterator[Frame]:
        if cursor is None:
            yield frame(recalled=recalled(self.campaign, director, press))
            return
        for entry in (each for each in self.entries if each.revision > cursor):
            is_new = entry.number > cursor
            beats = beats_of(self.campaign, entry, director, press, is_new=is_new)
            if beats or (beats is not None and not is_new):
                yield frame(beats=beats, of=entry.key, new=is_new)

    def _log(self, watcher: Watcher) -> Iterator[Frame]:
        if watcher.log_since is None:
            return
        if watcher.cursor is None or not watcher.names.items() <= self.names.items():
            watcher.running = None
            for each in tab_pages(self.campaign, watcher.viewer, watcher.log_since):
                context = {"page": each.page, "campaign": self.campaign}
                lines = render_to_string("campaigns/journal/log_page.html", context)
                yield frame(log=lines, tab=each.tab, read_to=each.read_to)
            return
        on_cards, watcher.running = self.scenes
        frames: dict[str, Frame] = {}
        for entry in (each for each in self.entries if each.revision > watcher.cursor):
            if card := on_cards.get(entry.key):
                key, html = card.anchor, watcher.press.html("log_card.html", "card", {"card": card})
            elif line := log.line_for(entry, watcher.viewer):
                key, html = line.key, watcher.press.html("log_line.html", "line", {"line": line})
            elif entry.is_withdrawn and entry.number <= watcher.cursor:
                key, html = entry.key, Html("")
            else:
                continue
            frames.pop(key, None)  # A card is sent once, in the place of its latest step.
            is_new = entry.number > watcher.cursor
            frames[key] = line_frame(line=key, tab=entry.tab, html=html, new=is_new)
        yield from frames.values()
