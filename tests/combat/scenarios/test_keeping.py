"""Reaching a game session's copy of its scenario, and keeping what the table made of it."""

import pytest

from campaigns.models import GameSession
from combat.models import Flag, Handout, Npc, NpcSkill, Scenario
from combat.scenarios import commands as scenarios
from combat.stage.handouts import commands as handouts
from combat.table.commands import game_sessions, staging
from tests.buttons import accepted, find, reads, refusal, tap, words
from tests.combat.play import adjust, flag, heist, npc_skill, tonight
from tests.wording import worded


def outline(scenario):
    """All that is in it, play's state included."""

    def values(part):
        names = (*part.written(), *part.state)
        return {name: str(getattr(part, name)) for name in names if name != "prepared"}

    npcs = [
        (values(npc), [*map(values, npc.skills.all())], [str(y.flag) for y in npc.yields.all()])
        for npc in scenario.npcs.all()
    ]
    return npcs, [*map(values, (scenario, *scenario.flags.all(), *scenario.handouts.all()))]


def offered(cast, copy):
    return reads(cast.gm, "#keeping li b", ("scenario", copy.key))


def improvise(cast):
    """Adds a flag, an NPC who yields it and a handout, and plays with them."""
    copy = cast.table_row.scenario
    key = cast.gm.do(scenarios.add, Flag, scenario=copy, name="Key", clue="Brass.")
    dog = cast.gm.do(scenarios.add, Npc, [key], scenario=copy, name="Dog", persuaded_by=key)
    bark = cast.gm.do(scenarios.add, NpcSkill, npc=dog, name="Bark", clue="Loud.", melee=2)
    note = cast.gm.do(scenarios.add, Handout, scenario=copy, name="Note", text="Beware.")
    cast.gm.do(handouts.show_to, note, [cast.owner.member])
    cast.gm.do(handouts.put_away, note, away=True)
    cast.gm.do(staging.enter, dog.key)
    adjust(cast, dog.key, destroyed={bark.key})
    return copy, dog


def test_play_alone_leaves_nothing_to_keep(cast):
    cast.start_middle()
    copy = cast.table_row.scenario
    adjust(cast, cast.npc("Door"), destroyed={npc_skill(cast, "Door", "Lock")})
    cast.gm.do(staging.set_flag, flag(cast, "Secret diary"), held=True)
    cast.gm.do(handouts.show, copy.handouts.get())
    cast.gm.do(scenarios.remove, tonight(cast, Flag, "Secret diary"))
    cast.gm.do(scenarios.remove, heist().npcs.get(name="Door"))
    cast.gm.do(scenarios.edit, heist(), notes="Rewritten")

    assert "nothing left to keep" in reads(cast.gm, "#keeping", ("scenario", copy.key))


def test_an_npc_made_at_the_table_is_kept_fresh_with_its_flag_and_only_once(cast):
    cast.start_middle()
    copy, dog = improvise(cast)
    cast.end()
    link = cast.gm.page("recap").select(".links a")[-1]["href"]
    assert cast.gm.get(link).url == copy.get_absolute_url()
    assert cast.gm.page("scenarios").select_one("#plays a")["href"] == copy.get_absolute_url()
    assert offered(cast, copy) == "Key Dog Note"
    button = find(cast.gm, f"#keep-{dog.key}", ("scenario", copy.key))

    accepted(button.press())

    assert refusal(button.press()) == worded("already_done")
    assert offered(cast, copy) == "Note"
    kept, key = heist().npcs.get(name="Dog"), heist().flags.get(name="Key", held=False)
    assert (kept.persuaded_by, kept.yields.get().flag) == (key, key)
    assert kept.skills.values_list("melee", "destroyed", "revealed").get() == (2, False, False)

    cast.gm.do(scenarios.edit, dog, name="Wolf")
    tap(cast.gm, "#keep-all", ("scenario", copy.key))
    assert [npc.name for npc in heist().npcs.all()] == ["Door", "Thug", "Secret boss", "Wolf"]
    assert not heist().handouts.get(name="Note", put_away=False).is_out


@pytest.mark.parametrize("linked", [True, False], ids=["linked", "played before there were links"])
def test_only_what_the_table_changed_is_written_over_the_original(cast, linked):
    cast.start_middle()
    copy, door = cast.table_row.scenario, tonight(cast, Npc, "Door")
    for model in () if linked else (Flag, Npc, NpcSkill, Handout):
        model.objects.update(original=None)
    lock, alarm = door.skills.all()
    diary = tonight(cast, Flag, "Secret diary")
    cast.gm.do(scenarios.edit, door, [diary], name="Gate", notes="Rusty", passive=False)
    cast.gm.do(scenarios.edit, lock, name="Bolt")
    cast.gm.do(scenarios.remove, alarm)
    cast.gm.do(scenarios.add, NpcSkill, npc=door, name="Hinge")
    cast.gm.do(scenarios.edit, copy, notes="It ran long")
    cast.gm.do(scenarios.remove, tonight(cast, Npc, "Secret boss"))
    original = heist().npcs.get(name="Door")
    cast.gm.do(scenarios.edit, original, description="Written later")
    cast.gm.do(scenarios.add, NpcSkill, npc=original, name="Camera")

    preview = cast.gm.page("scenario", copy.key).find(id=f"offer-{door.key}")
    assert words(preview, "del") == "Door secret door notes on Secret address Lock Alarm"
    assert words(preview, "ins") == "Gate Rusty off Secret diary Bolt Hinge"
    accepted(cast.gm.press("scenario-keep", copy.key))

    original.refresh_from_db()
    assert (original.name, original.notes, original.description) == (
        "Gate",
        "Rusty",
        "Written later",
    )
    assert [skill.name for skill in original.skills.all()] == ["Bolt", "Camera", "Hinge"]
    assert original.yields.get().flag == heist().flags.get(name="Secret diary")
    assert (heist().notes, heist().npcs.count(), heist().flags.count()) == ("It ran long", 3, 2)
    assert offered(cast, copy) == ""


