"""The table's log by tabs, and how far each member has read it."""

from collections.abc import Mapping
from dataclasses import dataclass

from campaigns.database.locks import writing
from campaigns.journal import log
from campaigns.models import Campaign, Entry, Member, ReadMark, Tab
from campaigns.rules.audiences import Viewer


@dataclass(frozen=True)
class TabPage:
    tab: Tab
    page: log.Page
    read_to: str  # The key of the last line read. Empty if all on the page are unread.


def tab_pages(
    campaign: Campaign, viewer: Viewer, since: Mapping[str, str] | None = None
) -> list[TabPage]:
    """`since` has the oldest line that a page shows in each tab."""
    marks = ReadMark.objects.filter(member__campaign=campaign, member__key=viewer.member)
    read = dict(marks.values_list("tab", "line__key"))
    entries = log.journal(campaign)
    return [
        TabPage(
            tab,
            log.page(entries.filter(tab=tab), viewer, since=(since or {}).get(tab, "")),
            read.get(tab, ""),
        )
        for tab in log.tabs_for(viewer)
    ]


def mark_read(member: Member, key: str) -> None:
    with writing():
        line = Entry.objects.filter(campaign=member.campaign_id, key=key).first()
        if line and not member.read_marks.filter(tab=line.tab, line__number__gte=line.number):
            ReadMark.objects.update_or_create(member=member, tab=line.tab, defaults={"line": line})
