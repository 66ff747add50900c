"""The choices that players and the GM would make. What follows from each is up to the rules.

The page and docs/rehearsal.md state these tactics, so change all three together.
"""

from collections.abc import Sequence
from dataclasses import replace

from campaigns.rules.dice import Dice
from combat.rules.actions import CHECKS, PASS, PERSUADE, REPAIR, Action, Phase
from combat.rules.scenes import declare, destroy, resolve, roll
from combat.rules.table import Figure, Skill, Table

ATTACKS = {
    phase: [action for action in CHECKS if phase in action.phases and action is not PERSUADE]
    for phase in Phase
}


def worth(skill: Skill) -> int:
    """How much a skill helps, at a point for each step in its owner's favour."""
    adds = skill.effects
    return adds.melee + adds.cyber + adds.mind + adds.max_ap - adds.critical - adds.fumble


def packed(pc: Figure, skill_limit: int | None) -> Figure:
    """The PC with the best skills that it may bring onto the count."""
    return replace(pc, skills=tuple(sorted(pc.skills, key=worth, reverse=True)[:skill_limit]))


def play_scene(table: Table, quarry: Sequence[Figure], dice: Dice, *, persuading: bool) -> Table:
    actor = table.due[0]
    if not actor.is_pc:
        return _npc_scene(table, actor, dice)
    if table.phase is Phase.MIDDLE and (lost := [s for s in actor.skills if s.destroyed]):
        return declare(table, actor.key, REPAIR, skill=max(lost, key=worth).key)
    if not quarry:
        return declare(table, actor.key, PASS)
    if persuading and (listener := _listener(table, actor, quarry)):
        return _check(table, actor, PERSUADE, listener, dice)
    target = min(quarry, key=lambda npc: (npc.passive, len(npc.intact)))
    return _check(table, actor, _best_attack(table, actor, target), target, dice)


def _npc_scene(table: Table, npc: Figure, dice: Dice) -> Table:
    pcs = [pc for pc in table.figures.values() if pc.is_pc and pc.active and pc.intact]
    if not pcs:
        return declare(table, npc.key, PASS)
    target = pcs[dice(len(pcs)) - 1]
    return _check(table, npc, _best_attack(table, npc, target), target, dice)


def _listener(table: Table, pc: Figure, quarry: Sequence[Figure]) -> Figure | None:
    """Whom this PC persuades, if it is the best talker still standing."""
    standing = (each for each in table.figures.values() if each.is_pc and each.active)
    if pc is not max(standing, key=lambda each: each.stats.mind):
        return None
    return next((npc for npc in quarry if table.holds(npc.persuaded_by)), None)


def _best_attack(table: Table, actor: Figure, target: Figure) -> Action:
    ours, theirs = actor.stats, target.stats

    def lead(action: Action) -> int:
        return int(getattr(ours, str(action.check)) - getattr(theirs, str(action.check)))

    return max(ATTACKS[table.phase], key=lead)


def _check(table: Table, actor: Figure, action: Action, target: Figure, dice: Dice) -> Table:
    table = resolve(roll(declare(table, actor.key, action, target=target.key), dice))
    if not (table.scene and table.scene.loser):
        return table
    loser = table.figures[table.scene.loser]
    choose = min if loser.is_pc else max
    return destroy(table, choose(loser.intact, key=worth).key)
