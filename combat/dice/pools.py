"""Commands that look at each die by itself: `3B6>=4` and `5TY6`."""

from collections import Counter
from dataclasses import dataclass

from campaigns.rules.outcomes import Refusal
from combat.dice import limits
from combat.dice.commands import Report
from combat.dice.conditions import Condition
from combat.dice.cup import Cup, Pool, listed

Pools = tuple[Pool, ...]


@dataclass(frozen=True)
class Separate:
    pools: Pools
    target: Condition | None

    def run(self, cup: Cup) -> Report:
        faces = [face for pool in self.pools for face in cup.throw(pool)]
        notation = f"{joined(self.pools, 'B')}{self.target or ''}"
        if self.target is None:
            return Report.of(notation, listed(faces))
        return Report.of(notation, listed(faces), successes(self.target, faces))


@dataclass(frozen=True)
class Tally:
    """How often each face showed. `TZ` also lists the faces that did not; `TY` does not."""

    pool: Pool
    code: str

    def __post_init__(self) -> None:
        if self.pool.sides > limits.SIDES_IN_A_TALLY:
            raise Refusal("dice_too_many_tally_sides", most=limits.SIDES_IN_A_TALLY)

    def run(self, cup: Cup) -> Report:
        faces = cup.throw(self.pool)
        times = Counter(faces)
        shown = range(1, self.pool.sides + 1) if self.code == "TZ" else sorted(times)
        tally = ", ".join(f"[{face}]×{times[face]}" for face in shown)
        return Report.of(self.pool.notation(self.code), listed(faces), tally)


def joined(pools: Pools, letter: str) -> str:
    return "+".join(pool.notation(letter) for pool in pools)


def successes(target: Condition | None, values: list[int]) -> str:
    return f"成功数{target.count(values) if target else 0}"
