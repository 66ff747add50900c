"""The script as its GM reads it at the table, in plain values."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple, Self

from campaigns.models import Campaign
from combat.rules.script.cues import Condition, Cue, Deed
from combat.rules.script.skeleton import deeds_of
from combat.script.playing import store


class Listed(NamedTuple):
    key: str
    title: str
    state: str  # "now", "private", "visited", "aside" or nothing.
    triggers: tuple[Condition, ...]
    conditions: tuple[Condition, ...]


class Row(NamedTuple):
    step: int | None  # None for a note.
    deed: Deed | None
    note: str = ""


@dataclass(frozen=True)
class Billing:
    """What a cue names before its steps."""

    title: str
    backdrop: str
    music: str | None  # Empty for silence.
    cast: tuple[str, ...]

    @classmethod
    def of(cls, cue: Cue) -> Self:
        backdrop, music = cue.backdrop.name if cue.backdrop else "", cue.music
        cast = tuple(each.name for each in cue.cast)
        return cls(cue.title, backdrop, music.name if music else None, cast)


def listed(campaign: Campaign, indexes: Iterable[int]) -> list[Listed]:
    skeleton, visited = store.skeleton(campaign), store.progress(campaign).visited
    place = store.standing(campaign).place

    def entry(index: int) -> Listed:
        bare = skeleton[index]
        states = {
            "now": place and place.cue == index,
            "private": not bare.digests,
            "visited": index in visited,
            "aside": bare.triggers,
        }
        state = next((name for name, applies in states.items() if applies), "")
        return Listed(bare.key, bare.title, state, bare.triggers, bare.conditions)

    return [entry(index) for index in indexes if 0 <= index < len(skeleton)]


def rows(cue: Cue, first: int = 0, last: int | None = None) -> list[Row]:
    """Its steps, or those of a slice, with each note where it was written."""
    notes = [(note.line, Row(None, None, note.text)) for note in cue.notes]
    if not cue.steps:
        return [row for _line, row in notes] + [Row(0, None) for _deed in deeds_of(cue)]
    steps = [(each.line, Row(n, each.deed)) for n, each in enumerate(cue.steps[first:last], first)]
    start = steps[0][0] if first else 0
    end = steps[-1][0] if last and last < len(cue.steps) else cue.last_line
    among_them = [(line, note) for line, note in notes if start <= line <= end]
    return [row for _line, row in sorted(among_them + steps, key=lambda pair: pair[0])]
