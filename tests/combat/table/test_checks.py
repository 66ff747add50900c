"""Scenes, from the button on the page to the rows and the log."""

import pytest

from combat.models import Npc
from combat.rules.table import Status
from tests.buttons import accepted, find, offers, reads, refusal, tap
from tests.combat.play import (
    LOSE,
    WIN,
    adjust,
    all_read,
    ap,
    check,
    declare,
    figure,
    flag,
    intact,
    let_the_thug_act,
    npc_skill,
    roll,
    set_house_rules,
    start_climax,
    tonight,
)
from tests.wording import worded


@pytest.fixture
def door(cast):
    cast.start_middle()
    return cast.npc("Door")


@pytest.mark.parametrize(
    ("action", "modifier", "odds"),
    [("skirmish", 2, "62%"), ("investigate", 2, "62%"), ("negotiate", 0, "45%")],
)
def test_a_check_adds_the_modifier_of_its_kind(cast, door, action, modifier, odds):
    button = f"#do-aya-{action}-{door}"
    assert odds in reads(cast.owner, button)

    tap(cast.owner, button)
    roll(cast, *WIN)

    assert f"Aya 8 + {modifier} = {8 + modifier}" in reads(cast.other, ".e-check_rolled")
    assert (ap(cast, "aya"), cast.table.scene.loser) == ([8], door)


def test_a_won_check_destroys_the_skill_that_its_player_picks_and_shows_its_clue(cast, door):
    lock = npc_skill(cast, "Door", "Lock")
    declare(cast, "aya", "skirmish", door)
    assert all_read(cast, "#waiting") == "Count 10 Waiting for Aya to roll."
    roll(cast, *WIN)
    for each in (cast.gm, cast.other, cast.spectator):
        assert "Aya chooses the skill that Door loses." in reads(each, "#waiting")
    assert "Choose the skill that Door loses." in reads(cast.owner, "#waiting")
    assert "secret lock clue" not in str(cast.owner.page("table"))

    assert [offers(each, ".pick") for each in (cast.gm, cast.other, cast.spectator)] == [1, 0, 0]
    assert cast.other.press("destroy", cast.scene, lock).status_code == 403
    tap(cast.owner, f"#destroy-{lock}")

    assert intact(cast, door) == ["Alarm"]
    assert "secret lock clue" in all_read(cast, ".e-clue")
    assert "secret lock clue" in reads(cast.spectator, ".story")
    assert "Waiting for Ren to act." in all_read(cast, "#waiting")


def test_a_lost_check_destroys_a_skill_on_the_sheet_and_a_repair_restores_it(cast, door):
    check(cast, "aya", "skirmish", door, LOSE)
    tap(cast.owner, "#destroy-blade")
    assert cast.sheet("aya").traits["blade"].destroyed
    assert figure(cast, "aya").stats.melee == 0
    declare(cast, "ren", "pass")

    tap(cast.owner, "#do-aya-repair-blade")

    assert not cast.sheet("aya").traits["blade"].destroyed
    assert (figure(cast, "aya").stats.melee, ap(cast, "aya")) == (2, [5])


def test_the_last_skill_goes_without_asking_and_the_npc_yields_its_flag(cast, door):
    thug = cast.npc("Thug")

    check(cast, "aya", "skirmish", thug, WIN)

    assert (cast.table.scene, figure(cast, thug).status) == (None, Status.GONE)
    assert "Secret diary" in all_read(cast, ".story .held b")
    assert "secret diary clue" in reads(cast.owner, ".story")
    assert not offers(cast.other, f"[id$='-{thug}']")


def test_a_pc_with_no_intact_skill_can_only_repair(cast, door):
    adjust(cast, "aya", destroyed=["blade", "deck"])

    buttons = cast.owner.page("table").select(".turn button")

    assert [each["id"] for each in buttons] == ["do-aya-repair-blade", "do-aya-repair-deck"]
    response = cast.owner.press("declare", cast.scene, "aya", "wait")
    assert refusal(response) == worded("can_only_repair")


def test_waiting_costs_1_and_passing_all_and_then_the_npcs_act(cast, door):
    tap(cast.owner, "#do-aya-wait")
    tap(cast.other, "#do-ren-pass")
    assert (ap(cast, "aya", "ren"), cast.table.count) == ([9, 0], 9)
    tap(cast.gm, "#do-aya-pass")

    assert all_read(cast, "#waiting") == "Count 6 Waiting for Thug to act."
    tap(cast.gm, f"#do-{cast.npc('Thug')}-pass")
    assert (cast.table.turn, cast.table.count, ap(cast, "aya", "ren")) == (2, 10, [10, 10])


def test_debt_is_drawn_on_the_track_and_paid_from_the_next_turn(cast, door):
    adjust(cast, "ren", ap=0)
    adjust(cast, cast.npc("Thug"), ap=-3)
    adjust(cast, "aya", ap=1)
    assert all_read(cast, ".lane .debt .runner > span") == "Thug"

    check(cast, "aya", "skirmish", door, WIN)
    tap(cast.owner, ".pick")

    assert (cast.table.turn, ap(cast, "aya", "ren", cast.npc("Thug"))) == (2, [9, 10, 3])


