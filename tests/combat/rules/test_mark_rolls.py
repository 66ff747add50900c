from dataclasses import replace

import pytest

from combat.rules.actions import Phase
from combat.rules.mark_rolls import take_time
from combat.rules.scenes import cancel, destroy, resolve
from combat.rules.turns import change_phase, enter, leave
from tests.combat.rules.builders import (
    attack,
    climax,
    due,
    end_turn,
    middle,
    npc,
    pc,
    purse,
    table_in,
    wait,
    wrecked,
)
from tests.sheets.rules.builders import refused


def test_in_the_middle_it_takes_all_the_ap():
    table = take_time(middle(pc("aya"), pc("ren", 8)), "aya")
    assert (purse(table, "aya"), due(table)) == ((0, 1), ["ren"])


def test_it_waits_for_the_characters_count():
    with refused("not_due"):
        take_time(middle(pc("aya"), pc("ren", 8)), "ren")


def test_spending_ap_rules_it_out_until_the_next_turn():
    table = wait(middle(pc("aya"), npc("thug", 1)), "aya")
    with refused("turn_already_begun"):
        take_time(table, "aya")
    assert purse(take_time(end_turn(table), "aya"), "aya") == (0, 1)


def test_accompanying_is_spending_and_leaving_does_not_undo_it():
    table = middle(pc("aya"), pc("ren"), npc("door", skills=1, passive=True))
    table = resolve(attack(table, "aya", "door", companions=["ren"], dice=(5, 4)))
    with refused("turn_already_begun"):
        take_time(table, "ren")
    with refused("turn_already_begun"):
        take_time(enter(leave(table, "ren"), "ren"), "ren")


def test_ap_lost_to_a_fumble_as_the_target_was_not_spent():
    table = attack(middle(pc("aya"), npc("thug", 11)), "thug", "aya", dice=(5, 1))
    table = destroy(resolve(table), "aya1")
    assert purse(take_time(table, "aya"), "aya") == (0, 1)


def test_a_cancelled_scene_spent_nothing():
    table = cancel(attack(middle(pc("aya"), npc("thug")), "aya", "thug"))
    assert due(take_time(table, "aya")) == ["thug"]


def test_a_pc_who_can_only_repair_makes_none():
    with refused("can_only_repair"):
        take_time(middle(wrecked(pc("aya"))), "aya")


def test_the_climax_has_none():
    with refused("no_mark_roll_in_climax"):
        take_time(climax(pc("aya")), "aya")


@pytest.mark.parametrize("phase", [Phase.OPENING, Phase.ENDING])
def test_outside_the_count_each_character_has_one_a_slot(phase):
    table = take_time(take_time(table_in(phase, pc("aya"), pc("ren", skills=0)), "aya"), "ren")
    with refused("mark_roll_used"):
        take_time(table, "aya")
    table = take_time(replace(table, slot=1), "aya")
    with refused("mark_roll_used"):
        take_time(replace(table, slot=0), "aya")


def test_a_slot_used_in_the_opening_is_still_used_in_the_ending():
    table = take_time(table_in(Phase.OPENING, pc("aya")), "aya")
    for phase in (Phase.MIDDLE, Phase.CLIMAX, Phase.ENDING):
        table = change_phase(table, phase)
    with refused("mark_roll_used"):
        take_time(table, "aya")
