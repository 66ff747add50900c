"""A whole line of chat: its roll as it was meant, and no command that would pass unrolled."""

import re
from unicodedata import normalize

from campaigns.rules.dice import Dice
from campaigns.rules.outcomes import Refusal
from combat.dice.rolls import Roll, roll
from combat.dice.secrecy import looks_secret, surely_secret
from combat.dice.slips import as_meant, is_a_roll, split_repeats

_GLANCE = 80  # Enough of a text to tell what it starts with.
_IN_EVERY_COMMAND = re.compile("[A-Za-z]|チョイス")  # In few lines of Japanese talk.
# Where a command could begin. Japanese needs no space, but `S2D6です` is talk about one.
_BREAK = re.compile(
    r"""[\s】」』》）)\]]  # 【心理学】S1D100
      | (?: [^!-~０-９Ａ-Ｚａ-ｚ] | \( ) (?= [SsＳｓ][!-~！-～]{2,50}+ (?!\w) )  # こっそりS1D100
    """,
    re.VERBOSE,
)


def roll_as_meant(line: str, dice: Dice) -> Roll | None:
    """None only if the line is talk, or another game's open command."""
    return _roll(line, dice) if _IN_EVERY_COMMAND.search(normalize("NFKD", line)) else None


def _roll(line: str, dice: Dice) -> Roll | None:
    repeats, text = split_repeats(line)
    try:
        command = repeats + as_meant(text)
    except Refusal:
        _refuse_if_secret(line)
        raise
    rolled = roll(command, dice)
    if rolled is None:
        _refuse_if_secret(line)
    if rolled is None or not rolled.secret:
        _refuse_later_secrets(text)
    _refuse_later_rolls(text)
    return rolled


def check_comment(comment: str) -> None:
    """Refuse a roll in what follows a command that is not dice, as it would not be rolled."""
    _refuse_later_secrets(f" {comment}")
    _refuse_later_rolls(comment)


def holds_a_secret(text: str) -> bool:
    return looks_secret(text) or _has_a_later_secret(text)


def _refuse_if_secret(line: str) -> None:
    if looks_secret(line):
        raise Refusal("dice_looks_secret")


def _has_a_later_secret(text: str) -> bool:
    return any(surely_secret(text[each.end() :][:_GLANCE]) for each in _BREAK.finditer(text))


def _refuse_later_secrets(text: str) -> None:
    if _has_a_later_secret(text):
        raise Refusal("dice_secret_not_first")


def _refuse_later_rolls(text: str) -> None:
    for line in map(str.strip, text.split("\n")[1:]):
        if is_a_roll(line):
            raise Refusal("command_not_first", typed=line)
