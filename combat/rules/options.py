"""What a figure that is due may do, found by asking the same guards as the rules do."""

from dataclasses import dataclass
from fractions import Fraction

from campaigns.rules.outcomes import Refusal, why_not
from combat.rules.actions import CHECKS, PASS, REPAIR, WAIT, Action
from combat.rules.checks import odds
from combat.rules.scenes import companion, require_action, require_target, running_scene, supporters
from combat.rules.table import Figure, Skill, Table


@dataclass(frozen=True)
class Option:
    action: Action
    target: Figure | None = None
    skill: Skill | None = None
    odds: Fraction | None = None
    refusal: Refusal | None = None


def checks(table: Table, actor: Figure) -> list[tuple[Figure, list[Option]]]:
    """Each opponent on stage, with this phase's checks against it."""
    actions = [action for action in CHECKS if table.phase in action.phases]
    opponents = (f for f in table.figures.values() if f.active and f.side is not actor.side)
    return [(foe, [_check(table, actor, action, foe) for action in actions]) for foe in opponents]


def _check(table: Table, actor: Figure, action: Action, target: Figure) -> Option:
    try:
        require_action(table, actor, action)
        require_target(table, actor, action, target)
    except Refusal as refusal:
        return Option(action, target, refusal=refusal.with_traceback(None))
    return Option(action, target, odds=odds(table, action, actor, target))


def others(table: Table, actor: Figure) -> list[Option]:
    """The legal actions that have no check."""
    repairs = (Option(REPAIR, skill=skill) for skill in actor.skills if skill.destroyed)
    every = (*repairs, Option(WAIT), Option(PASS))
    return [each for each in every if not why_not(require_action, table, actor, each.action)]


def joiners(table: Table) -> list[Figure]:
    return [f for f in table.figures.values() if not why_not(companion, table, f.key)]


def deciders(table: Table) -> list[str]:
    """Whose players may take the scene's next step: roll, let the result stand, or pick a skill.

    The GM always may. A player cannot cut short an NPC's chance to accompany or support.
    """
    scene = running_scene(table)
    if scene.loser:
        return [scene.actor, scene.target]
    if scene.rolled:
        only_pcs = all(figure.is_pc for figure in supporters(table))
        return [figure.key for figure in table.in_scene] if only_pcs else []
    only_pcs = all(figure.is_pc for figure in joiners(table))
    return [scene.actor, scene.target] if only_pcs else [scene.actor]
