"""The two ways in: a chat message, and the amount in a sheet command."""

from dataclasses import dataclass

from campaigns.rules.dice import Dice
from campaigns.rules.outcomes import Refusal
from combat.dice import limits
from combat.dice.commands import NotACommand
from combat.dice.cup import Cup, Draw
from combat.dice.formulas import read_expression
from combat.dice.messages import read_message
from combat.dice.sums import report_sum


@dataclass(frozen=True)
class Roll:
    output: str
    secret: bool
    success: bool
    failure: bool
    draws: tuple[Draw, ...]


@dataclass(frozen=True)
class Amount:
    value: int
    output: str
    draws: tuple[Draw, ...]


def roll(message: str, dice: Dice) -> Roll | None:
    """Roll the command that starts the message. None if the message is ordinary chat."""
    try:
        request = read_message(message)
    except NotACommand:
        return None
    cup = Cup(dice)
    report = request.command.run(cup)
    limits.check_output(report.text)
    return Roll(
        output=report.text,
        secret=request.secret,
        success=report.passed is True,
        failure=report.passed is False,
        draws=cup.draws,
    )


def amount(expression: str, dice: Dice) -> Amount:
    """Work out a sum of numbers and dice, such as the `1d6` of `:life-1d6`."""
    try:
        formula = read_expression(expression.strip())
    except NotACommand:
        raise Refusal("dice_unreadable") from None
    cup = Cup(dice)
    worked = formula.work(cup.throw)
    is_plain_number = str(formula) == str(worked.value)
    output = "" if is_plain_number else report_sum(formula, worked).text
    limits.check_output(output)
    return Amount(worked.value, output, cup.draws)
