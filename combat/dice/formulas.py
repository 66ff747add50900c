"""Reading the commands that are one word, by way of the grammar.

Parsing is linear and does not recurse, so it comes before any limit: only what has the shape of
a command can be refused. Building does recurse, so it comes after.
"""

from typing import Any, cast

from lark import Lark, ParseTree, Tree, UnexpectedInput
from lark.exceptions import VisitError

from combat.dice import limits
from combat.dice.arithmetic import Expression
from combat.dice.command_builder import CommandBuilder
from combat.dice.commands import NotACommand, Request
from combat.dice.expression_builders import ArithmeticBuilder
from combat.dice.widths import fold

_PARSER = Lark.open("grammar.lark", rel_to=__file__, parser="lalr", start=["request", "sum"])
_DICE = {"dice", "die"}
_MAY_HOLD_DICE = {
    "request",
    "total",
    "sum",
    "addition",
    "product",
    "multiplication",
    "signed",
    "bracketed",
}


def read_formula(word: str) -> Request:
    formula = fold(word)
    secret, tree = cast(tuple[str | None, ParseTree], _parse(formula, "request").children)
    if tree.data == "total" and not _has_dice(tree):  # `85` and `1/2` are chat.
        raise NotACommand
    limits.check_formula(formula)
    return Request(_build(tree), secret=secret is not None)


def read_expression(word: str) -> Expression:
    formula = fold(word)
    tree = _parse(formula, "sum")
    limits.check_formula(formula)
    return cast(Expression, _build(tree))


def _parse(formula: str, start: str) -> ParseTree:
    try:
        tree = _PARSER.parse(formula, start=start)
    except UnexpectedInput:
        raise NotACommand from None
    if any(map(_misplaces_dice, tree.iter_subtrees())):
        raise NotACommand
    return tree


def _misplaces_dice(node: ParseTree) -> bool:
    """Counts, sides and targets take no dice. An LALR grammar cannot say so of brackets."""
    return node.data not in _MAY_HOLD_DICE and any(map(_has_dice, node.children))


def _has_dice(branch: object) -> bool:
    return isinstance(branch, Tree) and any(node.data in _DICE for node in branch.iter_subtrees())


def _build(tree: ParseTree) -> Any:
    builder = ArithmeticBuilder() if tree.data == "calculation" else CommandBuilder()
    try:
        return builder.transform(tree)
    except VisitError as wrapper:  # Lark wraps whatever a builder raises, refusals included.
        raise wrapper.orig_exc from None
