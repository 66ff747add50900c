"""Lines that are nearly a command. Each is respelt as it was meant, or refused with the reason.

BCDice would take them for chat, or roll their first word and drop the rest of the formula.
"""

import re

from campaigns.rules.outcomes import Refusal
from combat.dice.commands import NotACommand
from combat.dice.messages import read_message
from combat.dice.signs import REPEATS, Formula, leading_command, plain, visible
from combat.dice.widths import narrow

_CHOICE = re.compile(r"(?P<secret>S?)(?:CHOI[CS]E|チョイス)(?P<takes>[0-9]*)(?P<gap>\s*)")
_CLOSERS = dict(zip("[(「【『{", "])」】』}", strict=True))
_COMMAS = re.compile("[,，、､]")

# How a word starts that can only be about dice, unlike `3D映画`, `D51`, `C3` and `1R1回`.
_DICE = re.compile(
    r"""S?[-+*/(0-9]*(?:
        [0-9)](?: D[0-9({] | D[-+*/<>=]+[0-9({] | B[0-9] | T[YZ][0-9] | [RU][0-9]+[<>=@\[] )
      | D(?: 66 | (?:4|6|8|10|12|20|100)(?![0-9A-Z]) | [0-9]+[-+*/<>=]+[0-9({] )
    ) | S?C\([-+(]*[0-9{] | S?\{[^}]*\}D""",
    re.VERBOSE,
)
_SPLIT_DIE = re.compile(r"[0-9]+(?: +D *| *D +)[0-9]+(?![^-+*/×<>=≧≦\s])")
# What other games add to plain dice: `2D6@11#3`, `2D6>=8[11,3]`, `2D6>=1Lv`.
_ANOTHER_GAMES = re.compile(r"[@#$][-+]?[0-9]|\[[0-9,]*\]|[0-9]LV|(?:LV|NL)[0-9]")
# What makes `2D6を振って` and `1D6点のダメージ` sentences, where `2D6回避` is a slip.
_PARTICLE = "[がかじだっでとにのはへもやをふ?]"


def split_repeats(line: str) -> tuple[str, str]:
    """The `x3 ` that a line may start with, in BCDice's spelling, and what follows it."""
    shown = visible(line).lstrip()
    line = line[line.index(shown[0]) :] if shown else ""
    head = next(re.finditer(REPEATS, plain(line)))[0]
    return re.sub(" (?=[0-9])", "", head).replace("×", "X"), line[len(head) :]


def as_meant(text: str) -> str:
    """What to hand to `roll`: the command in BCDice's spelling, or else the text itself."""
    return _choice(text) or _formula(visible(text)) or text


def is_a_roll(line: str) -> bool:
    """Whether the line starts with a word that is dice, and nothing else, or with a choice."""
    _, text = split_repeats(line)
    if head := _CHOICE.match(plain(text)):  # Without brackets it may be a sentence.
        return narrow(text[head.end() :][:1]) in _CLOSERS
    formula = leading_command(text)
    return bool(_DICE.match(str(formula))) and not formula.stuck and _reads(str(formula))


def _choice(text: str) -> str | None:
    if not (head := _CHOICE.match(plain(text))):
        return None
    name, body = f"{head['secret']}choice{head['takes']}", text[head.end() :]
    closer = _CLOSERS.get(narrow(body[:1]))
    if closer:
        items = body[1 : max(narrow(body).find(closer), 0)]
    else:
        items = body if head["gap"] and len(body.split()) == 1 else ""
    # With a gap, BCDice would choose between the `[a,` and the `b]` of `choice [a, b]`.
    if _reads(text) and not (head["gap"] and _COMMAS.search(items)):
        return text
    if _reads(respelt := f"{name}[{_COMMAS.sub(',', items)}]"):
        return respelt
    if closer:
        raise Refusal("dice_choice_unreadable")
    return text


def _formula(text: str) -> str | None:
    if split := _SPLIT_DIE.match(plain(text)):
        raise Refusal("dice_misspelt", typed=text[: split.end()])
    formula = leading_command(text)
    command = str(formula)
    # The dash of a list, or a letter by itself, is not the start of a formula.
    if not re.match(r"\S*[0-9({]", formula.spaced):
        return None
    if not _reads(command):
        if _DICE.match(command) and not _ANOTHER_GAMES.search(command):
            formula.check_clear()
            raise Refusal("dice_misspelt", typed=text[: len(formula.spaced + formula.stuck)])
        return None
    if formula.stuck and _is_talk(formula):
        return None
    formula.check_clear()
    if formula.stuck and not (formula.is_labelled or _names_a_check(formula)):
        raise Refusal("dice_needs_space", typed=text[: len(formula.spaced)])
    return command


def _is_talk(formula: Formula) -> bool:
    if not _DICE.match(str(formula)):
        return not formula.stuck.startswith("【")  # In which a skill's name is written.
    if formula.is_labelled or " " in formula.spaced:
        return False
    find = re.match if _has_target(formula) else re.search
    return bool(find(_PARTICLE, formula.stuck))


def _names_a_check(formula: Formula) -> bool:
    """A word after a target says what is rolled for. After a sum it may be a unit: `1D3日後`."""
    return _has_target(formula) and formula.stuck[0].isalpha()


def _has_target(formula: Formula) -> bool:
    return bool(re.search("[<>=]", str(formula)))


def _reads(text: str) -> bool:
    try:
        read_message(text)
    except NotACommand:
        return False
    except Refusal:
        return True  # It has the shape of a command, and rolling it will say what is wrong.
    return True
