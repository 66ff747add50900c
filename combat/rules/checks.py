"""The opposed check: 1d10 a side."""

from dataclasses import dataclass
from enum import IntEnum
from fractions import Fraction
from functools import cached_property
from itertools import product, starmap

from combat.rules.table import Figure, Scene, Table

SIDES = 10


class Grade(IntEnum):
    FUMBLE = 0
    PLAIN = 1
    CRITICAL = 2


Rank = tuple[Grade, int]
"""The better grade wins, and between two of a kind the higher total."""


@dataclass(frozen=True)
class Hand:
    """One side's roll."""

    figure: Figure
    modifier: int
    die: int

    @property
    def total(self) -> int:
        return self.die + self.modifier

    @property
    def grade(self) -> Grade:
        return self.rank[0]

    @property
    def rank(self) -> Rank:
        return self.rank_of(self.die)

    def rank_of(self, die: int) -> Rank:
        stats = self.figure.stats
        if die >= stats.critical:
            return Grade.CRITICAL, die + self.modifier
        return Grade.FUMBLE if die <= stats.fumble else Grade.PLAIN, die + self.modifier


@dataclass(frozen=True)
class Check:
    actor: Hand
    target: Hand
    ties_to_actor: bool

    @cached_property
    def success(self) -> bool:
        return self._beats(self.actor.rank, self.target.rank)

    def _beats(self, ours: Rank, theirs: Rank) -> bool:
        return ours > theirs or (ours == theirs and self.ties_to_actor)

    @property
    def winner(self) -> Hand:
        return self.actor if self.success else self.target

    @property
    def loser(self) -> Hand:
        return self.target if self.success else self.actor

    @property
    def odds(self) -> Fraction:
        """The scene player's chance before the roll."""
        ranks = (map(hand.rank_of, range(1, SIDES + 1)) for hand in (self.actor, self.target))
        return Fraction(sum(starmap(self._beats, product(*ranks))), SIDES**2)


def check(table: Table, scene: Scene) -> Check:
    """The scene's check as it stands. Dice not yet rolled read 0."""

    def hand(key: str, bonus: int, die: int | None) -> Hand:
        figure = table.figures[key]
        return Hand(figure, getattr(figure.stats, str(scene.action.check)) + bonus, die or 0)

    return Check(
        hand(scene.actor, scene.actor_bonus, scene.actor_die),
        hand(scene.target, scene.target_bonus, scene.target_die),
        table.ties_to_actor,
    )
