"""A character's numbers by name: `{life}` reads one, and `:life-3` changes one.

The built-in names work in every language of the interface, so a palette can be shared.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from unicodedata import normalize

from django.conf import settings
from django.utils import translation
from django.utils.translation import gettext_lazy as _

from combat.rules.table import Figure
from sheets.characters.dossier import Dossier
from sheets.models.stats import STAT_LABELS

BUILT_IN = {
    "life": _("Life"),
    "life_max": _("Max life"),
    "xp": _("XP"),
    "ap": _("AP"),
    "supports": _("Supports"),
    **STAT_LABELS,
}
REFERENCE = re.compile(r"[{｛]([^{}｛｝\n]{1,50})[}｝]")


@dataclass(frozen=True)
class Value:
    name: str
    number: int
    kind: str  # "ability", "trait", "level", "element", or the key of a built-in value.
    key: str = ""


def fold(name: str) -> str:
    return normalize("NFKC", name).strip().casefold()


def values_of(dossier: Dossier | None, figure: Figure | None) -> dict[str, Value]:
    """By folded name. Where a catalogue's name is also a built-in one, the catalogue's wins."""
    numbers: dict[str, int] = {}
    if dossier:
        sheet = dossier.sheet
        numbers |= {"life": sheet.life, "life_max": sheet.life_max, "xp": sheet.xp}
        numbers |= vars(dossier.stats)
    if figure:
        numbers |= {"ap": figure.ap, "supports": figure.supports, **vars(figure.stats)}
    built_in = {
        alias: Value(str(BUILT_IN[kind]), numbers[kind], kind)
        for alias, kind in _aliases().items()
        if kind in numbers
    }
    return built_in | {fold(value.name): value for value in (_held(dossier) if dossier else ())}


@cache
def _aliases() -> dict[str, str]:
    aliases = {"hp": "life", **{kind: kind for kind in BUILT_IN}}
    for language, _name in settings.LANGUAGES:
        with translation.override(language):
            aliases |= {fold(str(label)): kind for kind, label in BUILT_IN.items()}
    return aliases


def _held(dossier: Dossier) -> Iterator[Value]:
    for key, element in dossier.sheet.elements.items():
        yield Value(element.item.name, 0 if element.broken else element.item.bonus, "element", key)
    for key, trait in dossier.sheet.traits.items():
        yield Value(trait.name, trait.current, "trait", key)
        yield Value(f"{trait.name}.lv", trait.level, "level", key)
    for item, score in dossier.scores:
        yield Value(item.name, score, "ability", item.key)
