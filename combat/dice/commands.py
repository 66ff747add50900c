"""What every kind of command has in common."""

from dataclasses import dataclass
from typing import Protocol, Self

from combat.dice.cup import Cup


class NotACommand(Exception):
    """The text is chat, however much of it looked like dice."""


@dataclass(frozen=True)
class Report:
    text: str
    passed: bool | None = None

    @classmethod
    def of(cls, notation: str, *stages: object, passed: bool | None = None) -> Self:
        """BCDice's line: the command in brackets, then each stage of its result."""
        return cls(" ＞ ".join([f"({notation})", *map(str, stages)]), passed)


class Command(Protocol):
    def run(self, cup: Cup) -> Report: ...


@dataclass(frozen=True)
class Request:
    command: Command
    secret: bool
