"""Whole-number expressions. Each prints as its notation and can show its working."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NoReturn, Protocol

from campaigns.rules.outcomes import Refusal
from combat.dice import limits
from combat.dice.cup import Pool

Throw = Callable[[Pool], list[int]]


@dataclass(frozen=True)
class Worked:
    value: int
    text: str


class Expression(Protocol):
    def work(self, throw: Throw) -> Worked: ...


@dataclass(frozen=True)
class Number:
    value: int

    def __str__(self) -> str:
        return str(self.value)

    def work(self, throw: Throw) -> Worked:
        return Worked(self.value, str(self))


@dataclass(frozen=True)
class Bracketed:
    body: Expression

    def __str__(self) -> str:
        return f"({self.body})"

    def work(self, throw: Throw) -> Worked:
        body = self.body.work(throw)
        return Worked(body.value, f"({body.text})")


@dataclass(frozen=True)
class Negated:
    body: Expression
    times: int = 1

    def __str__(self) -> str:
        return "-" * self.times + str(self.body)

    def work(self, throw: Throw) -> Worked:
        body = self.body.work(throw)
        return Worked(-body.value if self.times % 2 else body.value, "-" * self.times + body.text)


@dataclass(frozen=True)
class Step:
    """An operator and what follows it: `+1`, `*2D6`, `/2U`."""

    symbol: str
    operand: Expression
    rounding: str = ""

    def __str__(self) -> str:
        return f"{self.symbol}{self.operand}{self.rounding}"

    def after(self, left: Worked, throw: Throw) -> Worked:
        right = self.operand.work(throw)
        value = limits.bounded(self._apply(left.value, right.value))
        return Worked(value, f"{left.text}{self.symbol}{right.text}{self.rounding}")

    def _apply(self, left: int, right: int) -> int:
        match self.symbol:
            case "+":
                return left + right
            case "-":
                return left - right
            case "*":
                return left * right
            case _:
                return _divide(left, right, self.rounding)


@dataclass(frozen=True)
class Chain:
    """Steps taken left to right. Being flat, a long sum costs no recursion."""

    first: Expression
    steps: tuple[Step, ...]

    def __str__(self) -> str:
        return "".join(map(str, (self.first, *self.steps)))

    def work(self, throw: Throw) -> Worked:
        worked = self.first.work(throw)
        for step in self.steps:
            worked = step.after(worked, throw)
        return worked


def constant(expression: Expression) -> int:
    """The value of an expression in a place where dice are not allowed."""
    return expression.work(_no_dice).value


def _no_dice(pool: Pool) -> NoReturn:
    raise AssertionError("The parser lets no dice into a constant")


def _divide(dividend: int, divisor: int, rounding: str) -> int:
    if divisor == 0:
        raise Refusal("dice_division_by_zero")
    match rounding:
        case "U" | "C":
            return -(-dividend // divisor)
        case "R":  # Halves go away from zero, where round() would go to the even number.
            size = (2 * abs(dividend) + abs(divisor)) // (2 * abs(divisor))
            return size if (dividend < 0) == (divisor < 0) else -size
        case _:
            return dividend // divisor
