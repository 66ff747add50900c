"""Stopping the app, its own limits, and undoing what it played."""

import pytest

from combat.rules.actions import Phase
from combat.table.autoplay import playing, runs
from combat.table.commands import staging
from tests.buttons import accepted, find, offers, reads, refusal, tap, tap_in_details
from tests.combat.autoplay.steps import hand_over, is_due, next_step, step
from tests.combat.play import LOSE, WIN, let_the_thug_act, start_climax
from tests.random_play.take_backs import rows_of, with_the_app_halted
from tests.wording import worded

pytestmark = pytest.mark.thorough


def test_the_gm_stops_it_lets_it_go_on_and_ends_it_and_a_second_tap_does_nothing(cast):
    cast.start_middle()
    thug = let_the_thug_act(cast)
    for selector, is_playing, again in (
        (f"#app-phase-{thug}", True, "already_left_to_app"),
        ("#app-stop", False, "app_not_playing"),
        ("#app-go-on", True, "app_not_stopped"),
        ("#app-end", False, "app_not_playing"),
    ):
        button = find(cast.gm, selector)
        accepted(button.press())
        assert refusal(button.press()) == worded(again)
        assert bool(next_step(cast.gm)) == is_playing

    assert cast.table_row.handover == {}


def test_a_figures_panel_hands_it_over_and_takes_it_back(cast):
    cast.start()
    tap_in_details(cast.gm, "aya", "#app-hand-over")
    assert reads(cast.other, "#left-to-app small") == "Aya"
    assert not offers(cast.other, "#left-to-app button")

    tap_in_details(cast.gm, "aya", "#app-take-over")

    assert cast.table.handover is None


def test_one_undo_takes_back_one_taps_scene_and_no_more(cast):
    start_climax(cast)
    cast.gm.do(staging.edit_table, companions="none")
    for who in ("aya", "ren"):
        before = with_the_app_halted(rows_of(cast.campaign))
        cast.gm.do(playing.play_turn, cast.scene, who)
        step(cast, *LOSE)

    accepted(cast.gm.submit("undo"))

    assert (rows_of(cast.campaign), is_due(cast)) == (before, None)


def test_a_table_left_wholly_to_the_app_is_bounded_and_undone_in_one_go(cast):
    start_climax(cast)
    hand_over(cast, None, "aya", "ren")
    before, scene = with_the_app_halted(rows_of(cast.campaign)), cast.scene
    while due := is_due(cast):
        step(cast, *{"roll": (2, 9), "declare": (1,)}.get(due.choice, ()))

    assert (cast.scene - scene, cast.table.handover.is_stopped) == (runs.MOST_SCENES, True)
    choices = [each.has_attr("checked") for each in cast.gm.page("undo").select(".undo input")]
    assert choices.index(True) + 1 == runs.MOST_SCENES
    accepted(cast.gm.submit("undo"))
    assert (rows_of(cast.campaign), is_due(cast)) == (before, None)


def test_an_undo_takes_in_what_the_app_played_while_its_dialog_was_open(cast):
    cast.start_middle()
    let_the_thug_act(cast)
    hand_over(cast, None)
    before = with_the_app_halted(rows_of(cast.campaign))
    step(cast, 1)
    form = cast.gm.form("undo")
    step(cast, *WIN)

    accepted(cast.gm.press("undo", **form))

    assert (rows_of(cast.campaign), is_due(cast)) == (before, None)
    assert offers(cast.gm, "#app-go-on")


def test_an_undo_still_refuses_once_a_player_has_played_on(cast):
    cast.start_middle()
    let_the_thug_act(cast)
    hand_over(cast, None)
    step(cast, 1)
    form = cast.gm.form("undo")
    step(cast, *WIN)
    tap(cast.owner, ".pick")

    assert refusal(cast.gm.press("undo", **form)) == worded("played_on")


def test_it_does_not_resolve_a_check_that_the_gm_has_reopened(cast):
    start_climax(cast)
    hand_over(cast, "aya", "ren")
    step(cast)
    step(cast, *LOSE)

    tap(cast.gm, "#reopen-check")

    assert (cast.table.scene.rolled, is_due(cast)) == (True, None)


def test_it_stops_once_when_the_phase_may_be_over(cast):
    cast.start_middle()
    hand_over(cast, None, "aya", "ren")
    for key in cast.table.flags:
        cast.gm.do(staging.set_flag, key, held=True)
    scene = cast.scene

    step(cast)
    assert (cast.scene, is_due(cast)) == (scene, None)
    tap(cast.gm, "#app-go-on")
    step(cast)

    assert cast.scene == scene + 1


def test_with_nobody_to_face_it_does_not_pass_turn_after_turn(cast):
    cast.start()
    cast.gm.do(staging.change_phase, Phase.MIDDLE)
    hand_over(cast, "aya", "ren")

    assert is_due(cast) is None


def test_a_player_who_looks_in_on_the_day_after_sets_nothing_going(cast, time_passes):
    start_climax(cast)
    hand_over(cast, None, "aya", "ren")
    time_passes(hours=2)
    step(cast, 1)
    scene = cast.table.scene
    time_passes(hours=23)

    accepted(next_step(cast.other).press())

    assert (cast.table.scene, cast.table.handover.is_stopped) == (scene, True)
    tap(cast.gm, "#app-go-on")
    step(cast, *WIN)
    assert cast.table.scene != scene


def test_a_scene_that_was_left_half_played_waits_on_the_day_after_too(cast, time_passes):
    start_climax(cast)
    cast.gm.do(staging.edit_table, companions="none")
    cast.gm.do(playing.play_turn, cast.scene, "aya")
    time_passes(hours=25)

    step(cast)

    assert (cast.table.scene.rolled, cast.table.handover) == (False, None)