def test_keeping_again_writes_only_what_has_changed_since(cast):
    cast.start_middle()
    (copy, dog), door = improvise(cast), tonight(cast, Npc, "Door")
    cast.gm.do(scenarios.edit, door, name="Gate")
    accepted(cast.gm.press("scenario-keep", copy.key))
    kept = heist().npcs.get(name="Dog")
    cast.gm.do(scenarios.edit, kept, [], description="Polished", persuaded_by=None)
    cast.gm.do(scenarios.edit, kept.skills.get(), clue="Polished")
    assert offered(cast, copy) == ""

    cast.gm.do(scenarios.edit, dog, notes="Bites")
    cast.gm.do(scenarios.edit, door, name="Door")
    accepted(cast.gm.press("scenario-keep", copy.key))

    kept.refresh_from_db()
    assert (kept.notes, kept.description, kept.skills.get().clue) == ("Bites", *["Polished"] * 2)
    assert not kept.yields.exists()
    assert heist().npcs.first().name == "Door"
    cast.gm.do(scenarios.remove, kept)
    assert offered(cast, copy) == "Dog"


def test_an_improvised_game_session_is_kept_as_one_new_scenario(cast):
    cast.gm.do(game_sessions.start, None, [cast.character("aya")])
    cast.gm.do(staging.change_phase, cast.table.phase.following)
    copy, _dog = improvise(cast)
    button = find(cast.gm, "#keep-as-new", ("scenario", copy.key))

    accepted(button.press())

    assert refusal(button.press()) == worded("already_done")
    kept = Scenario.objects.exclude(key="heist").get(prepared=True)
    assert kept.name == str(GameSession.objects.get())
    fresh = cast.gm.do(scenarios.copy_scenario, copy, name=kept.name)
    assert outline(kept) == outline(fresh) != outline(copy)


def test_a_deleted_scenario_comes_back_whole_from_its_copy(cast):
    before = outline(heist())
    cast.start_middle()
    copy = cast.table_row.scenario
    cast.gm.do(staging.set_flag, flag(cast, "Secret diary"), held=True)
    cast.gm.submit("scenario-delete", "heist")

    tap(cast.gm, "#keep-as-new", ("scenario", copy.key))

    assert outline(Scenario.objects.get(prepared=True)) == before


def test_the_original_says_that_the_table_has_a_copy_for_as_long_as_it_has(cast):
    door = heist().npcs.first().key
    pages = [("scenario", "heist"), ("npc-edit", door), ("npc-skill-add", door)]
    pages += [("scenario-edit", "heist"), ("handout-add", "heist")]

    def links():
        return [[a["href"] for a in cast.gm.page(*p).select(".copy-in-play a")] for p in pages]

    cast.start()
    address = cast.table_row.scenario.get_absolute_url()
    assert links() == [[address]] * len(pages)
    assert cast.gm.page("scenarios").select_one(".cards .button")["href"] == address
    cast.end()
    assert links() == [[]] * len(pages)


def test_a_deletion_says_what_goes_with_it(cast):
    def question(name, key):
        return cast.gm.page(name, key).select_one(".danger")["hx-confirm"].splitlines()

    cast.start_middle()
    cast.gm.do(staging.set_flag, flag(cast, "Secret diary"), held=True)

    assert question("flag-edit", flag(cast, "Secret diary")) == [
        "Delete Secret diary?",
        "Its clue goes with it.",
        "Nothing will persuade Secret boss any more.",
        "Thug will no longer yield it.",
        "The party holds it, and will lose it from the shelf.",
    ]
    assert "resolve the phase: Middle" in question("flag-edit", flag(cast, "Secret address"))[-1]
    assert question("npc-edit", cast.npc("Door"))[1:] == [
        "Its skills and their clues go with it: Lock, Alarm.",
        "No NPC will be left to yield Secret address.",
        "It is on stage, and will go off.",
        "The players have met it, and will lose it and its clues from the shelf.",
    ]
    assert question("npc-skill-edit", npc_skill(cast, "Thug", "Fist"))[1:] == [
        "Thug will have no intact skill left."
    ]
    assert "Secret boss, Secret address" in cast.gm.page("scenario-delete", "heist").text
