"""What players have asked of the GM, on the dashboard and above the table."""

from dataclasses import dataclass
from typing import Any

from campaigns.models import Campaign, GameSession
from campaigns.rules.audiences import Viewer
from sheets import store
from sheets.models import Character, HouseRules, Ruling, Standing
from sheets.rules.review import Review, review


@dataclass(frozen=True)
class Asks:
    submitted: list[tuple[Character, Review]]
    moves: list[tuple[Character, Ruling]]
    during_play: bool

    def __bool__(self) -> bool:
        return bool(self.submitted or self.moves)


def load(campaign: Campaign, key: str = "") -> Asks:
    return Asks(_submitted(campaign), _moves(campaign), GameSession.running(campaign) is not None)


def _submitted(campaign: Campaign) -> list[tuple[Character, Review]]:
    waiting = list(store.characters(campaign).filter(standing=Standing.SUBMITTED))
    if not waiting:
        return []
    catalogue, newcomer = store.catalogue_for_drafts(campaign), HouseRules.of(campaign).newcomer
    return [(each, review(store.sheet_of(each), catalogue, newcomer)) for each in waiting]


def _moves(campaign: Campaign) -> list[tuple[Character, Ruling]]:
    """Not those that the sheet or the catalogue has overtaken, as by retiring the target."""
    asking = store.intersessions(campaign).filter(
        rulings__verdict=Ruling.Verdict.ASKED, character__standing=Standing.ACCEPTED
    )
    intersessions = {each.character_id: each for each in asking}
    if not intersessions:
        return []
    catalogue, moves = store.load_catalogue(campaign), []
    for character in store.characters(campaign).filter(pk__in=intersessions):
        intersession = intersessions[character.pk]
        awaited = store.preview_of(intersession, store.sheet_of(character), catalogue).awaiting_gm
        moves += [
            (character, ruling)
            for ruling in intersession.rulings.all()
            if ruling.verdict == Ruling.Verdict.ASKED and ruling.outline.key in awaited
        ]
    return moves


def show(asks: Asks, viewer: Viewer) -> dict[str, Any]:
    return {"asks": asks}
