"""A map as `sheets/catalogue/map.html` shows it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import pairwise

from django.urls import reverse

from campaigns.models import Campaign
from sheets.maps.journeys import Journey
from sheets.maps.layout import NODE_HEIGHT, NODE_WIDTH, Curve, lay_out
from sheets.maps.ranks import Edge
from sheets.rules.catalogue import Catalogue, Outline, OutlineKind
from sheets.rules.moves import Direction, Move, Progress

Link = Callable[[Outline], str]
"""Gives the URL that an outline's node leads to."""


@dataclass(frozen=True)
class Arrow:
    direction: Direction
    target: Outline
    path: str
    travelled: bool
    planned: bool


@dataclass(frozen=True)
class Node:
    outline: Outline
    url: str
    left: int
    top: int
    arrows: list[Arrow]
    here: bool
    visited: bool
    move: Move | None  # The one that leads to it from where the character stands.
    step: int | None  # The number of the planned move that ends on it.
    width: int = NODE_WIDTH
    height: int = NODE_HEIGHT

    @property
    def lacking(self) -> Progress | None:
        steps = self.move.progress if self.move else ()
        return next((step for step in steps if not step.met), None)


@dataclass(frozen=True)
class Map:
    kind: OutlineKind
    width: int
    height: int
    nodes: list[Node]
    journey: Journey

    @property
    def has_plan(self) -> bool:
        return any(node.step for node in self.nodes)


def page_link(campaign: Campaign) -> Link:
    return lambda outline: reverse("outline", args=[campaign.key, outline.key])


def draw(
    catalogue: Catalogue,
    kind: OutlineKind,
    link: Link,
    journey: Journey | None = None,
    planned: Sequence[Move] = (),
) -> Map:
    """Retired outlines are left off, unless the journey passes through them."""
    journey = journey or Journey()
    way = [outline.key for outline in journey.way]
    travelled = set(pairwise(way))
    ahead = {Edge(move.source.key, move.target.key, move.direction) for move in planned}
    steps = {move.target.key: number for number, move in enumerate(planned, start=1)}
    shown = {
        key: outline
        for key, outline in catalogue.outlines.items()
        if outline.kind is kind and (key in way or not outline.retired)
    }
    edges = [
        edge
        for outline in shown.values()
        for edge in _edges(outline)
        if edge[:2] in travelled or not catalogue.outlines[edge.target].retired
    ]
    layout = lay_out(list(shown), edges)
    arrows: dict[str, list[Arrow]] = {key: [] for key in shown}
    for edge, curves in layout.paths.items():
        source, target, direction = edge
        taken = (source, target) in travelled
        arrows[source].append(Arrow(direction, shown[target], _path(curves), taken, edge in ahead))
    nodes = [
        Node(
            outline=shown[key],
            url=link(shown[key]),
            left=centre.x - NODE_WIDTH // 2,
            top=centre.y - NODE_HEIGHT // 2,
            arrows=arrows[key],
            here=shown[key] == journey.here,
            visited=key in way,
            move=next((move for move in journey.moves if move.target.key == key), None),
            step=steps.get(key),
        )
        for key, centre in layout.centres.items()
    ]
    return Map(kind, layout.width, layout.height, nodes, journey)


def _edges(outline: Outline) -> list[Edge]:
    routes = [
        (Direction.UP, outline.up),
        *((Direction.CHANGE, route) for route in outline.changes),
        (Direction.DOWN, outline.down),
    ]
    return [Edge(outline.key, route.to, direction) for direction, route in routes if route]


def _path(curves: list[Curve]) -> str:
    start = curves[0][0]
    points = (f"{x},{y}" for curve in curves for x, y in curve[1:])
    return f"M{start.x},{start.y} C{' '.join(points)}"
