"""A replay's trailer and handouts have no words that its table was not shown."""

import pytest

from campaigns.journal.acts import Act
from campaigns.media.uploads import Media
from combat.models import Handout
from combat.replay.papers import still_standing
from combat.scenarios import commands as scenarios
from combat.stage.atmosphere.commands import add_upload
from combat.stage.handouts import commands as handouts
from tests.combat.replay.watching import Replay
from tsukiyono.hosting.forgetting import forget


@pytest.mark.parametrize(
    ("then", "now", "left"),
    [
        ("One.\n\n  Two", "One.\n\n  Two", "One.\n\n  Two"),
        ("One. Two.", "One. New! Two. Newer", "One. Two."),
        ("One. By Alice.\n\nTwo", "One. By A.\n\nTwo", "One. Two"),
        ("「切符だ。」乾かない。", "「切符だ。」犯人は車掌！乾かない。", "「切符だ。」乾かない。"),
        ("22時\n23時", "22時\n1時\n23時", "22時\n23時"),
        ("", "New", ""),
        ("Old", "", ""),
    ],
)
def test_a_sentence_stays_if_it_stood_then_and_stands_now(then, now, left):
    assert still_standing(then, now) == left


@pytest.mark.thorough
def test_what_is_written_after_the_end_stays_out_even_once_the_journal_forgets(cast):
    cast.start()
    copy = cast.table_row.scenario
    cast.gm.do(scenarios.add, Handout, scenario=copy, name="Ticket", text="A slip.")
    ticket = Handout.objects.get(name="Ticket")
    cast.gm.do(handouts.show, ticket)
    cast.gm.do(Act.update, ticket, text="It is wet. Ask Alice.")
    cast.gm.do(Act.update, copy, summary="A tram runs.")
    cast.end()
    picture = cast.gm.do(add_upload, Media(b"pixels", "image/webp", "Map"), "picture")
    cast.gm.do(Act.update, ticket, name="Hush ticket", text="It is wet. Hush.", picture=picture)
    cast.gm.do(Act.update, ticket, text="It is wet. Hush. Hush again.")
    cast.gm.do(Act.update, copy, summary="A tram runs. Hush.")
    cast.confirm("aya", "ren")
    cast.start()
    forget()

    replay = Replay(cast.owner)

    assert replay.at("Untitled").handout.select_one(".text").get_text() == "It is wet."
    assert replay.at("A tram runs.")
    assert [each for each in ("Hush", "Alice", "Ticket", picture.key) if each in replay.sent] == []


def test_a_title_that_was_cut_short_after_the_end_shows_only_what_is_left(cast):
    cast.start()
    cast.gm.do(scenarios.add, Handout, scenario=cast.table_row.scenario, name="Alice's Letter")
    letter = Handout.objects.get(name="Alice's Letter")
    cast.gm.do(handouts.show, letter)
    cast.end()
    cast.gm.do(Act.update, letter, name="Letter")

    replay = Replay(cast.owner)

    assert replay.at("Letter").handout.h2.get_text() == "Letter"
    assert "Alice" not in replay.sent
