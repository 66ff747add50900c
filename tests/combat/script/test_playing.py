"""Next, and the other ways of moving in a script, as a GM's page offers them."""

import pytest

from campaigns.journal.acts import Act
from campaigns.models import Entry
from combat.models import Handout, Mood, Npc, RollRequest, ScriptMove
from combat.rules.actions import Phase
from combat.scenarios import commands as scenarios
from combat.script.playing.store import skeleton
from combat.table.commands import staging
from tests.buttons import accepted, find, reads, refusal
from tests.cast import soup
from tests.combat import play as table
from tests.combat.autoplay import steps as autoplay
from tests.combat.script.prompting import (
    NEXT,
    begin,
    coming,
    offered,
    play,
    press,
    through_its_dialog,
    told,
    why_barred,
    write,
)
from tests.wording import worded

thorough = pytest.mark.thorough
BACK, SKIP = "#script-back", "#script-skip"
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


ASIDES = """
# Main
One.

Two.

# Knock
@when targeted Door
Who is there?

# Cracked
@when destroyed Door: Alarm
@when last skill Secret boss
It cracks.

# Won over
@when persuaded Thug
All right.

# After
Three.
"""


@thorough
def test_an_event_offers_its_cue_and_next_comes_back(cast):
    begin(cast, ASIDES, in_the_middle=True)
    press(cast)
    table.declare(cast, "aya", "investigate", cast.npc("Door"))
    assert (offered(cast), coming(cast)) == (["Knock"], "Two.")
    accepted(cast.gm.submit("undo"))
    assert offered(cast) == []

    table.check(cast, "aya", "negotiate", cast.npc("Thug"), table.WIN)
    press(cast, "[data-take]")
    assert "All right." not in told(cast)
    play(cast, 2)
    assert told(cast).endswith("Scene: Won over All right. Scene: Main Two.")
    assert (offered(cast), coming(cast)) == ([], "Three.")


@thorough
def test_next_and_the_offers_work_while_the_app_plays(cast):
    begin(cast, ASIDES, in_the_middle=True)
    autoplay.hand_over(cast, "aya", "ren")
    cast.gm.do(staging.leave, cast.npc("Thug"))
    autoplay.step(cast)
    press(cast)
    assert (offered(cast), coming(cast)) == (["Knock"], "Two.")

    press(cast, "[data-take]", NEXT)

    assert autoplay.is_due(cast).choice == "roll"


@thorough
def test_an_offer_can_be_dismissed_and_a_fight_persuades_nobody(cast):
    begin(cast, ASIDES, in_the_middle=True)
    table.check(cast, "aya", "skirmish", cast.npc("Thug"), table.WIN)
    table.adjust(cast, cast.npc("Door"), destroyed=[table.npc_skill(cast, "Door", "Lock")])
    assert offered(cast) == []
    table.adjust(cast, cast.npc("Door"), destroyed=[table.npc_skill(cast, "Door", "Alarm")])
    assert offered(cast) == ["Cracked"]
    press(cast, "[data-dismiss]")
    assert (offered(cast), coming(cast)) == ([], "One.")
    press(cast, BACK)
    assert offered(cast) == ["Cracked"]


@thorough
def test_an_offer_lapses_with_the_phase_that_it_is_written_in(cast):
    aside = "# {}\n@when flag Secret diary\nWords.\n".format
    script = [
        aside("Above"),
        "# Two\n@phase middle\n",
        aside("Middle"),
        aside("Short cut") + "@phase climax\n",
        aside("Late"),
        "# Three\n@phase climax\n",
        aside("Climax"),
        "# Four\n@phase ending\n",
        aside("Below"),
    ]
    begin(cast, "\n".join(script), in_the_middle=True)
    (diary,) = (key for key, flag in cast.table.flags.items() if flag.name == "Secret diary")
    cast.gm.do(staging.set_flag, diary, held=True)
    assert offered(cast) == ["Above", "Middle", "Short cut", "Late", "Climax", "Below"]

    cast.gm.do(staging.change_phase, Phase.CLIMAX)
    assert offered(cast) == ["Above", "Climax", "Below"]
    cast.gm.do(staging.change_phase, Phase.ENDING)
    assert offered(cast) == ["Above", "Below"]
    accepted(cast.gm.submit("undo"))
    assert offered(cast) == ["Above", "Climax", "Below"]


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
def test_a_note_that_closes_a_cue_stays_in_sight_until_the_next_opens(cast):
    begin(cast, "# One\nRain.\n// Let them talk.\n\n# Two\nWind.\n\nSnow.")
    press(cast)
    assert reads(cast.gm, ".upcoming small") == "Let them talk."
    assert "Let them talk." in reads(cast.gm, ".aside-note")
    press(cast)
    assert reads(cast.gm, ".upcoming small, .aside-note") == ""


@thorough
def test_the_strip_shows_the_first_of_several_notes(cast):
    begin(cast, "# One\n// Slowly.\nRain.\n// Stop.\n\n// Be kind.\n\n# Two\n// Later.\nWind.")
    press(cast)
    assert reads(cast.gm, ".upcoming small") == "Stop."


@thorough
def test_a_cues_notes_come_back_after_a_cue_that_waited_aside(cast):
    aside = "# Aside\n@unless time up\n@when party down\nKnock.\n// Who is it?"
    begin(cast, f"# One\nRain.\n// Let them search.\n\n{aside}\n\n# Two\nWind.")
    press(cast)
    accepted(cast.gm.press("script-jump", skeleton(cast.campaign)[1].key, 0))
    press(cast)
    notes = cast.gm.page("table").select(".aside-note")
    assert [each.p.contents[-1] for each in notes] == ["Who is it?", "Let them search."]
    assert "Only if: Time is not up" in reads(cast.gm, ".cue-list")


@thorough
def test_the_end_of_the_script_says_who_is_still_to_roll(cast):
    begin(cast, "@roll 15")
    press(cast)
    assert coming(cast) == "End the game session"
    assert reads(cast.gm, "#script-outlook").startswith("Still to roll: ")
