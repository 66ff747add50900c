"""Next, and the other ways of moving in a script, as a GM's page offers them."""

import pytest

from campaigns.journal.acts import Act
from campaigns.models import Entry
from combat.models import Handout, Mood, Npc, RollRequest, ScriptMove
from combat.rules.actions import Phase
from combat.scenarios import commands as scenarios
from combat.table.commands import staging
from tests.buttons import accepted, find, reads, refusal
from tests.cast import soup
from tests.combat import play as table
from tests.combat.script.prompting import (
    BACK,
    NEXT,
    SKIP,
    begin,
    coming,
    play,
    press,
    through_its_dialog,
    told,
    why_barred,
    write,
)
from tests.wording import worded

thorough = pytest.mark.thorough
EVENING = """
# Dusk
@backdrop lake
@cast Fumi
// Take it slowly.
2D6 lanterns sway.

Fumi (smile): "Welcome."
@handout Secret letter
@flag Secret diary
@roll 15 skill "Look about"
@time night
@exit Fumi

# The search
@cast Fumi
@phase middle

# The fight
@phase climax
"""


def add_fumi(cast):
    return cast.gm.do(scenarios.add, Npc, scenario=cast.table_row.scenario, name="Fumi")


def stage(cast):
    mood = Mood.objects.values_list("title", "backdrop").first()
    handout, now = table.tonight(cast, Handout, "Secret letter"), cast.table
    flags = [flag.name for flag in now.flags.values() if flag.held]
    return mood or ("", "street"), handout.shown, flags, now.slot, now.phase


def test_each_step_does_what_a_hand_would_and_can_be_taken_back(cast):
    begin(cast, EVENING)
    add_fumi(cast)
    before = stage(cast)
    assert "Take it slowly." in reads(cast.gm, ".aside-note")

    play(cast, 2)
    assert told(cast).endswith("Scene: Dusk Enter Fumi. 2D6 lanterns sway. Welcome.")
    assert Entry.objects.last().events[0]["values"]["face"] == "smile"
    play(cast, 6)
    assert stage(cast) == (("The search", "lake"), True, ["Secret diary"], 2, Phase.MIDDLE)
    assert "Look about" in told(cast)
    assert told(cast).endswith("Enter Fumi.")

    press(cast, *[BACK] * 8)
    assert stage(cast) == before
    assert (ScriptMove.objects.count(), RollRequest.objects.count()) == (0, 0)
    assert not any(each in told(cast) for each in ("Dusk", "Fumi", "lanterns", "Secret letter"))
    assert coming(cast) == "2D6 lanterns sway."


def test_a_second_press_of_one_button_does_nothing(cast):
    begin(cast, "Again.\n\nAgain.\n\nAgain.")
    for selector in (NEXT, SKIP, BACK):
        button = find(cast.gm, selector)
        accepted(button.press())
        assert refusal(button.press()) == worded("script_moved_on")
    assert told(cast).count("Again.") == 1


@thorough
def test_a_step_edited_since_it_was_seen_is_not_played(cast):
    begin(cast, "Harmless.")
    button = find(cast.gm, NEXT)
    write(cast, "The butler did it.")
    assert refusal(button.press()) == worded("script_moved_on")


@thorough
def test_rewording_is_for_once(cast):
    begin(cast, 'Porter: "Tickets."\n\nRain.')
    through_its_dialog(cast, "#script-reword", text="2D6 <tickets>, please.")
    assert told(cast).endswith("2D6 <tickets>, please.")
    assert reads(cast.owner, "#log-main .by > b") == "Porter"
    press(cast, BACK)
    assert coming(cast) == "Porter: “Tickets.”"


@thorough
def test_jumping_into_a_cue_sets_its_stage_with_the_first_step_played(cast):
    begin(cast, "# One\nA.\n\n# Two\n@backdrop shrine\nB.\n\nC.")
    url = cast.gm.page("script-contents").select(".cue-list button")[1]["hx-get"]
    accepted(cast.gm.post(soup(cast.gm.get(url)).select(".cue-step button")[1]["hx-post"]))
    assert not Mood.objects.exists()
    press(cast)
    assert (stage(cast)[0], told(cast)[-13:]) == (("Two", "shrine"), "Scene: Two C.")
    assert cast.gm.page("table").select_one(NEXT)["hx-get"] == cast.gm.url("end")


@thorough
@pytest.mark.parametrize(
    ("step", "why"),
    [
        ("@flag Secret dairy", worded("script_unknown_flag", near="Secret diary")),
        ("@enter Nobody", worded("script_unknown_npc", name="Nobody")),
        ("@zzz the butler did it", worded("script_unknown_mark", name="zzz")),
    ],
)
def test_a_step_that_cannot_be_played_says_why_and_can_be_skipped(cast, step, why):
    begin(cast, f"{step}\nRain.")
    assert why_barred(cast) == why
    url = find(cast.gm, SKIP).url.replace("/skip/", "/play/")
    assert refusal(cast.gm.post(url)) == why_barred(cast)
    press(cast, SKIP)
    assert coming(cast) == "Rain."


