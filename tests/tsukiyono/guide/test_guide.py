"""How to play, the glossary and the rules page agree with each other, and with the rules."""

import re

import pytest
from bs4 import BeautifulSoup
from django.utils import translation

from tests.buttons import texts
from tests.cast import soup
from tests.machine import ROOT
from tsukiyono.guide.glossary import GLOSSARY
from tsukiyono.guide.rulebook import rulebook


def keys_on(page):
    return {each["data-term"] for each in page.select("[data-term]")}


@pytest.mark.parametrize("language", ["en", "ja"])
def test_every_link_to_a_rule_reaches_a_heading(cast, language):
    reader = cast.owner
    rules, glossary, lessons = (
        soup(reader.get(reader.url(name), headers={"accept-language": language}))
        for name in ("campaign-rules", "glossary", "how-to-play")
    )
    headings = [f"#{each['id']}" for each in rules.select(".prose :is(h2, h3)")]
    targets = {reader.url("campaign-rules") + each for each in headings}

    assert rules.html["lang"] == language
    assert len(targets) == len(headings)
    assert [each["href"] for each in rules.select("#contents a")] == headings
    assert texts(rules, "#contents a") == texts(rules, ".prose :is(h2, h3)")
    assert len(glossary.select("section")) == len(GLOSSARY)
    for each in (*glossary.select("section"), *lessons.select(".lessons > li")):
        assert each.a["href"] in targets


def test_both_languages_have_the_same_anchors_on_the_same_sections():
    def outline(language):
        contents = rulebook(language).contents
        return [(each.anchor, [sub.anchor for sub in each.subsections]) for each in contents]

    assert outline("ja") == outline("en")
    assert '<h3 id="destroyed-skills">破壊されたスキル</h3>' in rulebook("ja").html


@pytest.mark.parametrize("language", ["en", "ja"])
def test_a_term_takes_a_sentence_or_two(language):
    with translation.override(language):
        sentences = {len(re.findall("[.。]", term.meaning)) for term in GLOSSARY.values()}

    assert sentences <= {1, 2}


def test_every_key_that_a_template_spells_is_in_the_glossary():
    spelled = re.compile(r'(?:data-term=|explain |(?:explained|what_is)[:(])"(\w+)"')
    sources = (each.read_text("utf-8") for each in (ROOT / "templates").rglob("*.html"))
    keys = {key for source in sources for key in spelled.findall(source)}

    assert "count" in keys
    assert keys <= set(GLOSSARY)


def test_every_term_can_be_reached_and_no_page_carries_a_meaning(cast):
    cast.start_middle()
    player = cast.owner
    pages = [
        player.page("table"),
        player.page("sheet", "aya"),
        player.page("trait-roll", "aya"),
        player.details("aya"),
    ]
    shown = set().union(*map(keys_on, pages))
    related = {key for each in shown for key in GLOSSARY[each].related}

    assert {"count", "turn", "ap", "check", "bets", "raises", "job", "home", "life"} <= shown
    assert shown | related == set(GLOSSARY)
    for page in pages:
        assert not page.select(":is(button, a, label, summary) [data-term]")
        assert not any(term.meaning in page.get_text() for term in GLOSSARY.values())
    for page in pages[:2]:
        assert page.select(f".top .menu a[href='{player.url('how-to-play')}']")


def test_the_pictures_tell_the_story_that_their_captions_do(cast):
    page = cast.owner.page("how-to-play")

    assert texts(page, ".counting .now", " ") == ["Chizuru 10", "Mio 9"]
    assert "Chizuru 8" in texts(page, ".counting li", " ")
    assert texts(page, ".meeting .versus") == ["Failure", "Success", "Success"]
    assert texts(page, ".meeting .total b") == ["6", "7", "10", "7", "9", "5"]
    assert "AP 7 → 3" in texts(page, ".between .caption")
    *added, total = (int(each.lstrip("= ").replace("−", "-")) for each in texts(page, ".sum b"))
    assert sum(added) == total == 16
    assert texts(page, ".gamble .level") == ["4", "3"]
    assert texts(page, ".fates .seal") == ["＋", "−"]
    assert texts(page, ".road > p", " ") == ["Rank-up Chief Dispatcher", "Rank-down Night Runner"]


@pytest.mark.thorough
def test_a_downloaded_book_has_plain_words_for_terms(cast):
    book = b"".join(cast.owner.get(cast.owner.url("book")).streaming_content).decode()

    assert "<dt>Life</dt>" in book
    assert "data-term" not in book


@pytest.mark.parametrize(("language", "ours"), [("en", "house ruling"), ("ja", "ハウスルール")])
def test_each_tag_in_the_rules_names_its_source(language, ours):
    page = BeautifulSoup(rulebook(language).html, "html.parser")
    notes = {note["id"]: note.extract().text for note in page.select("[popover]")}
    sources = {tag.extract().text: notes[tag["popovertarget"]] for tag in page.select("button")}

    assert set(sources) == {"[R]", "[W]", "[H]"}
    assert ours in sources["[H]"]
    assert not [tag for tag in sources if tag in page.text]
