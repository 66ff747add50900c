"""Someone whom the party has met comes back in another scenario."""

from combat.models import Npc, NpcSkill, Scenario
from combat.scenarios import commands as scenarios
from combat.table.commands import game_sessions, staging
from tests.buttons import accepted, reads, refusal, words
from tests.combat.memory.meeting import everywhere, met, rest
from tests.combat.play import adjust, npc_skill, tonight
from tests.standing_art import give_art
from tests.wording import worded


def test_someone_brought_back_is_mended_and_stays_the_same_person(cast):
    cast.start_middle()
    door = tonight(cast, Npc, "Door")
    give_art(cast.gm, door, "calm")
    cast.gm.do(scenarios.edit, door, description="Steel.")
    cast.gm.do(scenarios.edit, door.skills.get(name="Alarm"), clue="Never won")
    adjust(cast, door.key, destroyed={npc_skill(cast, "Door", "Lock")})
    rest(cast)
    sequel = cast.gm.do(scenarios.add, Scenario, name="Sequel")

    accepted(cast.gm.submit("scenario-bring-back", sequel.key, person=door.key, phase="climax"))

    back = sequel.npcs.get()
    assert (back.description, back.notes, back.art) == ("Steel.", "secret door notes", door.art)
    assert (back.phase, back.yields.count()) == ("climax", 0)
    skills = back.skills.values_list("name", "clue", "destroyed", "revealed")
    assert list(skills) == [("Lock", "", False, False), ("Alarm", "Never won", False, False)]
    assert "Door" not in reads(cast.gm, "option", ("scenario-bring-back", sequel.key))
    again = cast.gm.press(
        "met-bring-back", door.key, person=door.key, scenario=sequel.key, phase="middle"
    )
    assert refusal(again) == worded("already_in_the_scenario", name="Door")

    cast.gm.do(scenarios.edit, back, name="Gate")
    cast.gm.do(game_sessions.start, sequel, [])
    assert met(cast)["Door"].sessions == [1]
    cast.gm.do(staging.enter, cast.npc("Gate"))
    assert met(cast)["Gate"].sessions == [1, 2]


def test_someone_brought_back_tonight_waits_in_the_wings_and_can_be_kept(cast):
    cast.start_middle()
    thug = cast.npc("Thug")
    rest(cast)
    cast.gm.do(game_sessions.start, None, [])
    copy, before = cast.table_row.scenario, everywhere(cast, cast.owner)

    assert cast.gm.submit("met-bring-back", thug).headers["HX-Refresh"]

    assert "No scenario is without Thug" in cast.gm.page("met-bring-back", thug).text
    assert not cast.table.figures[cast.npc("Thug")].is_known
    assert words(cast.owner.page("met", thug), ".encounters b") == "Session 1: The heist"
    assert everywhere(cast, cast.owner).count("Thug") == before.count("Thug")
    cast.gm.press("scenario-keep", copy.key)
    kept = Scenario.objects.filter(prepared=True).last().npcs.get()
    assert kept.who == Npc.objects.get(key=thug).who
    assert NpcSkill.objects.get(npc=kept).name == "Fist"
