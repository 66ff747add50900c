from combat.rehearsal.rehearsals import Rehearsal
from combat.rules.actions import Phase
from combat.rules.table import Flag, Table
from tests.combat.rules.builders import offstage

# Bases that settle a check whatever the dice show.
UNBEATABLE = {"melee": 20, "cyber": 20, "mind": 20, "critical": 11, "fumble": 0}
STEADY = {"critical": 11, "fumble": 0}


def rehearsal(*pcs, middle=(), climax=(), needed=(), needed_later=(), turn_limit=None, **settings):
    figures = {each.key: offstage(each) for each in (*pcs, *middle, *climax)}
    named = [flag for each in figures.values() for flag in (*each.yields, each.persuaded_by)]
    flags = {key: Flag(key, key) for key in (*needed, *needed_later, *named) if key}
    return Rehearsal(
        Table(figures, flags, **settings),
        npcs={Phase.MIDDLE: [n.key for n in middle], Phase.CLIMAX: [n.key for n in climax]},
        needed={Phase.MIDDLE: needed, Phase.CLIMAX: needed_later},
        turn_limit=turn_limit,
    )
