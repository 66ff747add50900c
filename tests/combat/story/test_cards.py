import random

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaigns.journal import cards, log
from campaigns.journal.tabs import mark_read
from campaigns.models import Entry, Tab
from campaigns.rules.dice import scripted
from campaigns.rules.outcomes import why_not
from combat.chat.commands import say
from combat.table.commands import rolls, scenes, undo
from tests.buttons import texts, words
from tests.cast import Browser, soup
from tests.combat.play import LOSE, WIN, adjust, check, declare, roll, step_back
from tests.sockets import live_parts
from tests.tsukiyono.archive.files import exported, imported


def break_the_lock(cast):
    skill = next(each for each in cast.table.figures[cast.npc("Door")].intact)
    cast.gm.do(scenes.destroy, cast.scene, skill.key)


def story(page):
    """Each card's heading, and each thing said, in order."""
    return texts(page, ".log :is(summary, .e-said)")


def test_a_scene_is_one_card_that_follows_its_latest_step(live, cast):
    cast.start_middle()
    socket = live.open(cast.other)

    def seen():
        page = cast.other.page("table")
        assert socket.shown()[1] == live_parts(page)[1]
        return story(page)

    declare(cast, "aya", "investigate", cast.npc("Door"))
    assert seen() == ["Aya → Door Investigate"]
    cast.owner.do(say, "Let me see")
    assert seen() == ["Aya → Door Investigate", "Let me see"]
    cast.other.do(scenes.join, cast.scene, "ren")
    roll(cast, 2, 5)
    assert seen() == ["Let me see", "Aya → Door Investigate 4–5"]
    cast.other.do(scenes.support, cast.scene, 0, "ren", scripted(9))
    assert len([each for each in socket.news() if "line" in each]) == 1
    break_the_lock(cast)
    assert seen() == ["Let me see", "Aya → Door Investigate Success 11–5"]

    card = cast.spectator.page("table").select_one(".played")
    assert [die.get_text() for die in card.select("details:not([open]) .die")] == list("2599")
    assert words(card, "details .e-accompanied") == "Ren comes along."
    assert words(card, ".scene-card > .e-skill_destroyed").startswith("The inquiry gets to")
    assert "secret lock clue" in words(card, ".scene-card > .e-clue")

    cast.gm.do(undo.reopen_check, cast.scene)
    assert seen() == ["Let me see", "Aya → Door Investigate 11–5"]
    cast.gm.do(scenes.edit_scene, cast.scene, target_die=8)
    assert seen() == ["Let me see", "Aya → Door Investigate 11–8"]
    cast.gm.do(scenes.cancel, cast.scene)
    assert seen() == ["Let me see", "Aya → Door Investigate"]

    page = cast.other.page("table")
    assert words(page, ".note .e-check_reopened").startswith("The GM reopened the check")
    assert [p["class"] for p in page.select(".scene-card > p")] == [["e-scene_cancelled"]]
    assert page.select("details .struck.e-clue")


def test_a_step_goes_to_the_scene_that_stood_then_in_an_archive_too(middle):
    check(middle, "aya", "investigate", middle.npc("Door"), WIN)
    break_the_lock(middle)
    declare(middle, "ren", "skirmish", middle.npc("Thug"))
    step_back(middle, 2)
    break_the_lock(middle)
    step_back(middle)
    copy = imported(exported(middle.gm.member))

    for reader in (middle.gm, Browser(copy)):
        abandoned, resumed = reader.page("table").select(".played")
        assert words(abandoned, "summary") == "Ren → Thug Skirmish Undone"
        assert len(resumed.select(".struck.e-skill_destroyed")) == 2
        assert words(resumed, "summary") == "Aya → Door Investigate Success 10–3"


def test_a_long_talk_in_a_scene_leaves_one_whole_card_on_every_page(middle):
    declare(middle, "aya", "investigate", middle.npc("Door"))
    talk = [f"Line {number}" for number in range(log.PAGE_SIZE + 5)]
    for each in talk:
        middle.owner.do(say, each)
    roll(middle, *WIN)
    whole = [*talk, "Aya → Door Investigate Success 10–3"]

    table = middle.other.page("table")
    earlier = soup(middle.other.get(table.select_one("#log-main .older button")["hx-get"]))
    assert not earlier.select(".played")
    assert words(earlier, ".e-said").split()[-1] == "6"
    assert story(table) == whole[7:]
    assert story(middle.other.page("read")) == whole
    assert story(middle.other.page("journal")) == whole[:6:-1]

    found = soup(middle.other.get(middle.other.url("journal"), {"q": "investigate"}))
    assert story(found) == whole[-1:]
    assert found.select("details[open] .die")
    address, anchor = found.select_one(".played .context")["href"].split("#")
    assert soup(middle.other.get(address)).select(f"#{anchor}.played")


