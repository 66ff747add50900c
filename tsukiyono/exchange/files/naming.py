"""A file knows a row by its name and its label; a campaign, by its key."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import chain, count
from typing import Any, TypeVar

from campaigns.models import Campaign, Change, Record
from campaigns.models.columns import new_key
from combat.models import Flag, Npc, Scenario
from sheets.catalogue.entries import plain_name
from sheets.models import Character, Item, Outline

Row = TypeVar("Row", Item, Outline, Character, Scenario, Flag, Npc)

RANDOM_KEY = re.compile(r"[0-9a-f]{12}")
SLUG = re.compile(r"[-\w]{1,32}", re.ASCII)


def numbered(name: str, length: int) -> Iterator[str]:
    return (name[: length - len(tail := f" ({n})")] + tail for n in count(2))


def or_numbered(name: str, length: int) -> Iterator[str]:
    """What to try for a name that may be taken: Cat, Cat (2), Cat (3)…"""
    return chain([name[:length]], numbered(name, length))


def told_apart(wishes: list[str], length: int) -> list[str]:
    """The same texts, with repeats numbered: Cat, cat (2)."""
    taken, seen, results = set(map(plain_name, wishes)), set(), []
    for wish in wishes:
        free = (each for each in numbered(wish, length) if plain_name(each) not in taken)
        results.append(next(free) if plain_name(wish) in seen else wish)
        seen.add(plain_name(wish))
        taken.add(plain_name(results[-1]))
    return results


def _longest_name(row: Any) -> int:
    return int(row._meta.get_field("name").max_length)


def names(rows: Iterable[Row]) -> dict[Row, str]:
    """Names to match by. A campaign may hold two rows of one kind and name; a file may not."""
    by_kind = defaultdict(list)
    for row in rows:
        by_kind[getattr(row, "kind", "")].append(row)
    return {
        row: name
        for alike in by_kind.values()
        for row, name in zip(
            alike, told_apart([row.name for row in alike], _longest_name(alike[0])), strict=True
        )
    }


def labels(rows: Iterable[Row]) -> dict[str, str]:
    """Each row's label, by key: the key itself if a person chose it, or else the name."""
    chosen_first = sorted(rows, key=lambda row: bool(RANDOM_KEY.fullmatch(row.key)))
    wishes = [row.name if RANDOM_KEY.fullmatch(row.key) else row.key for row in chosen_first]
    length = _longest_name(chosen_first[0]) if chosen_first else 0
    return dict(zip((row.key for row in chosen_first), told_apart(wishes, length), strict=True))


def by_kind_and_name(rows: Iterable[Row]) -> dict[tuple[str, str], Row]:
    return {(getattr(row, "kind", ""), name): row for row, name in names(rows).items()}


class Keys:
    """Gives out the keys of new rows of one model."""

    def __init__(self, campaign: Campaign, model: type[Record]) -> None:
        self.campaign, self.model = campaign, model

    def claim(self, label: str) -> str:
        key = label if SLUG.fullmatch(label) and label not in self._taken else new_key()
        self._taken.add(key)
        return key

    @cached_property
    def _taken(self) -> set[str]:
        # A deleted row's key stays taken, or a new row would inherit its history.
        deleted = Change.objects.filter(
            entry__campaign=self.campaign, model=self.model._meta.label_lower, after__isnull=True
        )
        rows = self.model.objects.filter(campaign=self.campaign)
        return {*rows.values_list("key", flat=True), *deleted.values_list("record", flat=True)}
