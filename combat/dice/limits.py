"""How much one message may ask for. Together, these bound the work that it can cause."""

from itertools import accumulate

from campaigns.rules.outcomes import Refusal

DICE_IN_A_TERM = 200
SIDES = 10_000
SIDES_IN_A_TALLY = 20
DRAWS = 10_000
REPEATS = 100
CHOICES = 100
FORMULA_LENGTH = 500
NESTING = 20
DIGITS = 15  # A browser's numbers are exact up to here.
OUTPUT_LENGTH = 20_000


def check_formula(formula: str) -> None:
    if len(formula) > FORMULA_LENGTH:
        raise Refusal("dice_too_long", most=FORMULA_LENGTH)
    depths = accumulate((letter == "(") - (letter == ")") for letter in formula)
    if any(depth > NESTING for depth in depths):
        raise Refusal("dice_too_deep", most=NESTING)


def check_output(text: str) -> None:
    if len(text) > OUTPUT_LENGTH:
        raise Refusal("dice_output_too_long", most=OUTPUT_LENGTH)


def bounded(value: int) -> int:
    if abs(value) >= 10**DIGITS:
        raise Refusal("dice_number_too_large", digits=DIGITS)
    return value


def read_number(digits: str) -> int:
    # Measured as text, because int() has a length limit and an error of its own.
    if len(digits) > DIGITS:
        raise Refusal("dice_number_too_large", digits=DIGITS)
    return int(digits)
