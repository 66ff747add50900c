"""Places outlines on a grid, and leads each move between them without crossing one."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from sheets.maps.ranks import Edge, islands, offsets

NODE_WIDTH, NODE_HEIGHT = 156, 64
GUTTER, ROW_GAP = 56, 84
COLUMN, ROW = NODE_WIDTH + GUTTER, NODE_HEIGHT + ROW_GAP
MARGIN = GUTTER // 2 - 8  # A move may run down the outside of a row.
LOOSE_COLUMNS = 4
LANE = 16  # Between moves that run side by side, where there is room.


class Point(NamedTuple):
    x: int
    y: int


Curve = tuple[Point, Point, Point, Point]
"""A cubic Bézier curve: its start, two control points and its end."""

TOP, BOTTOM, LEFT, RIGHT = Point(0, -1), Point(0, 1), Point(-1, 0), Point(1, 0)


@dataclass(frozen=True)
class Layout:
    width: int
    height: int
    centres: Mapping[str, Point]  # In reading order.
    paths: Mapping[Edge, list[Curve]]


def lay_out(keys: Sequence[str], edges: Sequence[Edge]) -> Layout:
    centres = dict(sorted(_place(keys, edges), key=lambda pair: (pair[1].y, pair[1].x)))
    return Layout(
        width=max((at.x + COLUMN // 2 + MARGIN for at in centres.values()), default=0),
        height=max((at.y + ROW // 2 for at in centres.values()), default=0),
        centres=centres,
        paths=_paths({edge: _stops(edge, centres) for edge in edges}),
    )


def _place(keys: Sequence[str], edges: Sequence[Edge]) -> Iterator[tuple[str, Point]]:
    """Islands stand side by side. Outlines with no move have no rank, and go underneath."""
    ends = {key for edge in edges for key in (edge.source, edge.target)}
    joined = islands([key for key in keys if key in ends], edges)
    depth, columns = max(map(len, joined), default=0), 0
    for rows in joined:
        width = max(map(len, rows))
        for rank, row in enumerate(rows):
            for key, offset in offsets(row).items():
                yield key, _centre(columns + (width - 1) / 2 + offset, depth - 1 - rank)
        columns += width
    for index, key in enumerate(key for key in keys if key not in ends):
        line, column = divmod(index, max(columns, LOOSE_COLUMNS))
        yield key, _centre(column, depth + line)


def _centre(column: float, row: int) -> Point:
    return Point(MARGIN + round((column + 0.5) * COLUMN), round((row + 0.5) * ROW))


def _stops(edge: Edge, centres: Mapping[str, Point]) -> list[Point]:
    """The two outlines and, in each row between them, the gutter nearest the straight line."""
    start, end = centres[edge.source], centres[edge.target]
    step = ROW if end.y > start.y else -ROW
    gutters = []
    for y in range(start.y + step, end.y, step):
        ideal = start.x + (end.x - start.x) * (y - start.y) // (end.y - start.y)
        beside = (
            at.x + way * COLUMN // 2 for at in centres.values() if at.y == y for way in (-1, 1)
        )
        _, x = min((abs(x - ideal), x) for x in beside)
        gutters.append(Point(x, y))
    return [start, *gutters, end]


def _sides(start: Point, end: Point) -> tuple[Point, Point]:
    """Where a move leaves and arrives. Along a row it arches over the outlines between."""
    if start.y != end.y:
        return (BOTTOM, TOP) if end.y > start.y else (TOP, BOTTOM)
    if abs(end.x - start.x) == COLUMN:
        return (RIGHT, LEFT) if end.x > start.x else (LEFT, RIGHT)
    return (TOP, TOP) if end.x > start.x else (BOTTOM, BOTTOM)


def _paths(routes: Mapping[Edge, list[Point]]) -> dict[Edge, list[Curve]]:
    lanes = _lanes(routes)
    paths = {}
    for edge, stops in routes.items():
        leaves, arrives = _sides(stops[0], stops[-1])
        points = [_port(stops[0], leaves, lanes[edge, stops[0]])]
        for gutter in stops[1:-1]:
            points += [_port(gutter, side, lanes[edge, gutter]) for side in (arrives, leaves)]
        points.append(_port(stops[-1], arrives, lanes[edge, stops[-1]]))
        paths[edge] = [_curve(start, leaves, end, arrives) for start, end in pairwise(points)]
    return paths


def _lanes(routes: Mapping[Edge, list[Point]]) -> dict[tuple[Edge, Point], int]:
    """How far off centre each move runs at each stop, so that those which share one fan out."""
    sharing = defaultdict(list)
    for edge, stops in routes.items():
        leaves, arrives = _sides(stops[0], stops[-1])
        for at, other, side in ((stops[0], stops[1], leaves), (stops[-1], stops[-2], arrives)):
            room = NODE_HEIGHT if side.x else NODE_WIDTH
            sharing[at, side, room].append((_fan_order(at, other), edge))
        for before, gutter in pairwise(stops[:-1]):
            sharing[gutter, TOP, GUTTER].append((_fan_order(gutter, before), edge))
    lanes = {}
    for (at, _, room), moves in sharing.items():
        gap = min(LANE, (room - LANE) / len(moves))
        for index, (_, edge) in enumerate(sorted(moves)):
            lanes[edge, at] = round((index - (len(moves) - 1) / 2) * gap)
    return lanes


def _fan_order(at: Point, other: Point) -> tuple[int, int]:
    """From left to right. Arches take the outer ports, the shortest outermost, and so they nest."""
    if at.y != other.y:
        return 0, other.x
    return (1 if other.x > at.x else -1), -other.x


def _port(centre: Point, side: Point, lane: int) -> Point:
    if side.x:
        return Point(centre.x + side.x * NODE_WIDTH // 2, centre.y + lane)
    return Point(centre.x + lane, centre.y + side.y * NODE_HEIGHT // 2)


def _curve(start: Point, leaves: Point, end: Point, arrives: Point) -> Curve:
    if leaves == arrives:
        reach = min(abs(end.x - start.x) // 12 + LANE, ROW_GAP * 2 // 3 - 2)
    else:
        reach = abs(end.x - start.x if leaves.x else end.y - start.y) // 2
    return (
        start,
        Point(start.x + leaves.x * reach, start.y + leaves.y * reach),
        Point(end.x + arrives.x * reach, end.y + arrives.y * reach),
        end,
    )