@thorough
def test_nobody_comes_on_during_a_scene_and_no_phase_is_left_out(cast):
    begin(cast, "@enter Secret boss\n@phase ending", in_the_middle=True)
    table.declare(cast, "aya", "skirmish", cast.npc("Door"))
    assert why_barred(cast) == worded("between_scenes")
    press(cast, SKIP)
    assert why_barred(cast) == worded("script_phase_ahead", phase="climax")


@thorough
def test_a_misspelt_backdrop_is_pointed_out_and_holds_nothing_up(cast):
    begin(cast, "# Dusk\n@backdrop Moon base\nRain.")
    assert "Moon base" in reads(cast.gm, "#script-outlook")
    press(cast)
    assert told(cast).endswith("Scene: Dusk Rain.")


@thorough
def test_what_is_so_already_passes_without_a_word(cast):
    steps = "@phase middle", "@enter Door, Thug", "@exit Thug", "@flag Secret diary", "@time day"
    begin(cast, "\n".join(steps), in_the_middle=True)
    table.check(cast, "aya", "skirmish", cast.npc("Thug"), table.WIN)
    before = told(cast)
    for _ in steps:
        assert "so already" in reads(cast.gm, "#script-outlook")
        press(cast)
    assert told(cast) == before


def test_next_waits_for_the_players(cast):
    begin(cast, "@phase climax\n@phase ending", in_the_middle=True)
    assert why_barred(cast) == worded("script_awaits_flags", names=["Secret address"])
    url = find(cast.gm, SKIP).url.replace("/skip/", "/play/")
    assert refusal(cast.gm.post(url)) == why_barred(cast)

    cast.gm.do(staging.set_flag, table.flag(cast, "Secret address"), held=True)
    press(cast)
    assert why_barred(cast) == worded("script_awaits_foes", names=["Secret boss"])
    through_its_dialog(cast, "#script-anyway")
    assert (cast.table.phase, coming(cast)) == (Phase.ENDING, "End the game session")


@thorough
def test_once_time_is_up_next_goes_on_and_the_ending_knows(cast):
    endings = "# Won\n@unless time up\nDawn.\n\n# Lost\n@if time up\nToo late."
    begin(cast, f"@phase climax\n@phase ending\n\n{endings}", in_the_middle=True)
    cast.gm.do(Act.update, cast.table_row.scenario, turn_limit=1)
    for _ in range(2):
        cast.gm.do(staging.edit_table, turn=2)
        press(cast)
    assert coming(cast) == "Too late."


@thorough
def test_a_pc_with_no_skill_left_opens_the_dialog(cast):
    begin(cast, "@phase climax\nRain.", in_the_middle=True)
    cast.gm.do(staging.set_flag, table.flag(cast, "Secret address"), held=True)
    skills = [skill.key for skill in table.figure(cast, "aya").skills]
    table.adjust(cast, "aya", destroyed=skills)
    through_its_dialog(cast, NEXT, restore_aya=skills[0])
    assert table.figure(cast, "aya").active
    assert (cast.table.phase, coming(cast)) == (Phase.CLIMAX, "Rain.")


@thorough
def test_a_roll_goes_to_those_named_or_else_to_everyone(cast):
    begin(cast, "@roll Ren 12\n@roll HO9 13")
    press(cast)
    assert reads(cast.gm, "#script-outlook p:first-child") == worded(
        "script_asks_everyone", names=["HO9"]
    )
    press(cast)
    assert [each.prompts.count() for each in RollRequest.objects.all()] == [1, 2]


@thorough
def test_the_tables_undo_takes_a_step_back_too(cast):
    begin(cast, "# One\nRain.\n\n# Two\n@flag Secret diary\nWind.")
    play(cast, 2)
    accepted(cast.gm.submit("undo"))
    assert coming(cast) == "Give the flag Secret diary"
    press(cast, BACK, BACK)
    assert (stage(cast)[0], coming(cast)) == (("", "street"), "Rain.")


@thorough
def test_a_take_back_says_what_is_in_its_way(cast):
    begin(cast, "# One\nRain.\n@phase middle")
    play(cast, 2)
    table.declare(cast, "aya", "wait")
    assert refusal(find(cast.gm, BACK).press()) == worded("script_played_on")
    accepted(cast.gm.submit("undo"))
    press(cast, BACK)
    accepted(cast.gm.submit("mood", title="By hand"))
    in_the_way = {"what": "Title, picture and music", "column": "Scene title"}
    assert refusal(find(cast.gm, BACK).press()) == worded("changed_since", **in_the_way)
    assert "Rain." in told(cast)


@thorough
def test_the_trailer_can_be_put_up_again_at_the_start(cast):
    begin(cast, "Rain.")
    cast.gm.do(Act.update, cast.table_row.scenario, summary="The last tram.")
    press(cast, "#script-trailer")
    assert (told(cast)[-14:], coming(cast)) == ("The last tram.", "Rain.")


@thorough
def test_the_end_of_the_script_says_who_is_still_to_roll(cast):
    begin(cast, "@roll 15")
    press(cast)
    assert coming(cast) == "End the game session"
    assert reads(cast.gm, "#script-outlook").startswith("Still to roll: ")
