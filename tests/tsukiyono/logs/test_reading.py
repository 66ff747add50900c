from campaigns.models import Entry
from combat.chat.commands import say
from tests.cast import soup
from tests.tsukiyono.logs.files import said
from tsukiyono.exchange.logs import reading


def follow(who, page, selector):
    return soup(who.get(page.select_one(selector)["href"]))


def walk(who, page, rel):
    pages = [page]
    while pages[-1].select(f"a[rel={rel}]"):
        pages.append(follow(who, pages[-1], f"a[rel={rel}]"))
    return pages


def talk(cast, count):
    for number in range(count):
        cast.owner.do(say, f"line {number}")
        cast.gm.do(say, "psst", to=cast.owner.member)
    return [f"line {number}" for number in range(count)]


def test_the_recap_leads_to_a_game_sessions_log_oldest_first(cast, monkeypatch):
    monkeypatch.setattr(reading, "PAGE_SIZE", 4)
    cast.owner.do(say, "before")
    cast.start()
    lines = talk(cast, 9)
    cast.end()
    cast.owner.do(say, "after")

    first = follow(cast.other, cast.other.page("recap"), ".links a[href*=session]")

    pages = walk(cast.other, first, "next")
    assert first.select_one(".line .e-game_session_started")
    assert [text for page in pages for text in said(page)] == lines
    back = walk(cast.other, pages[-1], "prev")
    assert [text for page in reversed(back) for text in said(page)] == lines


def test_a_search_result_leads_to_its_line_among_those_that_its_reader_may_see(cast, monkeypatch):
    monkeypatch.setattr(reading, "PAGE_SIZE", 4)
    monkeypatch.setattr(reading, "LEAD_IN", 2)
    lines = talk(cast, 9)
    results = soup(cast.other.get(cast.other.url("journal"), {"q": "line 5"}))

    page = follow(cast.other, results, "a.context")

    assert said(page) == lines[3:7]
    assert said(page.find(id=results.select_one("a.context")["href"].split("#")[1])) == ["line 5"]
    assert said(follow(cast.other, page, "a[rel=next]")) == lines[7:]
    assert said(follow(cast.other, page, "a[rel=prev]")) == lines[:3]


def test_a_hidden_line_is_no_place_to_read_from_and_a_record_is(cast):
    record = Entry.objects.filter(tab="records").last().key
    cast.gm.do(say, "plotted", tab="gm")

    assert cast.gm.page("read-around", record).find(id=f"line-{record}")
    for name in ("read-around", "read-before", "read-after"):
        assert cast.owner.get(cast.owner.url(name, Entry.objects.last().key)).status_code == 404
