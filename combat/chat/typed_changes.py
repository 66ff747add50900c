"""Reading `:life-3 :Blade-1 痛い` into the changes that it asks for."""

import re
from dataclasses import dataclass

from campaigns.rules.outcomes import Refusal
from combat.chat.values import REFERENCE, Value, fold
from combat.dice import check_comment
from combat.dice.signs import leading_sum, plain, visible

MOST_CHANGES = 10

_SIGN = re.compile(r" *(?P<sign>[-+=]) *")
_BEFORE_THE_NEXT = re.compile(r"[\s,、;]*(?=:)")
# What is plainly meant as a change, unlike `:)`, `:-3` and `:smile:`.
_TO_AN_UNKNOWN_NAME = re.compile(r":(\w[^\n:]{0,50}?) *[-+=] *(?:[0-9({]|D[0-9])")
_MISSPELT = re.compile(r" *(?:[0-9*/×{]|$)", re.MULTILINE)
_AMOUNT = re.compile(r" *[-+=] *(?:[0-9({]|D[0-9])")


@dataclass(frozen=True)
class TypedChange:
    name: str  # Folded.
    expression: str
    is_outright: bool

    def result(self, number: int, amount: int) -> int:
        """The sign belongs to the expression, so that `-1D6+2` takes 1D6 and gives back 2."""
        return amount if self.is_outright else number + amount


def may_name_a_change(text: str) -> bool:
    """Told without the speaker's values, which most lines then need not load."""
    return bool(re.search(r"(?:^|\s)[:;] ?\S", _normal(text)))


def read_changes(text: str, values: dict[str, Value]) -> list[TypedChange]:
    """Empty if the text does not start with a change. What follows the last one is a comment."""
    changes: list[TypedChange] = []
    rest = _normal(text)
    while found := _leading_change(rest, values):
        change, rest = found
        changes.append(change)
        if len(changes) > MOST_CHANGES:
            raise Refusal("too_many_changes", most=MOST_CHANGES)
        if between := _BEFORE_THE_NEXT.match(rest):
            rest = rest[between.end() :]
    if changes:
        _check_comment(rest, values)
    elif rest.startswith(";"):
        _refuse_without_colon(rest[1:].lstrip(), values)
    return changes


def refuse_later_change(text: str, values: dict[str, Value], *, in_talk: bool = False) -> None:
    """It would be shown to the table and not made. In talk, only the start of a line counts."""
    text = _normal(text)
    for colon in re.finditer(r"\n *: ?" if in_talk else ": ?", text):
        if _starts_as_a_change(text[colon.end() :], values):
            raise Refusal("command_not_first", typed=text[colon.start() :].strip().split("\n")[0])


def _normal(text: str) -> str:
    return fold(visible(text))


def _leading_change(text: str, values: dict[str, Value]) -> tuple[TypedChange, str] | None:
    if not text.startswith(":"):
        return None
    named = _names_at_start(text[1:].lstrip(" "), values)
    for name, rest in named:
        if sign := _SIGN.match(plain(rest)):
            outright = sign["sign"] == "="
            expression, comment = _sum(rest[sign.end() if outright else sign.start("sign") :])
            return TypedChange(name, expression, outright), comment
    if meant := _TO_AN_UNKNOWN_NAME.match(plain(text)):
        raise Refusal("unknown_value", name=text[slice(*meant.span(1))])
    for name, rest in named:
        if _MISSPELT.match(plain(rest)):
            raise Refusal("change_misspelt", name=values[name].name)
    return None


def _sum(text: str) -> tuple[str, str]:
    formula = leading_sum(text)
    unknown = REFERENCE.search(text)
    if unknown and unknown.start() < len(formula.spaced):
        raise Refusal("unknown_value", name=unknown[1])
    formula.check_clear()
    if formula.stuck[:1].isalpha():
        raise Refusal("dice_unreadable")
    return str(formula), formula.rest


def _names_at_start(text: str, values: dict[str, Value]) -> list[tuple[str, str]]:
    """Longest first, since a name may hold a space or a hyphen, or begin with another name."""
    names = sorted(filter(text.startswith, values), key=len, reverse=True)
    return [(name, text[len(name) :]) for name in names]


def _starts_as_a_change(text: str, values: dict[str, Value]) -> str | None:
    named = _names_at_start(text, values)
    return next((name for name, rest in named if _AMOUNT.match(plain(rest))), None)


def _check_comment(comment: str, values: dict[str, Value]) -> None:
    _refuse_without_colon(comment.lstrip(" \n,、;"), values)
    refuse_later_change(comment, values)
    check_comment(comment)


def _refuse_without_colon(text: str, values: dict[str, Value]) -> None:
    if name := _starts_as_a_change(text, values):
        raise Refusal("change_misspelt", name=values[name].name)
