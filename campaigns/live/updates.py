"""Works out what each socket is missing, from the database alone."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from django.core.exceptions import PermissionDenied
from django.http import Http404
from django.template.loader import render_to_string
from django.utils import translation

from campaigns import memos
from campaigns.database.locks import locked
from campaigns.journal import log
from campaigns.journal.tabs import tab_pages
from campaigns.live.regions import Capture, Pace, pace_of
from campaigns.models import Campaign, Entry, Member
from campaigns.rules.audiences import Viewer
from campaigns.seats.models import sitters

Frame = dict[str, Any]


@dataclass(eq=False)
class Watcher:
    """What one socket asked for, and what it has been sent."""

    user_id: int
    viewer: Viewer
    language: str
    regions: Sequence[str]
    log_since: Mapping[str, str] | None  # Each tab's oldest line on its page. None: it has no log.
    sent: dict[str, int] = field(default_factory=dict)
    cursor: int | None = None
    memo: memos.Memo | None = None
    steps: int = 0
    names: dict[str, str] = field(default_factory=dict)  # The members', which head the log's lines.


def updates(campaign_id: int, watchers: Sequence[Watcher]) -> dict[Watcher, list[Frame]]:
    """The frames for each watcher. One that has lost its right to watch is left out."""
    campaign = Campaign.objects.filter(pk=campaign_id, deleted_at=None).first()
    if campaign is None:
        return {}
    with locked(campaign):
        moment = _Moment(campaign, watchers)
    return {watcher: list(moment.frames(watcher)) for watcher in moment.watchers}


class _Moment:
    """Reads in the lock, when it is made. Renders later."""

    def __init__(self, campaign: Campaign, watchers: Sequence[Watcher]) -> None:
        self.number, head = memos.journal_head(campaign.pk)
        self.memo = memos.find_or_begin(campaign.pk, head)
        self.steps = self.memo.steps
        self.capture = Capture(campaign, self.memo)
        if "members" not in self.memo.states:
            self.memo.states["sitters"] = sitters(campaign.pk)
            self.memo.states["members"] = list(Member.objects.filter(campaign=campaign))
        self.names = {member.key: member.name for member in self.memo.states["members"]}
        viewers = {user: member.viewer for user, member in self.memo.states["sitters"].items()}
        self.watchers = [
            w for w in watchers if viewers.get(w.user_id) == w.viewer and self._load(w)
        ]
        readers = [w for w in self.watchers if w.log_since is not None]
        self.pages = {
            w: tab_pages(campaign, w.viewer, w.log_since)
            for w in readers
            if w.cursor is None or not w.names.items() <= self.names.items()
        }
        cursor = min((w.cursor for w in readers if w.cursor is not None), default=self.number)
        # Ordered here: told to order by number, SQLite would walk the whole journal by it.
        changed = log.table_log(campaign).filter(revision__gt=cursor).order_by()
        self.entries = sorted(changed, key=lambda e: e.number) if cursor < self.number else []
        self._lines: dict[tuple[object, ...], str] = {}

    def _stale_regions(self, watcher: Watcher) -> Sequence[str]:
        if watcher.memo is not self.memo:
            return watcher.regions
        moved = (Pace.ANYTHING, Pace.SCENES) if watcher.steps != self.steps else (Pace.ANYTHING,)
        return [address for address in watcher.regions if pace_of(address) in moved]

    def _load(self, watcher: Watcher) -> bool:
        try:
            for address in self._stale_regions(watcher):
                self.capture.load(address, watcher.viewer)
        except (PermissionDenied, Http404):
            return False
        return True

    def frames(self, watcher: Watcher) -> Iterator[Frame]:
        with translation.override(watcher.language):
            yield from self._regions(watcher)
            if watcher.log_since is not None:
                yield from self._log(watcher)
        watcher.cursor, watcher.names = self.number, self.names
        watcher.memo, watcher.steps = self.memo, self.steps

    def _regions(self, watcher: Watcher) -> Iterator[Frame]:
        # Only what changed in this viewer's eyes is sent, so a secret change sends nothing.
        for address in self._stale_regions(watcher):
            html = self.capture.render(address, watcher.viewer)
            if watcher.sent.get(address) != hash(html):
                watcher.sent[address] = hash(html)
                yield {"region": address, "html": html}

    def _log(self, watcher: Watcher) -> Iterator[Frame]:
        if watcher.cursor is None or watcher in self.pages:
            for each in self.pages[watcher]:
                context = {"page": each.page, "campaign": self.capture.campaign}
                lines = render_to_string("campaigns/log_page.html", context)
                yield {"log": lines, "tab": each.tab, "read_to": each.read_to}
            return
        for entry in self.entries:
            if entry.revision > watcher.cursor and (html := self._line(entry, watcher)):
                is_new = entry.number > watcher.cursor
                yield {"line": entry.key, "tab": entry.tab, "html": html, "new": is_new}

    def _line(self, entry: Entry, watcher: Watcher) -> str | None:
        line = log.line_for(entry, watcher.viewer)
        if line is None:
            return None
        view = (repr(line), watcher.language)
        if view not in self._lines:
            context = {"line": line, "campaign": self.capture.campaign}
            self._lines[view] = render_to_string("campaigns/log_line.html", context)
        return self._lines[view]
