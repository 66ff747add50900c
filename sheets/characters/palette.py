"""A character's chat palette: its player's own lines, or else lines made from the sheet."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from django.utils.translation import gettext as _

from campaigns.rules.folding import half_width
from sheets.characters.dossier import Dossier
from sheets.models import Character
from sheets.models.stats import STAT_LABELS
from sheets.rules.catalogue import Item
from sheets.rules.rolls import DIFFICULTY

_VARIABLE = re.compile(r"[/／]{2}\s*(?P<name>[^=＝{}｛｝]+)[=＝](?P<value>.*)")
_HEADING = re.compile(r"[#＃]{3,}(?P<title>.*)")
_LINE_BREAK = re.compile(r"[\\¥]n|<br>")
# For its own chat room, ゆとシート puts the dice after the words: `回避 2d+{回避}`.
_DICE_LAST = re.compile(r"(?P<words>\S+) (?P<dice>[0-9]+[dD][0-9]*[-+]\S+)")


@dataclass(frozen=True)
class Palette:
    sections: list[tuple[str, list[str]]]  # Headings and lines.
    variables: dict[str, str]


def read(text: str) -> Palette:
    """As ゆとシート writes one: lines to send, `### headings`, and `//name=value`."""
    variables: dict[str, str] = {}
    sections: list[tuple[str, list[str]]] = [("", [])]
    for line in _filled_lines(text):
        if variable := _VARIABLE.fullmatch(line):
            variables[variable["name"].strip()] = _broken(variable["value"])
        elif heading := _HEADING.fullmatch(line):
            sections.append((heading["title"].strip(), []))
        elif words := _broken(line):
            sections[-1][1].append(_dice_first(words))
    return Palette([each for each in sections if each[1]], variables)


def _filled_lines(text: str) -> list[str]:
    return list(filter(None, map(str.strip, text.replace("\ufeff", "").splitlines())))


def _broken(text: str) -> str:
    return _LINE_BREAK.sub("\n", text).strip()


def _dice_first(line: str) -> str:
    swapped = _DICE_LAST.fullmatch(line)
    if swapped and not half_width(line)[:1].isascii():  # Every command starts with ASCII.
        return f"{swapped['dice']} {swapped['words']}"
    return line


def lines(character: Character, dossier: Dossier, labels: Mapping[str, str] = {}) -> list[str]:
    """`labels` has, by key, what to call an item in braces where its name will not do."""
    own = _filled_lines(character.palette)
    life = (":" + _("Life") + change for change in ("-1", "-1D6", "+1"))
    return own or [*checks(), *_trait_rolls(dossier, labels), *life]


def checks() -> list[str]:
    labels = (STAT_LABELS[kind] for kind in ("melee", "cyber", "mind"))
    return [f"1D10+{{{label}}} {label}" for label in labels]


def _trait_rolls(dossier: Dossier, labels: Mapping[str, str]) -> Iterator[str]:
    """Each ability alone, then each trait with the best of them."""

    def roll(*items: Item) -> str:
        added = "".join(f"+{{{labels.get(item.key, item.name)}}}" for item in items)
        return f"3D6{added}>={DIFFICULTY} {_as_comment(items[-1].name)}"

    yield from map(roll, dossier.abilities)
    if dossier.scores:
        best, _score = max(dossier.scores, key=lambda pair: pair[1])
        yield from (roll(best, trait.item) for trait in dossier.sheet.traits.values())


def _as_comment(name: str) -> str:
    """A name such as `+1 Sword` would be read as more of the formula."""
    return f"【{name}】" if re.match(r"[-+*/<>=×÷≧≦]|[xX] ?[0-9]", half_width(name)) else name
