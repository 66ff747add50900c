"""Each way in which the table says no. The code is what the player is told."""

from functools import partial

import pytest

from campaigns.rules.dice import scripted
from campaigns.rules.outcomes import why_not
from combat.rules.actions import MELEE_ATTACK, PERSUADE, REPAIR, SKIRMISH, WAIT, Phase
from combat.rules.scenes import cancel, declare, destroy, join, resolve, roll, support
from combat.rules.turns import change_phase, enter, leave
from tests.combat.rules.builders import (
    attack,
    climax,
    edit,
    middle,
    npc,
    offstage,
    pc,
    wait,
    wrecked,
)
from tests.sheets.rules.builders import refused

CAST = (
    pc("aya"),
    pc("ren"),
    wrecked(pc("mio")),
    wrecked(npc("thug", 11, skills=3), keeping=2),
    npc("guard"),
    npc("door", passive=True),
    wrecked(npc("fallen")),
    offstage(npc("sniper")),
    offstage(npc("ghost", skills=0)),
)
THUG_DUE = middle(*CAST, target_companions=True)
PCS_DUE = wait(THUG_DUE, "thug")
DECLARED = attack(PCS_DUE, "aya", "thug", companions=["ren"])
ROLLED = roll(DECLARED, scripted(5, 4))
RESOLVED = resolve(ROLLED)
NO_DICE = scripted()

REFUSALS = [
    ("not_due", partial(declare, PCS_DUE, "thug", WAIT)),
    ("wrong_phase", partial(declare, PCS_DUE, "aya", MELEE_ATTACK, target="thug")),
    ("can_only_repair", partial(declare, PCS_DUE, "mio", WAIT)),
    ("can_only_repair", partial(declare, THUG_DUE, "thug", SKIRMISH, target="mio")),
    ("can_only_repair", partial(join, DECLARED, "mio")),
    ("same_side", partial(declare, PCS_DUE, "aya", SKIRMISH, target="ren")),
    ("out_of_play", partial(declare, PCS_DUE, "aya", SKIRMISH, target="fallen")),
    ("not_on_stage", partial(declare, PCS_DUE, "aya", SKIRMISH)),
    ("not_on_stage", partial(leave, PCS_DUE, "sniper")),
    ("skill_intact", partial(declare, PCS_DUE, "aya", REPAIR, skill="aya1")),
    ("not_their_skill", partial(declare, PCS_DUE, "aya", REPAIR, skill="mio1")),
    ("only_pcs_persuade", partial(declare, climax(*CAST), "thug", PERSUADE, target="aya")),
    ("between_scenes", partial(declare, DECLARED, "ren", WAIT)),
    ("between_scenes", partial(leave, DECLARED, "guard")),
    ("between_scenes", partial(enter, DECLARED, "sniper")),
    ("between_scenes", partial(change_phase, RESOLVED, Phase.CLIMAX)),
    ("already_in_scene", partial(join, DECLARED, "ren")),
    ("passive", partial(join, DECLARED, "door")),
    ("no_ap", partial(join, edit(DECLARED, "guard", ap=0), "guard")),
    ("target_has_no_companions", partial(join, attack(middle(*CAST), "thug", "aya"), "ren")),
    ("no_scene", partial(cancel, PCS_DUE)),
    ("already_rolled", partial(roll, ROLLED, NO_DICE)),
    ("not_rolled", partial(support, DECLARED, "ren", NO_DICE)),
    ("not_a_companion", partial(support, ROLLED, "guard", NO_DICE)),
    ("no_supports", partial(support, edit(ROLLED, "ren", supports=0), "ren", NO_DICE)),
    ("already_resolved", partial(resolve, RESOLVED)),
    ("no_skill_to_choose", partial(destroy, ROLLED, "thug1")),
    ("skill_already_destroyed", partial(destroy, RESOLVED, "thug3")),
    ("already_on_stage", partial(enter, PCS_DUE, "guard")),
    ("needs_a_skill", partial(enter, PCS_DUE, "ghost")),
    ("needs_a_skill", partial(enter, PCS_DUE, "fallen")),
    ("phase_out_of_order", partial(change_phase, PCS_DUE, Phase.ENDING)),
    ("already_on_stage", partial(change_phase, PCS_DUE, Phase.CLIMAX, on=["guard"])),
    ("not_on_stage", partial(change_phase, PCS_DUE, Phase.CLIMAX, off=["sniper"])),
]


@pytest.mark.parametrize(("code", "command"), REFUSALS, ids=[code for code, _ in REFUSALS])
def test_a_refusal_says_why(code, command):
    with refused(code):
        command()


def test_an_offstage_npc_is_refused_exactly_like_one_that_does_not_exist():
    for key in ("sniper", "nobody"):
        assert why_not(declare, PCS_DUE, "aya", SKIRMISH, target=key).args == ("not_on_stage", {})
        assert why_not(join, DECLARED, key).args == ("not_on_stage", {})


def test_a_refusal_does_not_tell_whether_an_npc_can_be_persuaded():
    for flag in (None, "letter"):
        table = climax(pc("aya"), npc("boss", persuaded_by=flag))
        refusal = why_not(declare, table, "aya", PERSUADE, target="boss")
        assert refusal.args == ("needs_flag", {"who": "boss"})
