import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaigns.journal.log import MOST_RESENT, PAGE_SIZE, last_number
from campaigns.models import Entry, Tab
from tests.cast import Browser, problem, soup
from tsukiyono.starter.founding import create_campaign

AWKWARD = "<img src=x>&amp;{who}{0}%s{{x}}🌙𠮷\"'"


def write(cast, count, audience="everyone"):
    said = [{"code": "turn_began", "values": {"turn": 1}, "audience": audience}]
    common = {"campaign": cast.campaign, "author": cast.gm.member, "tab": Tab.MAIN, "events": said}
    first = last_number(cast.campaign) + 1
    entries = Entry.objects.bulk_create(
        Entry(number=first + n, revision=first + n, **common) for n in range(count)
    )
    return [entry.key for entry in entries]


def keys(page):
    return [line["data-line"] for line in page.select("[data-line]")]


def pages(browser, name, attribute):
    """Every page of lines, by following "Show earlier lines"."""
    page = browser.page(name)
    yield keys(page)
    while older := page.select_one(f"[{attribute}*='/before/']"):
        page = soup(browser.get(older[attribute]))
        yield keys(page)


@pytest.mark.parametrize("beyond", [0, 1])
def test_paging_gives_each_visible_line_once_in_full_pages(cast, beyond):
    Entry.objects.all().delete()
    write(cast, 3, "gms")
    visible = write(cast, PAGE_SIZE - 7 + beyond)
    write(cast, PAGE_SIZE * 2 + 5, "gms")
    visible += write(cast, PAGE_SIZE + 7)

    log = list(pages(cast.owner, "table", "hx-get"))
    journal = list(pages(cast.owner, "journal", "href"))

    assert list(map(len, log)) == [PAGE_SIZE, PAGE_SIZE] + [1] * beyond
    assert [key for page in reversed(log) for key in page] == visible
    assert [key for page in journal for key in page] == visible[::-1]


def test_new_lines_do_not_shift_an_older_page(cast):
    lines = write(cast, PAGE_SIZE * 2)
    older = cast.owner.page("table").select_one(".older button")["hx-get"]

    write(cast, 5)

    assert keys(soup(cast.owner.get(older))) == lines[:PAGE_SIZE]


def test_a_longer_log_costs_no_more_queries(cast):
    def cost():
        with CaptureQueriesContext(connection) as queries:
            assert len(keys(cast.owner.page("table"))) == PAGE_SIZE
        return len(queries)

    write(cast, PAGE_SIZE + 1)
    cost()
    short = cost()
    write(cast, 1000)

    assert cost() == short


def test_a_line_of_another_campaign_opens_nothing(cast):
    outsider = Browser(create_campaign(cast.owner.member.user, "Other", "en", starter=False))
    *_, newest = write(cast, 3)

    assert keys(outsider.page("log-older", newest)) == []
    assert outsider.get(outsider.url("journal-older", newest)).status_code == 404


def test_after_a_long_absence_the_newest_lines_come_with_a_way_to_the_rest(live, cast):
    page = cast.owner.page("table")
    lines = write(cast, MOST_RESENT + 1)

    socket = live.attach(cast.owner, page)

    (log,) = (frame["log"] for frame in socket.frames if "log" in frame and frame["tab"] == "main")
    assert len(socket.lines) == MOST_RESENT
    assert lines[-1] in socket.lines[-1]
    assert cast.owner.url("log-older", lines[1]) in log


def test_users_text_stays_text_on_pages_in_pushes_and_in_refusals(live, cast):
    cast.start_middle()
    socket = live.open(cast.other)

    cast.owner.submit("member-edit", cast.owner.member.key, name=AWKWARD)
    socket.news()
    cast.owner.submit("sheet-part", "aya", "name", name=AWKWARD)
    cast.owner.submit("sheet-damage", "aya", damage=1, reason=AWKWARD)
    cast.gm.submit("campaign-name", name=AWKWARD)

    assert problem(cast.other.press("take-character", "aya")).endswith(f"taken {AWKWARD}.")
    assert "🌙𠮷" in socket.shown()[1][-1]
    assert "<img src=x>" not in str(socket.frames)
    for name, *args in (["table"], ["journal"], ["members"], ["characters"], ["sheet", "aya"]):
        page = cast.other.page(name, *args)
        assert AWKWARD in page.main.get_text()
        assert page.select("img[src=x]") == []
    assert cast.other.page("journal").select_one(".reason").get_text() == AWKWARD
