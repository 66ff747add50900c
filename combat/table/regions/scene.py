"""The controls while a check is being played."""

from dataclasses import dataclass

from campaigns.live.parts import Parts
from campaigns.models import Campaign
from campaigns.rules.audiences import Viewer
from combat.models import Leave
from combat.rules import companions, options, scenes
from combat.rules.checks import check
from combat.rules.table import Figure, Table
from combat.table.regions.figures import NUMBER, is_theirs, looks
from combat.table.store import load_table


@dataclass(eq=False)
class _Standing:
    """What is the same for every viewer."""

    joiners: list[Figure]
    supporters: list[Figure]
    deciders: list[Figure]
    awaited: list[Figure]
    asking: tuple[str, ...]
    duel: str
    waiting: str


def draw(campaign: Campaign, viewer: Viewer, part: Parts) -> tuple[list[str], str, bool]:
    """Its parts, the line that says who is awaited, and whether that is this viewer."""
    table, now = load_table(campaign), part.shared(_standing, campaign)
    scene = scenes.running_scene(table)
    may_decide = viewer.is_gm or any(viewer.owns(figure.owner) for figure in now.deciders)
    steps = part(
        "table/steps.html",
        "steps",
        number=NUMBER,
        rerolls=scene.rerolls,
        is_rolled=scene.rolled,
        is_resolved=scene.loser is not None,
        is_gm=viewer.is_gm,
        may_decide=may_decide,
        at_stake=table.figures[scene.loser].intact if scene.loser and may_decide else (),
        supporters=tuple((f.key, f.name) for f in now.supporters if viewer.controls(f.owner)),
        joiners=tuple(
            (f.key, f.name, f.asks_to_accompany) for f in now.joiners if viewer.controls(f.owner)
        ),
        leave=Leave.STANDING if viewer.is_gm else table.companions,
        asking=now.asking,
    )
    return (
        [now.duel, steps],
        now.waiting,
        (viewer.is_gm and bool(now.asking)) or any(is_theirs(f, viewer) for f in now.awaited),
    )


def _standing(campaign: Campaign, part: Parts) -> _Standing:
    table = load_table(campaign)
    scene, supporters = scenes.running_scene(table), scenes.supporters(table)
    actor, target = table.figures[scene.actor], table.figures[scene.target]
    pc, asking = actor if actor.is_pc else target, _names(companions.asking(table))
    return _Standing(
        joiners=[] if scene.rolled else options.joiners(table),
        supporters=supporters,
        deciders=[table.figures[key] for key in options.deciders(table)],
        awaited=[pc] if scene.loser else supporters or [actor],
        asking=asking,
        duel=_duel(campaign, table, part),
        waiting=part(
            "table/waiting_in_scene.html",
            "waiting",
            actor=actor.name,
            pc=pc.name,
            loser=table.figures[scene.loser].name if scene.loser else None,
            is_rolled=scene.rolled,
            supporters=_names(supporters),
            asking=asking,
        ),
    )


def _duel(campaign: Campaign, table: Table, part: Parts) -> str:
    scene, looks_of = scenes.running_scene(table), looks(campaign)
    thrown = check(table, scene)
    return part(
        "table/duel.html",
        "duel",
        number=NUMBER,
        action=scene.action.name,
        hands=[
            (f.key, f.name, looks_of[f.key].face, hand.die, hand.modifier, hand.grade.name.lower())
            for hand in (thrown.actor, thrown.target)
            for f in [hand.figure]
        ],
        result=("success" if thrown.success else "failure") if scene.rolled else None,
        odds=None if scene.rolled else float(thrown.odds),
        companions=_names([f for f in table.figures.values() if f.accompanying]),
    )


def _names(figures: list[Figure]) -> tuple[str, ...]:
    return tuple(figure.name for figure in figures)
