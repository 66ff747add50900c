from collections.abc import Iterator

from django.utils.translation import gettext as _

from combat.chat.values import BUILT_IN
from combat.chat.voices import Voice
from sheets.dossier import Dossier
from sheets.rules.rolls import DIFFICULTY


def lines(voice: Voice) -> list[str]:
    if voice.character and voice.character.palette:
        return [line.strip() for line in voice.character.palette.splitlines() if line.strip()]
    return list(generated(voice))


def generated(voice: Voice) -> Iterator[str]:
    if voice.key:
        yield from (f"1D10+{{{BUILT_IN[k]}}} {BUILT_IN[k]}" for k in ("melee", "cyber", "mind"))
    if voice.dossier:
        yield from _trait_rolls(voice.dossier)
        yield from (f":{BUILT_IN['life']}{change}" for change in ("-1", "-1D6", "+1"))
    else:
        yield from ("1D100", "2D6", "D66", "S1D10 " + _("Secret"), _("choice[heads,tails]"))


def _trait_rolls(dossier: Dossier) -> Iterator[str]:
    """Each ability alone, then each trait with the best of them."""
    for ability in dossier.abilities:
        yield f"3D6+{{{ability.name}}}>={DIFFICULTY} {ability.name}"
    if dossier.scores:
        best, _score = max(dossier.scores, key=lambda pair: pair[1])
        for trait in dossier.sheet.traits.values():
            yield f"3D6+{{{best.name}}}+{{{trait.name}}}>={DIFFICULTY} {trait.name}"
