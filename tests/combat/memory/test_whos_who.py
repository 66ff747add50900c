"""The who's who fills itself from what the party saw, and from nothing else."""

from urllib.parse import urlsplit

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaigns.models import Entry
from combat.chat.amending import delete
from combat.chat.commands import say
from combat.memory.whos_who.people import whos_who
from combat.models import Npc, Scenario, Tie
from combat.rules.actions import Phase
from combat.rules.checks import SIDES
from combat.scenarios import commands as scenarios
from combat.stage.atmosphere.commands import set_mood
from combat.table.commands import game_sessions, staging
from tests.buttons import reads, words
from tests.cast import soup
from tests.combat.memory.meeting import PAGE, everywhere, met, rest
from tests.combat.play import WIN, adjust, check, flag, start_climax, step_back, tonight
from tests.combat.script import prompting
from tests.standing_art import give_art
from tsukiyono.hosting.forgetting import forget


def play_another(cast, *names, **values):
    scenario = cast.gm.do(scenarios.add, Scenario, name=f"Sequel {Scenario.objects.count()}")
    for name in names:
        cast.gm.do(scenarios.add, Npc, scenario=scenario, name=name, **values)
    cast.gm.do(game_sessions.start, scenario, [])
    for name in names:
        cast.gm.do(say, "Evening", speaker=cast.npc(name))
    cast.end()


def test_an_entry_says_where_they_met_and_what_came_of_it_and_links_to_those_lines(cast):
    cast.start()
    cast.gm.do(set_mood, title="The alley")
    cast.gm.do(staging.change_phase, Phase.MIDDLE, on=[cast.npc("Thug"), cast.npc("Door")])
    cast.gm.do(set_mood, title="The roof")
    cast.gm.do(scenarios.edit, tonight(cast, Npc, "Thug").skills.get(), clue="He is paid.")
    check(cast, "aya", "negotiate", cast.npc("Thug"), WIN)
    rest(cast)
    cast.start()
    forget()

    page = cast.spectator.page("met", met(cast)["Thug"].key)

    assert words(page, ".deed > span, .prize .text") == (
        "Session 1: The heist The alley Fist He is paid. "
        "Secret diary secret diary clue Talked round"
    )
    codes = ["came_on", "clue", "flag_won", "gone"]
    for link, code in zip(page.select(".to-log"), codes, strict=True):
        place = urlsplit(cast.spectator.get(link["href"]).url)
        assert soup(cast.spectator.get(place.path)).select(f"#{place.fragment} .e-{code}")


def test_the_persuaded_are_told_from_the_defeated_and_an_undo_takes_either_back(cast):
    boss = start_climax(cast)
    cast.gm.do(staging.set_flag, flag(cast, "Secret diary"), held=True)
    check(cast, "aya", "persuade", boss, (SIDES, 3))
    assert met(cast)["Secret boss"].latest.outcome.label == "Persuaded"

    step_back(cast, 2)
    assert met(cast)["Secret boss"].latest.outcome is None

    adjust(cast, boss, destroyed={each.key for each in cast.table.figures[boss].skills})
    assert met(cast)["Secret boss"].latest.outcome.label == "Defeated"


def test_a_flag_that_was_given_by_hand_is_not_put_down_to_whoever_yields_it(cast):
    cast.start_middle()
    cast.gm.do(staging.set_flag, flag(cast, "Secret diary"), held=True)

    assert met(cast)["Thug"].latest.prizes == []


def test_only_what_is_said_in_public_and_stands_is_a_meeting(cast):
    cast.start()
    boss = cast.npc("Secret boss")
    cast.gm.do(say, "Psst", speaker=boss, to=cast.owner.member)
    cast.gm.do(say, "Psst", speaker=boss, tab="gm")
    cast.gm.do(say, "Psst", speaker=boss, tab="chatter")
    cast.gm.do(say, "S1D6", speaker=boss)
    cast.gm.do(say, "A namesake", name="Secret boss")
    cast.gm.do(say, "Oops", speaker=boss)
    cast.gm.do(delete, Entry.objects.last())
    assert met(cast) == {}
    assert cast.gm.get(cast.gm.url("met", boss)).status_code == 404

    cast.gm.do(say, "Behold", speaker=boss)
    assert met(cast)["Secret boss"].latest.line == Entry.objects.last().key


def test_a_cues_cast_is_met_in_that_scene_until_the_step_is_taken_back(cast):
    prompting.begin(cast, "# The veranda\n@backdrop lake\n@cast Haru\n\nRain falls.")
    cast.gm.do(
        scenarios.add, Npc, scenario=cast.table_row.scenario, name="Haru", description="Old."
    )
    assert met(cast) == {}

    prompting.press(cast)
    setting = met(cast)["Haru"].latest.setting
    assert (setting.title, setting.backdrop) == ("The veranda", "lake")
    assert reads(cast.owner, ".met li p, .places p", ("shelf",)) == "Haru Old. The veranda"

    prompting.press(cast, "[hx-post*='/moves/']")
    assert met(cast) == {}
    assert reads(cast.owner, ".met li, .places li", ("shelf",)) == ""


