"""Whose each choice is."""

import pytest

from campaigns.models import Entry
from campaigns.rules.dice import scripted
from combat.rules.actions import PERSUADE, Phase
from combat.table.asking.store import awaited
from combat.table.autoplay import handing, playing
from combat.table.commands import scenes, staging
from tests.buttons import accepted, find, offers, reads, refusal, tap
from tests.combat.asking.steps import ask
from tests.combat.autoplay.steps import hand_over, is_due, next_step, step
from tests.combat.play import (
    LOSE,
    LOW,
    WIN,
    adjust,
    check,
    declare,
    figure,
    intact,
    let_the_thug_act,
    start_climax,
)
from tests.rows import every_row
from tests.wording import worded

pytestmark = pytest.mark.thorough


def test_one_tap_plays_an_npcs_scene_and_leaves_the_player_their_choice(cast):
    cast.start_middle()
    thug = let_the_thug_act(cast)
    button = find(cast.gm, f"#app-turn-{thug}")
    assert not offers(cast.owner, ".auto")

    cast.gm.do(playing.play_turn, cast.scene, thug, scripted(1))
    assert refusal(button.press()) == worded("scene_running", who="Thug")
    assert reads(cast.spectator, "#waiting > :last-child") == "The app is playing Thug."
    assert next_step(cast.spectator) is None
    step(cast, *WIN)

    assert (cast.table.scene.loser, is_due(cast)) == ("aya", None)
    tap(cast.owner, ".pick")
    assert (cast.table.due[0].key, is_due(cast)) == (thug, None)
    assert reads(cast.other, ".scene-card > .e-autoplayed") == "(The app played for Thug.)"
    assert Entry.objects.filter(is_play=True).reverse()[1].author == cast.gm.member


def test_it_goes_on_after_a_players_choice_and_ends_with_the_phase(cast):
    cast.start_middle()
    hand_over(cast, None)
    assert next_step(cast.gm) is None
    let_the_thug_act(cast)
    step(cast, 1)
    step(cast, *WIN)
    tap(cast.owner, ".pick")

    assert next_step(cast.owner).url == next_step(cast.gm).url
    assert reads(cast.spectator, "#left-to-app small") == "Every NPC"
    assert reads(cast.spectator, ".cast li:has(.automatic) .name") == "Thug"

    accepted(cast.gm.submit("phase", Phase.CLIMAX))
    assert cast.table.handover is None
    assert refusal(cast.gm.press("app-hand-over", Phase.MIDDLE)) == worded("table_moved_on")


def test_it_goes_last_among_those_due_and_waits_for_a_player_who_may_accompany(cast):
    cast.start_middle()
    hand_over(cast, "aya")
    assert is_due(cast) is None
    declare(cast, "ren", "wait")
    step(cast)

    assert is_due(cast) is None
    assert reads(cast.gm, "#waiting > :last-child") == "Will Ren accompany?"
    assert cast.other.page("table").select(".controls[data-my-turn]")
    stay_out = find(cast.other, "#stay-out-ren")
    accepted(stay_out.press())
    assert refusal(stay_out.press()) == worded("table_moved_on")
    step(cast, *LOSE)
    step(cast)

    assert (cast.table.scene, figure(cast, "ren").ap) == (None, 9)


def test_it_waits_for_a_companions_support_and_for_the_gms_leave(cast):
    cast.start_middle()
    cast.gm.do(staging.edit_table, companions="ask")
    cast.gm.do(playing.play_turn, cast.scene, "aya")
    tap(cast.other, "#join-ren")
    assert is_due(cast) is None
    tap(cast.gm, "#join-ren")
    step(cast, *LOSE)
    assert is_due(cast) is None

    tap(cast.other, "#resolve")
    step(cast)

    assert (cast.table.scene, len(intact(cast, "aya"))) == (None, 1)


