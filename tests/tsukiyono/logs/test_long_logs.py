import re

import pytest

from campaigns.journal import log
from campaigns.journal.log import last_number
from campaigns.models import Entry
from tests.cast import soup
from tests.tsukiyono.logs.files import FORMATS, export
from tsukiyono.exchange.logs.search import search
from tsukiyono.exchange.logs.selection import Selection

LINES = 20_000


def chatter(cast):
    """Every tenth line is whispered. Gives the numbers of the others."""
    first, author = last_number(cast.campaign) + 1, cast.owner.member

    def entry(index):
        whispered = index % 10 == 9
        audience = "parties" if whispered else "everyone"
        events = {"spoke": {"name": "Aya"}, "said": {"text": f"第{index}行 🌙"}}
        return Entry(
            campaign=cast.campaign,
            author=author,
            reader=cast.gm.member if whispered else None,
            number=first + index,
            revision=first + index,
            tab="chatter",
            events=[{"code": c, "values": v, "audience": audience} for c, v in events.items()],
        )

    Entry.objects.bulk_create(map(entry, range(LINES)))
    return [index for index in range(LINES) if index % 10 != 9]


def numbers(text):
    return [int(each) for each in re.findall(r"第(\d+)行 🌙", text)]


def paged(selection, query=""):
    pages = [search(selection, query)]
    while pages[-1].stopped_at:
        pages.append(search(selection, query, pages[-1].stopped_at.key))
    return numbers(" ".join(line.events[0].values["text"] for each in pages for line in each.lines))


@pytest.mark.thorough
def test_paging_is_exact_the_page_is_small_and_the_export_is_whole(cast, monkeypatch):
    visible, reader = chatter(cast), cast.other

    newest = reader.get(reader.url("journal"))
    second = reader.get(soup(newest).select_one("a[rel=next]")["href"])
    assert numbers(newest.text + second.text) == visible[::-1][: 2 * log.PAGE_SIZE]
    assert len(newest.content) < 50_000

    monkeypatch.setattr(log, "PAGE_SIZE", 450)  # It divides the lines: the last page is just full.
    selection = Selection(cast.campaign, reader.member.viewer, tabs=["chatter"])
    assert paged(selection) == visible[::-1]
    assert paged(selection, "００行") == list(range(100, LINES, 100))[::-1]

    for shape in FORMATS:
        assert numbers(export(reader, shape).text) == visible