def test_a_critical_gives_1_ap_and_a_fumble_takes_1(cast, door):
    check(cast, "aya", "skirmish", door, (10, 1))

    assert ap(cast, "aya", door) == [9, 9]
    assert "Critical!" in all_read(cast, ".duel")


@pytest.mark.parametrize(("ties_to_actor", "loser"), [(False, "Aya"), (True, "Door")])
def test_the_campaign_says_who_wins_a_tie(cast, door, ties_to_actor, loser):
    set_house_rules(cast, ties_to_actor=ties_to_actor)

    check(cast, "aya", "negotiate", door, (5, 5))

    assert figure(cast, cast.table.scene.loser).name == loser


def test_the_player_picks_the_skill_even_when_an_npc_attacks(cast, door):
    tap(cast.gm, f"#do-{let_the_thug_act(cast)}-skirmish-ren")
    assert [offers(each, "#roll") for each in (cast.other, cast.owner)] == [True, False]
    roll(cast, *WIN)

    tap(cast.other, "#destroy-charm")

    assert intact(cast, "ren") == ["Deck"]


def test_nobody_plays_for_another_player_or_out_of_turn(cast, door):
    assert cast.other.press("declare", cast.scene, "aya", "wait").status_code == 403
    assert not offers(cast.other, "[id^=do-aya]")
    declare(cast, "aya", "wait")

    response = cast.owner.press("declare", cast.scene, "aya", "wait")
    assert refusal(response) == worded("not_due", who="Aya")


def test_an_action_of_the_other_phase_or_a_target_offstage_is_refused(cast, door):
    def refused(action, target):
        return refusal(cast.owner.press("declare", cast.scene, "aya", action, target))

    assert refused("melee_attack", door) == worded("wrong_phase", action="melee_attack")
    assert refused("skirmish", cast.npc("Secret boss")) == refused("skirmish", "nobody")
    assert refused("skirmish", "ren") == worded("same_side", who="Ren")


def test_the_gm_changes_the_modifiers_with_a_form_that_was_opened_before_the_roll(cast, door):
    declare(cast, "aya", "negotiate", door)
    tap(cast.other, "#join-ren")
    form = cast.gm.form("scene-edit", cast.scene)
    roll(cast, 4, 5)

    accepted(cast.gm.press("scene-edit", cast.scene, **{**form, "actor_bonus": "＋２"}))
    assert "Success" in all_read(cast, ".versus")
    accepted(cast.gm.submit("scene-edit", cast.scene, target_die=9))

    assert "Failure" in all_read(cast, ".versus")
    assert "The target's die 5 → 9" in reads(cast.owner, "#log")


def test_a_tap_from_an_earlier_scene_does_not_land_in_this_one(cast, door):
    declare(cast, "aya", "skirmish", door)
    stale = find(cast.gm, "#roll")
    tap(cast.gm, "#cancel")
    declare(cast, "ren", "skirmish", door)

    assert refusal(stale.press()) == worded("scene_running", who="Ren")
    assert not cast.table.scene.rolled


@pytest.mark.parametrize("action", ["melee_attack", "cyber_attack"])
def test_a_failed_attack_in_the_climax_costs_no_skill(cast, action):
    boss = start_climax(cast)

    tap(cast.owner, f"#do-aya-{action}-{boss}")
    roll(cast, *LOSE)

    assert (cast.table.scene, intact(cast, "aya")) == (None, ["Blade", "Deck"])


def test_a_pc_that_falls_in_the_climax_can_do_nothing_until_the_ending(cast):
    boss = start_climax(cast)
    adjust(cast, "aya", destroyed=["blade"])
    adjust(cast, boss, ap=11)
    declare(cast, "aya", "pass")
    declare(cast, "ren", "pass")

    check(cast, boss, "melee_attack", "aya", WIN)

    assert "Incapacitated" in all_read(cast, "#figure-aya")
    assert not offers(cast.owner, ".controls :is([hx-post], [hx-get])")
    assert refusal(cast.owner.submit("trait-roll", "aya")) == worded("out_of_play", who="Aya")
    accepted(cast.gm.submit("phase", "ending"))
    assert figure(cast, "aya").active


def test_persuasion_needs_the_flag_and_takes_the_difference_in_ap(cast):
    boss = start_climax(cast)
    assert not offers(cast.other, f"#do-ren-persuade-{boss}")
    assert worded("needs_flag").is_in(reads(cast.other, ".turn"))
    tap(cast.gm, f"#toggle-{flag(cast, 'Secret diary')}")

    tap(cast.other, f"#do-ren-persuade-{boss}")
    roll(cast, 9, 2)

    assert (ap(cast, boss), len(intact(cast, boss))) == ([1], 2)
    assert cast.table.holds(flag(cast, "Secret diary"))


def test_a_critical_persuasion_incapacitates_and_wins_the_flags(cast):
    boss, address = start_climax(cast), flag(cast, "Secret address")
    accepted(cast.gm.submit("npc-edit", tonight(cast, Npc, "Secret boss").key, yields=address))
    accepted(cast.gm.press("flag-give", flag(cast, "Secret diary")))

    check(cast, "ren", "persuade", boss, (10, 9))

    assert (figure(cast, boss).status, cast.table.holds(address)) == (Status.INCAPACITATED, True)
    assert reads(cast.gm, ".controls .callout") == "No NPC is left on stage."
