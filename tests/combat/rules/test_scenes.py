from dataclasses import replace
from fractions import Fraction
from itertools import product

import pytest

from campaigns.rules.dice import scripted
from combat.rules.checks import check
from combat.rules.scenes import cancel, resolve, resolve_unless_supported, roll, support
from combat.rules.table import Status
from tests.combat.rules.builders import (
    attack,
    climax,
    due,
    edit,
    middle,
    npc,
    pc,
    purse,
    set_intact,
    told,
    wait,
)

TABLE = middle(pc("aya"), pc("ren"), npc("thug"), npc("guard"), target_companions=True)


def declared(table=TABLE):
    return attack(table, "aya", "thug", companions=["ren", "guard"])


def supported(*dice, table=TABLE):
    return support(roll(declared(table), scripted(*dice)), "ren", scripted(1))


@pytest.mark.parametrize(
    "table",
    [declared(), supported(5, 4), resolve(supported(10, 1)), resolve(supported(1, 10))],
    ids=["declared", "supported", "won by a critical", "lost by a fumble"],
)
def test_a_cancelled_scene_leaves_the_table_as_it_was(table):
    assert cancel(table) == TABLE


def test_a_cancel_gives_back_only_what_this_scene_took():
    before = wait(TABLE, "ren")
    assert cancel(supported(5, 4, table=before)) == before


@pytest.mark.parametrize("key", ["aya", "thug"])
def test_a_scene_is_called_off_when_an_edit_leaves_a_side_with_no_skill(key):
    table = set_intact(supported(5, 4), key, 0)
    assert "scene_cancelled" in told(table)
    assert (table.scene, purse(table, "aya"), purse(table, "ren")) == (None, (10, 1), (10, 1))


def test_a_scene_goes_on_after_an_edit_that_leaves_it_playable():
    table = supported(5, 4)
    assert set_intact(table, "thug", 1).scene == table.scene


def test_a_resolved_scene_ends_unrefunded_when_an_edit_leaves_no_skill_to_choose():
    table = set_intact(resolve(supported(5, 4)), "thug", 0)
    assert (table.scene, table.figures["thug"].status) == (None, Status.GONE)
    assert purse(table, "aya") == (8, 1)


def test_a_bystander_who_loses_every_skill_falls_when_the_scene_is_over():
    table = attack(climax(pc("aya"), pc("ren"), npc("boss")), "aya", "boss", dice=(2, 5))
    table = set_intact(table, "ren", 0)
    assert table.scene is not None
    assert resolve(table).figures["ren"].status is Status.INCAPACITATED


def test_a_check_with_no_companions_resolves_itself():
    table = attack(TABLE, "aya", "thug", dice=(5, 4))
    assert resolve_unless_supported(table).scene.loser == "thug"


def test_a_check_waits_until_no_companion_of_either_side_can_support():
    table = supported(5, 4)
    assert resolve_unless_supported(table) == table
    assert resolve_unless_supported(support(table, "guard", scripted(9))).scene.loser == "aya"


@pytest.mark.parametrize("lack", [{"ap": 0}, {"supports": 0}])
def test_a_check_does_not_wait_for_a_companion_who_cannot_pay(lack):
    table = edit(supported(5, 4), "guard", **lack)
    assert resolve_unless_supported(table).scene.loser == "thug"


def test_the_gms_modifiers_count_for_each_side():
    table = attack(TABLE, "aya", "thug", dice=(4, 5))
    rolled = check(table, replace(table.scene, actor_bonus=1, target_bonus=-1))
    assert (rolled.actor.total, rolled.target.total, rolled.success) == (5, 4, True)


def test_the_last_skill_goes_without_asking():
    table = resolve(attack(middle(pc("aya"), npc("thug", skills=1)), "aya", "thug", dice=(5, 4)))
    assert (table.scene, due(table)) == (None, ["aya"])


@pytest.mark.parametrize(
    ("bases", "ties_to_actor", "percent"),
    [({}, False, 45), ({}, True, 55), ({"melee": 99}, False, 83), ({"melee": -99}, False, 17)],
)
def test_the_odds_of_a_check(bases, ties_to_actor, percent):
    table = middle(pc("aya", bases=bases), npc("thug"), ties_to_actor=ties_to_actor)
    table = attack(table, "aya", "thug")
    assert check(table, table.scene).odds == Fraction(percent, 100)


def test_the_odds_are_the_share_of_rolls_that_win_in_play():
    aya, thug = pc("aya", bases={"critical": 8, "fumble": 3}), npc("thug", bases={"melee": 2})
    table = attack(middle(aya, thug), "aya", "thug")
    table = replace(table, scene=replace(table.scene, actor_bonus=1))
    played = (resolve(roll(table, scripted(*dice))) for dice in product(range(1, 11), repeat=2))
    wins = sum(each.scene.loser == "thug" for each in played)
    assert check(table, table.scene).odds == Fraction(wins, 100)
