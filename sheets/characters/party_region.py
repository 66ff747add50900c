from dataclasses import dataclass
from typing import Any

from campaigns.models import Campaign
from campaigns.rules.audiences import Viewer
from sheets import store
from sheets.models import SHELVED, Character, Intersession, Standing
from sheets.rules.sheet import Sheet


@dataclass(frozen=True)
class Card:
    character: Character
    sheet: Sheet
    intersession: Intersession | None


def load(campaign: Campaign, key: str = "") -> list[Card]:
    unfinished = Intersession.objects.filter(campaign=campaign, is_open=True)
    by_character = {each.character_id: each for each in unfinished}
    return [
        Card(character, store.sheet_of(character), by_character.get(character.pk))
        for character in store.characters(campaign)
    ]


def show(cards: list[Card], viewer: Viewer) -> dict[str, Any]:
    retired = [card for card in cards if card.character.standing == Standing.RETIRED]
    free = [card for card in cards if card.character.is_free]
    deleted = [card.character for card in cards if card.character.deleted_at]
    played = [card for card in cards if card.character.standing not in SHELVED and card not in free]
    return {
        "played": sorted(played, key=lambda card: not viewer.owns(card.character.owner_key)),
        "free": free,
        "retired": retired,
        "deleted": [each for each in deleted if viewer.controls(each.owner_key)],
    }