@pytest.mark.parametrize("leave", ["none", "ask"])
def test_it_does_not_wait_for_one_whom_the_gm_will_not_let_accompany(cast, leave):
    cast.start_middle()
    cast.gm.do(staging.edit_table, companions=leave)
    cast.gm.do(playing.play_turn, cast.scene, "aya")
    if leave == "ask":
        tap(cast.other, "#join-ren")
        tap(cast.gm, "#turn-away-ren")

    assert is_due(cast).choice == "roll"


def test_it_neither_rolls_nor_chooses_in_a_present_players_scene(cast):
    cast.start_middle()
    hand_over(cast, None, "ren")
    declare(cast, "aya", "investigate", cast.npc("Door"))
    assert is_due(cast) is None
    cast.gm.do(scenes.join, cast.scene, "ren")
    cast.owner.do(scenes.roll, cast.scene, scripted(*WIN))

    step(cast)  # Ren's support is the app's to forgo.

    assert (cast.table.scene.loser, is_due(cast)) == (cast.npc("Door"), None)


def test_it_chooses_for_an_absent_pc_whom_the_gms_npc_has_beaten(cast):
    cast.start_middle()
    hand_over(cast, "aya")
    check(cast, let_the_thug_act(cast), "skirmish", "aya", WIN)

    step(cast)

    assert len(intact(cast, "aya")) == 1


def test_it_persuades_only_once_the_party_holds_the_flag(cast):
    boss = start_climax(cast)
    talker = max(("aya", "ren"), key=lambda key: figure(cast, key).stats.mind)
    cast.gm.do(playing.play_turn, cast.scene, talker)
    assert cast.table.scene.action is not PERSUADE
    cast.gm.do(scenes.cancel, cast.scene)
    cast.gm.do(staging.set_flag, figure(cast, boss).persuaded_by, held=True)

    cast.gm.do(playing.play_turn, cast.scene, talker)

    assert cast.table.scene.action is PERSUADE


def test_it_answers_a_request_for_a_roll_with_nothing_at_stake(cast):
    cast.start()
    hand_over(cast, "aya")
    before = cast.sheet("aya")
    ask(cast, "aya", "ren")

    step(cast, *LOW)

    assert (awaited(cast.campaign), is_due(cast), cast.sheet("aya")) == (("Ren",), None, before)


def test_it_passes_a_roll_for_a_pc_who_has_fallen_since(cast):
    start_climax(cast)
    ask(cast, "aya")
    adjust(cast, "aya", destroyed=[skill.key for skill in figure(cast, "aya").skills])
    hand_over(cast, "aya")

    step(cast)

    assert awaited(cast.campaign) == ()


@pytest.mark.parametrize("button", ["#take-over-aya", "#do-aya-wait"])
def test_a_player_who_comes_back_takes_over_at_once(cast, button):
    cast.start_middle()
    hand_over(cast, "aya", "ren")
    on_its_way = next_step(cast.gm)

    tap(cast.owner, button)

    before = every_row()
    accepted(on_its_way.press())
    assert every_row() == before
    assert cast.table.handover.figures == ("ren",)
    assert reads(cast.other, ".e-taken_from_app") == "The app no longer plays Aya."


def test_an_absent_players_open_page_does_not_bring_them_back(cast):
    cast.start_middle()
    hand_over(cast, "aya", "ren")
    ask(cast, "aya")

    for _ in range(2):
        accepted(next_step(cast.owner).press())

    assert (cast.table.scene.actor, cast.table.handover.figures) == ("aya", ("aya", "ren"))


def test_no_offstage_npc_is_named(cast):
    cast.start_middle()
    boss, thug = cast.npc("Secret boss"), cast.npc("Thug")
    assert refusal(cast.gm.press("app-hand-over", Phase.MIDDLE, boss)) == worded("not_on_stage")
    hand_over(cast, None)
    cast.gm.do(handing.take_over, thug)
    assert boss in cast.table.handover.figures
    page = str(cast.owner.page("table"))
    cast.gm.do(handing.take_over, boss)

    for each in (page, str(cast.owner.page("table"))):
        assert "Secret boss" not in each
        assert boss not in each
    assert {cast.owner.press("app-take-over", key).status_code for key in (boss, "none")} == {403}
