from dataclasses import dataclass
from itertools import accumulate
from typing import Any

from django.shortcuts import get_object_or_404

from campaigns.models import Campaign, GameSession
from campaigns.rules.audiences import Viewer
from sheets import store
from sheets.dossier import Dossier
from sheets.models import Character, HouseRules, XpLine
from sheets.rights import rights


@dataclass(frozen=True)
class State:
    character: Character
    dossier: Dossier
    ledger: list[XpLine]
    at_the_table: bool


def load(campaign: Campaign, key: str) -> State:
    character = get_object_or_404(store.characters(campaign), key=key)
    sheet, catalogue = store.sheet_of(character), store.load_catalogue(campaign)
    return State(
        character=character,
        dossier=Dossier.of(character, sheet, catalogue, HouseRules.of(campaign)),
        ledger=list(character.ledger.all()),
        at_the_table=GameSession.running(campaign) is not None and not sheet.in_intersession,
    )


def show(state: State, viewer: Viewer) -> dict[str, Any]:
    may = rights(viewer, state.character, at_the_table=state.at_the_table)
    balances = accumulate(line.amount for line in state.ledger)
    return {
        "character": state.character,
        "dossier": state.dossier,
        "sheet": state.dossier.sheet,
        "may": may,
        "notes": state.character.notes if may.describe else None,
        "ledger": list(zip(state.ledger, balances, strict=True))[::-1],
    }
