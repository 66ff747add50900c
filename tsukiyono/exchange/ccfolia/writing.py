"""A sheet as a CCFOLIA clipboard character, in the active language."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from campaigns.rules.folding import unspaced
from sheets.characters import palette
from sheets.characters.dossier import Dossier
from sheets.models import Character
from sheets.models.catalogue import KIND_NAMES
from sheets.rules.sheet import Element, Trait
from tsukiyono.exchange.ccfolia.labels import BUILT_IN, built_in_names, qualified, states_of


def write(character: Character, dossier: Dossier, url: str) -> dict[str, Any]:
    labels = _labels(dossier)
    return {
        "kind": "character",
        "data": {
            "name": character.name,
            "memo": dossier.profile,
            "initiative": dossier.stats.max_ap,
            "externalUrl": url,
            "status": [
                {"label": str(label), "value": value, "max": most}
                for label, value, most in _status(dossier, labels)
            ],
            "params": [
                {"label": str(label), "value": str(value)}
                for label, value in (*_numbers(dossier, labels), *_facts(dossier, labels))
            ],
            "color": character.colour.lower(),
            "commands": "\n".join(palette.lines(character, dossier, labels)),
        },
    }


def _held(dossier: Dossier) -> list[Trait | Element]:
    return [*dossier.sheet.traits.values(), *dossier.sheet.elements.values()]


def _labels(dossier: Dossier) -> dict[str, str]:
    """Each item's label, by key. A palette could not tell two values with one label apart."""
    held = (each.item for each in _held(dossier))
    items = {item.key: item for item in (*dossier.abilities, *held, *filter(None, dossier.boxes))}
    uses = Counter([*built_in_names(), *(unspaced(item.name) for item in items.values())])
    return {
        key: qualified(item.name, KIND_NAMES[item.kind])
        if uses[unspaced(item.name)] > 1
        else item.name
        for key, item in items.items()
    }


def _status(dossier: Dossier, labels: dict[str, str]) -> Iterator[tuple[object, int, int]]:
    """What goes up and down in play. CCFOLIA shows the first eight."""
    sheet, stats = dossier.sheet, dossier.stats
    yield BUILT_IN["life"], sheet.life, sheet.life_max
    yield BUILT_IN["ap"], stats.max_ap, stats.max_ap
    yield BUILT_IN["supports"], stats.max_supports, stats.max_supports
    for _kind, _heading, traits in dossier.trait_groups:
        yield from ((labels[trait.key], trait.current, trait.level) for trait in traits)


def _numbers(dossier: Dossier, labels: dict[str, str]) -> Iterator[tuple[object, int]]:
    yield from ((labels[item.key], score) for item, score in dossier.scores)
    yield from ((BUILT_IN[name], value) for name, value in vars(dossier.stats).items())
    for key, element in dossier.sheet.elements.items():
        yield labels[key], 0 if element.broken else element.item.bonus


def _facts(dossier: Dossier, labels: dict[str, str]) -> Iterator[tuple[object, object]]:
    sheet = dossier.sheet
    yield from ((BUILT_IN[kind], outline.name) for kind, outline in dossier.outlines if outline)
    yield BUILT_IN["xp"], sheet.xp
    yield BUILT_IN["serious_at"], sheet.serious_at
    for key, number in Counter(sheet.boxes).items():
        yield labels[key] if key else BUILT_IN["box"], number
    for held in _held(dossier):
        for state, word in states_of(held.item):
            if getattr(held, state):
                yield qualified(labels[held.item.key], word), 1
