"""The GM's dashboard: first what needs them, then the party and the game sessions."""

from dataclasses import dataclass
from typing import Any

from campaigns.live.regions import Region
from campaigns.models import Campaign, GameSession
from campaigns.rules.audiences import Role, Viewer
from combat.models import MarkRequest, Participant
from sheets import store
from sheets.models import SHELVED, Character, Intersession, Ruling, Standing
from sheets.rules.catalogue import Catalogue
from sheets.rules.intersession import Preview, begin, preview
from sheets.rules.moves import Direction, Rulings
from sheets.rules.sheet import Sheet


@dataclass(frozen=True)
class State:
    characters: list[Character]
    intersessions: dict[int, Intersession]
    catalogue: Catalogue
    game_sessions: list[GameSession]
    asks_at_the_table: bool


def load(campaign: Campaign, key: str) -> State:
    seated = Participant.objects.filter(campaign=campaign, table__game_session__ended_at=None)
    return State(
        characters=list(store.characters(campaign).exclude(standing__in=SHELVED)),
        intersessions={each.character_id: each for each in store.intersessions(campaign)},
        catalogue=store.load_catalogue(campaign),
        game_sessions=list(GameSession.objects.filter(campaign=campaign).order_by("-number")),
        asks_at_the_table=seated.filter(asks_to_accompany=True).exists()
        or MarkRequest.objects.filter(participant__in=seated).exists(),
    )


def show(state: State, viewer: Viewer) -> dict[str, Any]:
    party = [
        (character, store.sheet_of(character), state.intersessions.get(character.pk))
        for character in state.characters
        if character.in_play and (character.owner or character.pk in state.intersessions)
    ]
    needs = {
        "submitted": [each for each in state.characters if each.standing == Standing.SUBMITTED],
        "asks_at_the_table": state.asks_at_the_table,
        "asked": [
            (character, ruling)
            for character, _sheet, intersession in party
            for ruling in (intersession.rulings.all() if intersession else ())
            if ruling.verdict == Ruling.Verdict.ASKED
        ],
        "unfinished": [(character, open_one) for character, _sheet, open_one in party if open_one],
        "falling": [
            (character, intersession, move)
            for character, sheet, intersession in party
            for move in _outlook(sheet, intersession, state.catalogue).moves
            if move.direction is Direction.DOWN
        ],
    }
    return {
        **needs,
        "all_quiet": not any(needs.values()),
        "party": party,
        "planned": next((each for each in state.game_sessions if not each.started_at), None),
        "played": [each for each in state.game_sessions if each.started_at],
    }


def _outlook(sheet: Sheet, intersession: Intersession | None, catalogue: Catalogue) -> Preview:
    """What a confirm would do now or, with none open, one with an empty basket."""
    if intersession:
        return store.preview_of(intersession, sheet, catalogue)
    return preview(begin(sheet), catalogue, (), (), Rulings())


REGIONS: dict[str, Region[Any]] = {
    "dashboard": Region("tsukiyono/dashboard_region.html", load, show, role=Role.GM)
}
