"""Which row each outline stands in, and in what order. The catalogue holds no ranks, only moves."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from graphlib import TopologicalSorter
from typing import NamedTuple

from sheets.rules.moves import Direction

SWEEPS = 8
PULL = {Direction.UP: 4, Direction.DOWN: 4, Direction.CHANGE: 1}
"""How hard a move draws its ends together. Ladders should stand straight."""

Rows = list[list[str]]


class Edge(NamedTuple):
    source: str
    target: str
    direction: Direction


def islands(keys: Sequence[str], edges: Sequence[Edge]) -> list[Rows]:
    """Each set of outlines that moves join, as rows from its lowest rank up."""
    ranks = _ranks(keys, edges)
    island_of = {key: [key] for key in keys}
    # Changes come last: one that joins two ladders sets them level where it does.
    for source, target, direction in sorted(edges, key=lambda e: e.direction is Direction.CHANGE):
        ours, theirs = island_of[source], island_of[target]
        if ours is not theirs:
            lift = ranks[source] - ranks[target] if direction is Direction.CHANGE else 0
            ranks.update({key: ranks[key] + lift for key in theirs})
            island_of.update(dict.fromkeys(theirs, ours))
            ours.extend(theirs)
    distinct = {island[0]: island for island in island_of.values()}
    return [_untangle(_rows(island, ranks), edges) for island in distinct.values()]


def _ranks(keys: Sequence[str], edges: Sequence[Edge]) -> dict[str, int]:
    below = _below(keys, edges)
    rising = list(TopologicalSorter(below).static_order())
    ranks: dict[str, int] = {}
    for key in rising:
        ranks[key] = max((ranks[low] + 1 for low in below[key]), default=0)
    # A short ladder hangs from the rung that it leads to, rather than standing on the floor.
    for key in reversed(rising):
        ranks[key] = min((ranks[up] - 1 for up in keys if key in below[up]), default=ranks[key])
    return ranks


def _below(keys: Sequence[str], edges: Sequence[Edge]) -> dict[str, list[str]]:
    """What lies directly below each outline. A move that would close a cycle has no say."""
    rungs = [(e.source, e.target) for e in edges if e.direction is Direction.UP]
    rungs += [(e.target, e.source) for e in edges if e.direction is Direction.DOWN]
    below: dict[str, list[str]] = {key: [] for key in keys}
    for low, high in rungs:
        if high not in _all_below(low, below):
            below[high].append(low)
    return below


def _all_below(key: str, below: Mapping[str, list[str]]) -> set[str]:
    found, frontier = {key}, {key}
    while frontier := {low for high in frontier for low in below[high]} - found:
        found |= frontier
    return found


def _rows(island: list[str], ranks: Mapping[str, int]) -> Rows:
    levels = sorted({ranks[key] for key in island})
    return [[key for key in island if ranks[key] == level] for level in levels]


def _untangle(rows: Rows, edges: Sequence[Edge]) -> Rows:
    """Sort each row by where its outlines' neighbours stand, a few times over."""
    neighbours: dict[str, list[str]] = defaultdict(list)
    for source, target, direction in edges:
        neighbours[source] += [target] * PULL[direction]
        neighbours[target] += [source] * PULL[direction]
    at = {key: offset for row in rows for key, offset in offsets(row).items()}

    def centre_of_pull(key: str) -> float:
        return sum(at[other] for other in neighbours[key]) / max(len(neighbours[key]), 1)

    for row in rows * SWEEPS:
        row.sort(key=centre_of_pull)
        at.update(offsets(row))
    return rows


def offsets(row: Sequence[str]) -> dict[str, float]:
    """How many columns each outline stands from the middle of its row."""
    return {key: index - (len(row) - 1) / 2 for index, key in enumerate(row)}
