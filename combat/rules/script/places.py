"""Where a script stands. Moves name their steps by content, so an edit keeps the place."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from enum import StrEnum
from itertools import chain
from typing import NamedTuple, Self

from combat.rules.actions import Phase
from combat.rules.script.cues import Condition
from combat.rules.script.skeleton import BareCue, Skeleton

Judge = Callable[[Condition], bool]


class Place(NamedTuple):
    cue: int
    step: int


class Kind(StrEnum):
    OPENED = "opened"  # The stage was set for its step, by the press that played it.
    PLAYED = "played"
    SKIPPED = "skipped"
    JUMPED = "jumped"
    DISMISSED = "dismissed"  # The offer of its cue.


class Move(NamedTuple):
    kind: str
    cue: str
    cue_index: int
    step: str
    step_index: int
    following: str  # The step after it in its cue, if there was one.

    @classmethod
    def at(cls, skeleton: Skeleton, place: Place, kind: Kind) -> Self:
        bare = skeleton[place.cue]
        step, following = [*bare.steps, ""][place.step : place.step + 2]
        return cls(kind.value, bare.key, place.cue, step, place.step, following)


@dataclass(frozen=True)
class Progress:
    place: Place | None  # What is left of a cue that has been begun.
    passed: int  # The cue that the main line goes on from. It is -1 at the start.
    last: int | None  # The cue that the GM was in last.
    staged: int | None  # The cue that the stage is set for.
    visited: frozenset[int]
    dismissed: frozenset[int]


def progress(skeleton: Skeleton, newest_first: Iterable[Move]) -> Progress:
    """A cue that waits aside, once it is finished, leaves the place where it was before."""
    moves = list(_with_cues(skeleton, newest_first))
    latest: dict[int, Move] = {}
    for cue, move in moves:
        if move.kind != Kind.DISMISSED:
            latest.setdefault(cue, move)
    place, passed = None, -1
    for cue, move in latest.items():
        steps = skeleton[cue].steps
        if (step := _step_after(steps, move)) < len(steps):
            place = Place(cue, step)
            break
        if not skeleton[cue].triggers:
            passed = cue
            break
    dismissed = frozenset(cue for cue, move in moves if move.kind == Kind.DISMISSED)
    last = next(iter(latest), None)
    return Progress(place, passed, last, _staged(moves), frozenset(latest), dismissed)


def _staged(moves: list[tuple[int, Move]]) -> int | None:
    for cue, move in moves:
        if move.kind == Kind.OPENED:
            return cue
        if move.kind == Kind.JUMPED and move.step_index == 0:
            break  # A cue that is begun again is set again.
    return None


def _with_cues(skeleton: Skeleton, moves: Iterable[Move]) -> Iterator[tuple[int, Move]]:
    """A cue is known by its title or, once renamed, by the step. A move in neither is void."""
    by_key = {bare.key: index for index, bare in enumerate(skeleton)}
    namesakes = defaultdict(list)
    for key, index in by_key.items():
        namesakes[_title(key)].append(index)
    for move in moves:
        keyed = [by_key[move.cue]] if move.cue in by_key else []
        in_its_place = range(len(skeleton))[move.cue_index : move.cue_index + 1]
        likely = chain(keyed, namesakes[_title(move.cue)] or in_its_place)
        with_the_step = (index for index in likely if move.step in skeleton[index].digests)
        if (cue := next(chain(with_the_step, keyed), None)) is not None:
            yield cue, move


def _title(key: str) -> str:
    return key.partition("-")[0]


def _step_after(steps: list[str], move: Move) -> int:
    def nearest(digest: str) -> int | None:
        alike = (index for index, each in enumerate(steps) if each == digest)
        return min(alike, key=lambda index: abs(index - move.step_index), default=None)

    is_done, following = move.kind in (Kind.PLAYED, Kind.SKIPPED), nearest(move.following)
    if (index := nearest(move.step)) is not None:
        return index + is_done
    if following is not None:
        return following if is_done else min(move.step_index, following)
    return move.step_index + is_done


def coming(skeleton: Skeleton, so_far: Progress, holds: Judge) -> Place | None:
    """None at the script's end."""
    if so_far.place:
        return so_far.place
    for index in range(so_far.passed + 1, len(skeleton)):
        if not skeleton[index].triggers and _is_open(skeleton[index], holds):
            return Place(index, 0)
    return None


def offered(
    skeleton: Skeleton, so_far: Progress, holds: Judge, phase: Phase
) -> Iterator[tuple[int, Condition]]:
    """Each cue that waits aside and is due, with what has happened to make it so."""
    over = so_far.visited.union(so_far.dismissed, _left_behind(skeleton, phase))
    for index, bare in enumerate(skeleton):
        if bare.triggers and index not in over:
            cause = next(filter(holds, bare.triggers), None)
            if cause and _is_open(bare, holds):
                yield index, cause


def _left_behind(skeleton: Skeleton, now: Phase) -> range:
    """The cues written within phases that are over. Those above the first change are in none."""
    reached = list(Phase)[: list(Phase).index(now) + 1]
    starts: dict[Phase, int] = {}
    for index, bare in enumerate(skeleton):
        for phase in bare.phases:
            if phase in reached and not bare.triggers:
                starts.setdefault(phase, index)
    return range(min(starts.values(), default=0), max(starts.values(), default=0))


def _is_open(bare: BareCue, holds: Judge) -> bool:
    return bool(bare.digests) and all(map(holds, bare.conditions))
