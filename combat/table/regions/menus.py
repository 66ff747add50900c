"""The actions of the figures that are due, with their odds."""

from typing import Any

from campaigns.database.readings import reading
from campaigns.live.parts import Parts
from campaigns.models import Campaign
from campaigns.rules.audiences import Viewer
from combat.rules import options
from combat.rules.actions import Phase
from combat.rules.table import Figure
from combat.table.regions.figures import is_theirs
from combat.table.store import load_table


def draw(campaign: Campaign, due: list[Figure], viewer: Viewer, part: Parts) -> str:
    due = sorted(due, key=lambda figure: not is_theirs(figure, viewer))
    menus = (
        (f.key, f.name, part("table/actions.html", f"actions-{f.key}", **_actions(campaign, f.key)))
        for f in due
    )
    return part(
        "table/menus.html",
        "menus",
        number=load_table(campaign).scene_number,
        menus=tuple(menus),
        opens_first=is_theirs(due[0], viewer),
        is_gm=viewer.is_gm,
    )


@reading
def _actions(campaign: Campaign, who: str) -> dict[str, Any]:
    table = load_table(campaign)
    actor = table.figures[who]
    checks = options.checks(table, actor) if actor.intact else []
    refusals = (each.refusal for _foe, against in checks for each in against if each.refusal)
    return {
        "number": table.scene_number,
        "who": who,
        "foes": tuple(
            (foe.key, foe.name, tuple(skill.destroyed for skill in foe.skills), _odds(against))
            for foe, against in checks
        ),
        "others": tuple(
            (each.action.name, each.action.cost or actor.ap, each.skill)
            for each in options.others(table, actor)
        ),
        "is_middle": table.phase is Phase.MIDDLE,
        "refusals": tuple(dict.fromkeys(refusals)),
    }


def _odds(against: list[options.Option]) -> tuple[tuple[str, float | None], ...]:
    return tuple((o.action.name, None if o.odds is None else float(o.odds)) for o in against)
