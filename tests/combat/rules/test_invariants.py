"""What holds at any table, whatever the players and the GM do."""

from copy import copy
from dataclasses import replace
from functools import partial

from hypothesis import given, settings
from hypothesis import strategies as st

from campaigns.rules.outcomes import Refusal
from combat.rules import scenes, turns
from combat.rules.actions import ACTIONS, REPAIR, Phase
from combat.rules.mark_rolls import take_time
from combat.rules.table import Figure, Side, Skill, Status
from sheets.rules.stats import DEFAULT_BASES, Stats
from tests.combat.rules.builders import edit, set_intact, table_in

EFFECTS = [
    Stats(),
    Stats(max_ap=2, max_supports=1),
    Stats(max_ap=-3, mind=6),
    Stats(critical=-4, fumble=3),
]


@st.composite
def figures(draw, key, side):
    skills = (
        Skill(f"{key}{number}", "", draw(st.sampled_from(EFFECTS)), draw(st.integers(0, 4)) == 4)
        for number in range(draw(st.sampled_from([2, 3, 1, 2, 0])))
    )
    is_npc = side is Side.NPC
    return Figure(
        key,
        key,
        side,
        skills=tuple(skills),
        bases=replace(DEFAULT_BASES, max_ap=draw(st.integers(1, 6))),
        status=draw(st.sampled_from([Status.ACTIVE, Status.ACTIVE, Status.OFFSTAGE])),
        passive=is_npc and draw(st.integers(0, 3)) == 3,
        yields=(f"{key}'s flag",) if is_npc else (),
        persuaded_by="letter" if is_npc else None,
    )


@st.composite
def tables(draw):
    sides = {"aya": Side.PC, "ren": Side.PC, "thug": Side.NPC, "boss": Side.NPC}
    return table_in(
        draw(st.sampled_from([Phase.MIDDLE, Phase.CLIMAX])),
        *(draw(figures(key, side)) for key, side in sides.items()),
        holding=["letter"],
        ties_to_actor=draw(st.booleans()),
        target_companions=draw(st.booleans()),
    )


def plays(table, dice):
    """Everything that could move play on, legal or not. None of it is a way out for the GM."""
    yield partial(scenes.roll, dice=dice)
    yield scenes.resolve
    for who, figure in table.figures.items():
        yield partial(scenes.join, who=who)
        yield partial(scenes.support, who=who, dice=dice)
        yield partial(take_time, who=who)
        for skill in figure.skills:
            yield partial(scenes.destroy, key=skill.key)
            yield partial(scenes.declare, who=who, action=REPAIR, skill=skill.key)
        for action in ACTIONS.values():
            for target in table.figures if action.check else [None]:
                yield partial(scenes.declare, who=who, action=action, target=target)


def interventions(table):
    yield scenes.cancel
    if table.phase is Phase.MIDDLE:
        yield partial(turns.change_phase, to=Phase.CLIMAX)
    for key in table.figures:
        yield partial(turns.enter, key=key)
        yield partial(turns.leave, key=key)
        yield from (partial(set_intact, key=key, how_many=left) for left in (0, 1))
        yield from (partial(edit, key=key, ap=ap) for ap in (-7, 9))


def outcomes(table, commands):
    """The tables that the legal commands lead to. Trying a command must not touch this one."""
    before = replace(table, figures=copy(table.figures), flags=copy(table.flags))
    found = []
    for command in commands:
        try:
            found.append(command(table))
        except Refusal:
            continue
    assert table == before
    return found


@settings(max_examples=100)
@given(tables(), st.randoms(use_true_random=True))
def test_play_never_sticks_the_count_never_rises_and_a_refusal_changes_nothing(table, random):
    dice = partial(random.randint, 1)
    for _ in range(40):
        choices = outcomes(table, plays(table, dice))
        if not choices:
            assert (table.count, table.scene) == (0, None)
            assert not any(figure.takes_turns for figure in table.figures.values())
        if not choices or random.random() < 0.2:
            choices = outcomes(table, interventions(table))

        for after in choices:
            assert after.count >= 0
            assert all(figure.supports >= 0 for figure in after.figures.values())
            if after.phase is table.phase:
                assert after.turn >= table.turn
                assert after.turn > table.turn or after.count <= table.count
        table = replace(random.choice(choices), events=())
