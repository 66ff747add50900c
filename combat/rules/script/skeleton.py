"""A script without its words: enough to keep a place in it, and to know what is due."""

import hashlib
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from combat.rules.actions import Phase
from combat.rules.script.cues import ChangePhase, Condition, Cue, Deed


@dataclass(frozen=True, slots=True)
class BareCue:
    key: str  # A digest of its title, a hyphen, and how many cues before it have that title.
    title: str
    digests: str  # One for each step, in one string, which takes a tenth of the memory.
    triggers: tuple[Condition, ...]
    conditions: tuple[Condition, ...]
    phases: tuple[Phase, ...]  # Those that its steps begin.

    @property
    def steps(self) -> list[str]:
        return self.digests.split()


Skeleton = tuple[BareCue, ...]


def bare_cues(cues: Iterable[Cue]) -> Iterator[BareCue]:
    titles: Counter[str] = Counter()
    for cue in cues:
        key = f"{_digest(cue.title)}-{titles[cue.title]}"
        digests = " ".join(map(_digest, deeds_of(cue)))
        phases = tuple(step.deed.to for step in cue.steps if isinstance(step.deed, ChangePhase))
        titles[cue.title] += 1
        yield BareCue(key, cue.title, digests, cue.triggers, cue.conditions, phases)


def deeds_of(cue: Cue) -> list[Deed | None]:
    """A cue with no step may still take one press, None, which only sets the stage."""
    if cue.steps:
        return [step.deed for step in cue.steps]
    sets_the_stage = cue.title or cue.backdrop or cue.music or cue.cast
    return [None] if sets_the_stage and not cue.is_private else []


def with_preface_joined(cues: tuple[Cue, ...]) -> tuple[Cue, ...]:
    """Notes above the first heading go with its cue, since Next would pass over them."""
    match cues:
        case (preface, first, *rest) if not (preface.title or deeds_of(preface)):
            return replace(first, notes=(*preface.notes, *first.notes)), *rest
    return cues


def _digest(value: object) -> str:
    return hashlib.blake2s(repr(value).encode(), digest_size=4).hexdigest()
