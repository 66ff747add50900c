from dataclasses import dataclass
from itertools import accumulate
from typing import Any

from django.shortcuts import get_object_or_404

from campaigns.models import Campaign, GameSession
from campaigns.rules.audiences import Viewer
from sheets import store
from sheets.commands.intersessions import last_confirmed
from sheets.dossier import Dossier
from sheets.models import Character, HouseRules, XpLine
from sheets.rights import rights
from sheets.rules.creation import Budget, tallies


@dataclass(frozen=True)
class State:
    character: Character
    dossier: Dossier
    ledger: list[XpLine]
    at_the_table: bool
    budget: Budget
    reopenable: bool


def load(campaign: Campaign, key: str) -> State:
    character = get_object_or_404(store.characters(campaign), key=key)
    sheet, catalogue = store.sheet_of(character), store.load_catalogue(campaign)
    house_rules = HouseRules.of(campaign)
    return State(
        character=character,
        dossier=Dossier.of(character, sheet, catalogue, house_rules),
        budget=house_rules.budget,
        reopenable=last_confirmed(character) is not None,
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
        "tallies": tallies(state.dossier.sheet, state.budget),
        "reopenable": state.reopenable,
        "ledger": list(zip(state.ledger, balances, strict=True))[::-1],
    }
