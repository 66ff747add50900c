"""From parse trees to commands. Each method is named after a rule of the grammar."""

from typing import Any, NamedTuple

from lark import v_args

from campaigns.rules.outcomes import Refusal
from combat.dice.arithmetic import Chain, Expression, Number, Step, constant
from combat.dice.conditions import Condition, UnknownTarget, usual_spelling
from combat.dice.cup import Pool
from combat.dice.expression_builders import SumBuilder, at_least
from combat.dice.pools import Pools, Separate, Tally
from combat.dice.rerolls import Exploding, Reroll
from combat.dice.sums import D66, Total


class Threshold(NamedTuple):
    symbol: str | None
    number: int


@v_args(inline=True)
class CommandBuilder(SumBuilder):
    def total(self, expression: Expression, target: Condition | UnknownTarget | None) -> Total:
        return Total(expression, target)

    def d66(self, notation: str) -> D66:
        return D66(notation)

    def separate(self, pools: Pools, target: Condition | None) -> Separate:
        return Separate(pools, target)

    def tally(self, count: Expression, code: str, sides: Expression) -> Tally:
        return Tally(Pool(at_least(1, count), at_least(1, sides)), code)

    def reroll(self, pools: Pools, threshold: Threshold | None, target: Condition | None) -> Reroll:
        """Whatever the threshold leaves unsaid is taken from the target."""
        if threshold:
            symbol = threshold.symbol or (target.symbol if target else ">=")
            return Reroll(pools, Condition(symbol, threshold.number), target)
        if target:
            return Reroll(pools, target, target)
        raise Refusal("dice_no_threshold")

    def reroll_at(
        self, pools: Pools, target: Condition | None, threshold: Threshold | None
    ) -> Reroll:
        return self.reroll(pools, threshold, target)

    def exploding(self, *parts: Any) -> Exploding:
        *pools, threshold, modifier, target = parts
        if threshold is None:
            raise Refusal("dice_no_threshold")
        return Exploding(tuple(pools), Condition(">=", constant(threshold)), modifier, target)

    def exploding_at(self, *parts: Any) -> Exploding:
        *pools, modifier, target, threshold = parts
        return self.exploding(*pools, threshold, modifier, target)

    def pools(self, *pools: Pool) -> Pools:
        return pools

    def threshold(self, symbol: str | None, number: Expression) -> Threshold:
        return Threshold(symbol and usual_spelling(symbol), constant(number))

    def modifier(self, *steps: Step) -> int:
        return constant(Chain(Number(0), steps))

    def target(self, symbol: str, number: Expression) -> Condition:
        return Condition(usual_spelling(symbol), constant(number))

    def unknown_target(self, symbol: str) -> UnknownTarget:
        return UnknownTarget(usual_spelling(symbol))
