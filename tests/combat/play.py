"""Short cuts to a state of the table, through the real commands."""

from campaigns.journal.acts import Act
from campaigns.rules.dice import scripted
from combat.models import Flag, Npc, Scenario
from combat.rules.actions import ACTIONS, Phase
from combat.table.commands import scenes, staging, undo
from sheets.models import HouseRules
from tests.buttons import accepted, words

WIN, LOSE = (8, 3), (2, 9)  # The dice of a check.
HIGH, LOW = (6, 6, 6), (1, 1, 1)  # Those of a trait roll.


def declare(cast, who, action, target=None):
    cast.gm.do(scenes.declare, cast.scene, who, ACTIONS[action], aim=target)


def roll(cast, *faces):
    cast.gm.do(scenes.roll, cast.scene, dice=scripted(*faces))


def check(cast, who, action, target, faces):
    declare(cast, who, action, target)
    roll(cast, *faces)


def adjust(cast, who, **values):
    cast.gm.do(staging.edit_figure, who, **values)


def let_the_thug_act(cast):
    declare(cast, "aya", "pass")
    declare(cast, "ren", "pass")
    return cast.npc("Thug")


def start_climax(cast):
    """Aya and Ren are due at count 10, against the boss alone, who has waited."""
    cast.start_middle()
    accepted(cast.gm.submit("phase", Phase.CLIMAX))
    boss = cast.npc("Secret boss")
    adjust(cast, boss, ap=9)
    return boss


def set_house_rules(cast, **values):
    cast.gm.do(Act.update, HouseRules.of(cast.campaign), **values)


def tonight(cast, model, name):
    """A part of the copy of the scenario that is being played."""
    return model.objects.get(scenario=cast.table_row.scenario, name=name)


def flag(cast, name):
    return tonight(cast, Flag, name).key


def npc_skill(cast, npc, name):
    return tonight(cast, Npc, npc).skills.get(name=name).key


def figure(cast, key):
    return cast.table.figures[key]


def ap(cast, *keys):
    figures = cast.table.figures
    return [figures[key].ap for key in keys]


def intact(cast, key):
    return [skill.name for skill in figure(cast, key).intact]


def all_read(cast, selector):
    """What the GM, a player and the spectator all read there."""
    roles = (cast.gm, cast.owner, cast.spectator)
    (text,) = {words(each.page("table"), selector) for each in roles}
    return text


def step_back(cast, count=1):
    steps = undo.steps(cast.campaign)
    cast.gm.do(undo.undo, steps[0].key, steps[count - 1].key)


def heist():
    return Scenario.objects.get(key="heist")
