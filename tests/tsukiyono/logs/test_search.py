import pytest

from campaigns.models import Entry, GameSession
from combat.chat.amending import delete
from combat.chat.commands import say
from tests.cast import soup
from tests.tsukiyono.logs.files import said
from tsukiyono.exchange.logs import search


def look(who, **query):
    return soup(who.get(who.url("journal"), query))


def every_page(who, **query):
    pages = [look(who, **query)]
    while link := pages[-1].select_one("a[rel=next]"):
        pages.append(soup(who.get(link["href"])))
    return pages


def test_words_match_whatever_their_case_width_and_order(cast):
    lines = ["月夜のカフェで 🌙", "ＭＯＯＮ river", "𠮷田 <b>&", "100% a_b"]
    for text in lines:
        cast.owner.do(say, text, speaker="aya")
    queries = {"夜のｶﾌｪ": 0, "🌙": 0, " RIVER　moon ": 1, "aya 𠮷": 2, "<b>&": 2, "%": 3}

    for query, index in queries.items():
        assert said(look(cast.other, q=query)) == [lines[index]], query
    for query in ("moon 月", "&amp", "span", "said", "spoke"):
        assert "No line matches" in look(cast.other, q=query).get_text(), query


def test_the_games_lines_match_in_the_readers_language(cast):
    cast.start()

    assert look(cast.owner, q="session 1 begins").select(".e-game_session_started")
    assert not look(cast.owner, q="第1話").select(".line")
    cast.owner.cookies["django_language"] = "ja"
    assert look(cast.owner, q="第１話").select(".e-game_session_started")


def test_a_hit_never_betrays_hidden_text(readers, words):
    for reader, visible in readers.items():
        assert {word for word in words if look(reader, q=word).select(".line")} == visible


def test_a_deleted_line_is_not_found(cast):
    cast.owner.do(say, "regretted")
    cast.owner.do(delete, Entry.objects.last())

    assert not look(cast.owner, q="regretted").select(".line")


def test_filters_by_game_session_and_tab(cast):
    cast.owner.do(say, "before")
    cast.start()
    cast.owner.do(say, "during")
    cast.owner.do(say, "aside", tab="chatter")
    session = GameSession.objects.get().key

    assert said(look(cast.other, session=session)) == ["aside", "during"]
    assert said(look(cast.other, tabs="main")) == ["during", "before"]
    assert said(look(cast.other, session=session, tabs=["chatter", "info"])) == ["aside"]


@pytest.mark.parametrize(
    ("query", "cause"),
    [({"session": "none"}, "not been played"), ({"tabs": "gm"}, "gm"), ({"q": "x" * 201}, "200")],
)
def test_a_bad_search_says_why_and_keeps_the_words(cast, query, cause):
    query = {"q": "moon", **query}
    page = look(cast.owner, **query)

    assert cause in page.select_one(".error").get_text()
    assert page.select_one("[name=q]")["value"] == query["q"]


def test_a_hidden_line_is_no_place_to_page_from(cast):
    cast.gm.do(say, "plotted", tab="gm")

    for key in (Entry.objects.last().key, "nothing"):
        assert cast.owner.get(cast.owner.url("journal-older", key)).status_code == 404


def test_a_long_search_goes_on_where_it_stopped_and_counts_no_hidden_line(cast, monkeypatch):
    monkeypatch.setattr(search, "STRETCH", 3)
    for number in range(7):
        cast.owner.do(say, f"hay {number}" if number in (1, 2, 3) else f"needle {number}")
        cast.gm.do(say, "needle", tab="gm")
        cast.gm.do(say, "needle", to=cast.owner.member)

    pages = every_page(cast.other, q="needle", tabs="main")

    assert list(map(said, pages[:3])) == [["needle 6", "needle 5", "needle 4"], [], ["needle 0"]]
    assert pages[1].select_one("a[rel=next]").get_text() == "Search further back"