def test_a_line_of_the_first_release_names_its_speaker_by_name_alone(cast):
    cast.start()
    for who, name in ((cast.gm, "Thug"), (cast.owner, "Secret boss")):
        who.do(say, "Oi")
        entry = Entry.objects.last()
        entry.events[0]["values"] = {"name": name}
        entry.save()

    assert list(met(cast)) == ["Thug"]


def test_nothing_that_the_players_have_not_seen_is_anywhere(cast):
    cast.start()
    thug, door = tonight(cast, Npc, "Thug"), tonight(cast, Npc, "Door")
    art = give_art(cast.gm, thug, "calm", "unmasked")
    cast.gm.do(scenarios.edit, thug, description="Burly.")
    cast.gm.do(say, "Oi", speaker=thug.key)
    cast.gm.do(scenarios.edit, thug, name="Secret mole", description="A secret spy.")
    cast.gm.do(scenarios.edit, thug, art=thug.art[::-1], colour="#123456")
    cast.gm.do(staging.enter, door.key)
    cast.end()
    cast.gm.do(scenarios.edit, door, description="It hid a secret stair.")
    forget()

    text = everywhere(cast, cast.owner)

    assert "Burly." in text
    assert art["calm"] in text
    hidden = ["Secret mole", "secret spy", "secret stair", "Secret boss", "door notes", "lock clue"]
    assert [each for each in [*hidden, art["unmasked"], "#123456"] if each in text] == []
    for query in ("mole", "spy", "notes"):
        assert not soup(cast.owner.get(cast.owner.url("memory-look-up"), {"q": query})).details


def test_copies_of_one_npc_are_one_person_whatever_becomes_of_the_original(cast):
    cast.start_middle()
    rest(cast)
    original = Npc.objects.get(scenario__prepared=True, name="Thug")
    cast.gm.do(scenarios.edit, original, name="Reformed thug")
    cast.start()
    cast.gm.do(staging.enter, cast.npc("Reformed thug"))
    cast.gm.do(scenarios.duplicate_npc, tonight(cast, Npc, "Reformed thug"))
    cast.gm.do(staging.enter, cast.npc("Reformed thug 2"))
    cast.gm.submit("scenario-delete", "heist")

    people = met(cast)

    assert {name: each.sessions for name, each in people.items()} == {
        "Reformed thug": [1, 2],
        "Reformed thug 2": [2],
        "Door": [1],
    }
    page = cast.owner.page("met", people["Reformed thug"].keys[1])
    assert "Then known as Thug" in page.text


@pytest.mark.parametrize(("figure", "entries"), [("", 2), ("granny", 1)])
def test_namesakes_of_two_scenarios_are_one_only_if_they_were_given_one_look(cast, figure, entries):
    play_another(cast, "Haru", silhouette=figure)
    play_another(cast, "ＨＡＲＵ", silhouette=figure)

    assert len(whos_who(cast.campaign)) == entries


def test_a_lead_stands_apart_until_it_speaks(cast):
    cast.start_middle()
    cast.gm.do(scenarios.edit, tonight(cast, Npc, "Thug"), passive=False)
    assert reads(cast.owner, ".likeness h2", PAGE) == "Thug"
    assert reads(cast.owner, ".things b", PAGE) == "Door"

    cast.gm.do(say, "Knock first", speaker=cast.npc("Door"))
    assert reads(cast.owner, ".likeness h2", PAGE) == "Door Thug"


def test_a_connection_links_by_its_name_or_by_the_gms_word(cast):
    play_another(cast, "ｄｏｃｔｏｒ")
    doctor = met(cast)["ｄｏｃｔｏｒ"].key

    def links():
        sheets = [cast.other.page("sheet", pc).select("#known a") for pc in ("aya", "ren")]
        assert all(a["href"] == cast.other.url("met", doctor) for each in sheets for a in each)
        return reads(cast.other, ".bond > *", ("met", doctor)), *map(len, sheets)

    assert links() == ("Connection: Doctor Aya", 1, 0)
    cast.gm.submit("met-link", doctor, connections=["cat"])
    assert links() == ("Connection: Cat Ren", 0, 1)
    cast.gm.submit("met-link", doctor, connections=["doctor"])
    assert links() == ("Connection: Doctor Aya", 1, 0)
    assert not Tie.objects.exists()


def test_its_queries_do_not_grow_with_the_campaign(cast):
    def queries():
        with CaptureQueriesContext(connection) as made:
            cast.owner.page(*PAGE)
            cast.owner.get(cast.owner.url("memory-look-up"), {"q": "a"})
        return len(made)

    cast.start_middle()
    check(cast, "aya", "skirmish", cast.npc("Thug"), WIN)
    rest(cast)
    at_first = queries()
    for _ in range(3):
        play_another(cast, "Doctor", "Cat", "Nurse")

    assert queries() <= at_first