def test_a_read_mark_stays_where_it_was_when_its_card_moves_on(middle):
    middle.owner.do(say, "Before")
    declare(middle, "aya", "investigate", middle.npc("Door"))
    before, declared = Entry.objects.filter(tab=Tab.MAIN).reverse()[:2][::-1]
    mark_read((middle.other.member, declared.key))
    assert middle.other.page("table").select_one("#log-main")["data-read-to"] == declared.key

    middle.owner.do(say, "Meanwhile")
    roll(middle, *WIN)

    assert middle.other.page("table").select_one("#log-main")["data-read-to"] == before.key


def test_a_roll_in_the_middle_of_a_scene_has_a_card_of_its_own(middle):
    thug = middle.npc("Thug")
    declare(middle, "aya", "investigate", thug)
    middle.gm.do(rolls.roll_for_npc, thug, 2, 15, dice=scripted(1, 2, 3))
    roll(middle, 10, 1)

    page = middle.spectator.page("table")
    assert story(page)[0] == "Thug Trait roll Failure 8 < 15"
    assert story(page)[1].startswith("Aya → Thug Investigate Success")
    assert words(page, ".scene-card > .grade") == "Aya Critical! Thug Fumble!"


def test_a_turn_that_begins_as_a_scene_ends_is_outside_its_card(middle):
    adjust(middle, middle.npc("Thug"), ap=0)
    declare(middle, "ren", "pass")
    adjust(middle, "aya", ap=2)
    check(middle, "aya", "investigate", middle.npc("Door"), WIN)
    break_the_lock(middle)

    page = middle.owner.page("table")
    assert words(page, ".played > .e-turn_began") == "Turn 2 begins."
    assert words(page, ".note .e-acted") == "Ren: End turn"


def test_following_a_scene_reads_nothing_more(middle):
    def follow(running, since):
        revised = list(log.table_log(middle.campaign).filter(revision__gt=since))
        with CaptureQueriesContext(connection) as queries:
            found, running = cards.follow(middle.campaign, revised, running)
        assert len(queries) == 0
        assert found[revised[-1].key] == running
        return running, revised[-1].number

    since = log.last_number(middle.campaign)
    declare(middle, "aya", "investigate", middle.npc("Door"))
    running, since = follow(None, since)
    roll(middle, *LOSE)

    assert len(follow(running, since)[0].steps) == 3


@pytest.mark.parametrize("seed", range(2))
def test_pushed_cards_equal_those_of_a_fresh_page_through_play_and_undo(live, cast, seed):
    cast.start_middle()
    chance, socket, thug = random.Random(seed), live.open(cast.spectator), cast.npc("Thug")
    moves = [
        lambda: declare(cast, cast.table.due[0].key if cast.table.due else "", "skirmish", thug),
        lambda: roll(cast, *chance.choice((WIN, LOSE))),
        lambda: cast.gm.do(scenes.cancel, cast.scene),
        lambda: cast.gm.do(undo.reopen_check, cast.scene),
        lambda: step_back(cast, chance.randint(1, min(3, len(steps) - 1))) if steps[1:] else None,
        lambda: cast.owner.do(say, "Hm"),
    ]
    for _ in range(40):
        steps = undo.steps(cast.campaign)
        why_not(chance.choices(moves, [5, 4, 2, 1, 2, 1])[0])
        if chance.random() < 0.6:
            socket.news()

    page = cast.spectator.page("table")
    pushed, fresh = socket.shown()[1], live_parts(page)[1]
    assert pushed[-len(fresh) :] == fresh
    assert len(page.select(".played")) > 2
    assert not page.select(".line:not(.played) :is(.e-declared, .e-check_rolled, .e-resolved)")


@pytest.mark.thorough
def test_a_negative_total_does_not_run_into_the_scores_dash(middle):
    declare(middle, "aya", "investigate", middle.npc("Door"))
    middle.gm.do(scenes.edit_scene, middle.scene, target_bonus=-7)
    roll(middle, 2, 5)

    assert middle.other.page("table").select_one(".score").text == "4 vs -2"
