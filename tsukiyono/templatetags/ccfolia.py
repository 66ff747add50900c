import json

from django import template

from sheets.characters.dossier import Dossier
from sheets.models import Character
from tsukiyono.exchange.ccfolia.writing import write

register = template.Library()


@register.simple_tag
def clipboard_character(character: Character, dossier: Dossier) -> str:
    """Its address is a path: only the browser knows by what name it reaches the server."""
    return json.dumps(write(character, dossier, character.get_absolute_url()), ensure_ascii=False)
