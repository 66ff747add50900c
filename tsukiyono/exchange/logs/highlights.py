"""Picks from the log what is worth remembering."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from enum import StrEnum

from campaigns.journal.log import LogLine
from campaigns.rules.outcomes import Event


class Topic(StrEnum):
    FINDS = "finds"
    FALLEN = "fallen"
    BONDS = "bonds"
    MOVES = "moves"


TOPICS = {
    **dict.fromkeys(["flag_won", "clue"], Topic.FINDS),
    **dict.fromkeys(["gone", "incapacitated", "back_up"], Topic.FALLEN),
    **dict.fromkeys(["marked", "gained_provisional", "purchase_promote"], Topic.BONDS),
    **dict.fromkeys(["purchase_transfer", "purchase_clear_minus"], Topic.BONDS),
    **dict.fromkeys(["moved_up", "moved_down", "moved_change"], Topic.MOVES),
    **dict.fromkeys(["outline_set", "outline_cleared"], Topic.MOVES),
}
# These are said of skills and elements too. Each is mapped to the value that names the thing.
MAYBE_BONDS = {
    "level_changed": "trait",
    "state_changed": "what",
    "gained_trait": "item",
    "lost": "item",
    "purchase_buy": "item",
    "purchase_grow": "item",
    "purchase_grow_keeping_plus": "item",
}
CODES = (*TOPICS, *MAYBE_BONDS, "flag_lost")
INTERSESSION_CODES = ("intersession_confirmed", "intersession_reopened")


@dataclass(frozen=True)
class Highlight:
    topic: Topic
    event: Event
    buyer: str = ""  # A purchase does not say whose it is.


def highlights(lines: Iterable[LogLine], bonds: Collection[str]) -> list[Highlight]:
    found: list[Highlight] = []
    for line in lines:
        buyer = _whose(line, "intersession_confirmed")
        for event in line.events:
            if event.code == "flag_lost":
                found = [each for each in found if not _came_with(each.event, event)]
            elif topic := _topic(event, bonds):
                found.append(Highlight(topic, event, "" if "who" in event.values else buyer))
    return found


def reopened(lines: Iterable[LogLine]) -> set[str]:
    """The keys of the lines that confirmed an intersession which has since been reopened."""
    keys: set[str] = set()
    confirms: dict[str, list[str]] = {}
    for line in lines:
        if who := _whose(line, "intersession_confirmed"):
            confirms.setdefault(who, []).append(line.key)
        elif earlier := confirms.get(_whose(line, "intersession_reopened")):
            keys.add(earlier.pop())
    return keys


def _topic(event: Event, bonds: Collection[str]) -> Topic | None:
    if event.code in MAYBE_BONDS and event.values[MAYBE_BONDS[event.code]] in bonds:
        return Topic.BONDS
    return TOPICS.get(event.code)


def _came_with(event: Event, flag_lost: Event) -> bool:
    name = event.values.get("flag" if event.code == "flag_won" else "name")
    return TOPICS.get(event.code) is Topic.FINDS and name == flag_lost.values["flag"]


def _whose(line: LogLine, code: str) -> str:
    return next((str(event.values["who"]) for event in line.events if event.code == code), "")
