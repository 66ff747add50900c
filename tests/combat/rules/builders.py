"""Short ways to set a table and play on it."""

from dataclasses import replace

from campaigns.rules.dice import scripted
from combat.rules.actions import MELEE_ATTACK, PASS, SKIRMISH, WAIT, Phase
from combat.rules.scenes import declare, join, roll, settle
from combat.rules.table import Figure, Flag, Side, Skill, Status, Table
from combat.rules.turns import begin_phase
from sheets.rules.stats import DEFAULT_BASES


def figure(key, side, ap=10, skills=2, bases=None, **values):
    """Its skills have no effects, and their keys are "aya1", "aya2" and so on."""
    keys = (f"{key}{number}" for number in range(1, skills + 1))
    return Figure(
        key,
        key,
        side,
        skills=tuple(Skill(skill, skill) for skill in keys),
        bases=replace(DEFAULT_BASES, max_ap=ap, **(bases or {})),
        **{"status": Status.ACTIVE, **values},
    )


def pc(key, ap=10, **values):
    return figure(key, Side.PC, ap, **values)


def npc(key, ap=10, **values):
    return figure(key, Side.NPC, ap, **values)


def offstage(who):
    return replace(who, status=Status.OFFSTAGE)


def wrecked(who, *, keeping=0):
    skills = (replace(s, destroyed=number >= keeping) for number, s in enumerate(who.skills))
    return replace(who, skills=tuple(skills))


def table_in(phase, *figures, holding=(), **values):
    names = (*holding, *(flag for each in figures for flag in each.yields))
    flags = {name: Flag(name, name, name in holding) for name in names}
    return begin_phase(Table({each.key: each for each in figures}, flags, phase, **values))


def middle(*figures, **values):
    return table_in(Phase.MIDDLE, *figures, **values)


def climax(*figures, **values):
    return table_in(Phase.CLIMAX, *figures, **values)


def wait(table, *keys):
    for key in keys:
        table = declare(table, key, WAIT)
    return table


def end_turn(table):
    turn = table.turn
    while table.turn == turn:
        table = declare(table, table.due[0].key, PASS)
    return table


def attack(table, who, target, *, companions=(), dice=()):
    action = SKIRMISH if table.phase is Phase.MIDDLE else MELEE_ATTACK
    table = declare(table, who, action, target=target)
    for key in companions:
        table = join(table, key)
    return roll(table, scripted(*dice)) if dice else table


def edit(table, key, **values):
    """The GM changes a character by hand."""
    return settle(table.with_figures(replace(table.figures[key], **values)))


def set_intact(table, key, how_many):
    return edit(table, key, skills=wrecked(table.figures[key], keeping=how_many).skills)


def due(table):
    return [each.key for each in table.due]


def purse(table, key):
    return table.figures[key].ap, table.figures[key].supports


def told(table):
    return [event.code for event in table.events]
