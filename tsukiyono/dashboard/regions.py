"""The GM's dashboard: first what needs them, then the party and the game sessions."""

from dataclasses import dataclass
from typing import Any

from campaigns.live.regions import Region
from campaigns.models import Campaign, GameSession
from campaigns.rules.audiences import Role, Viewer
from combat.table.regions.requests import Request, asking_to_accompany, load_requests
from combat.table.store import Board, find_board
from sheets import store
from sheets.models import Character, Intersession, Standing
from sheets.regions import asks
from sheets.rules.catalogue import Catalogue
from sheets.rules.intersession import Preview, begin, preview
from sheets.rules.moves import Rulings, fall_of
from sheets.rules.sheet import Sheet


@dataclass(frozen=True)
class State:
    characters: list[Character]
    intersessions: dict[int, Intersession]
    catalogue: Catalogue
    game_sessions: list[GameSession]
    asks: asks.Asks
    board: Board | None
    requests: list[Request]


@dataclass(frozen=True)
class Pc:
    character: Character
    sheet: Sheet
    intersession: Intersession | None
    preview: Preview  # What a confirm would do now or, with none open, one with an empty basket.


def load(campaign: Campaign, key: str) -> State:
    board = find_board(campaign)
    return State(
        characters=list(store.characters(campaign).filter(standing=Standing.ACCEPTED)),
        intersessions={each.character_id: each for each in store.intersessions(campaign)},
        catalogue=store.load_catalogue(campaign),
        game_sessions=list(GameSession.objects.filter(campaign=campaign).order_by("-number")),
        asks=asks.load(campaign),
        board=board,
        requests=load_requests(campaign, board) if board else [],
    )


def show(state: State, viewer: Viewer) -> dict[str, Any]:
    board = state.board
    party = [
        _pc(character, state.intersessions.get(character.pk), state.catalogue)
        for character in state.characters
        if character.owner or character.pk in state.intersessions
    ]
    needs = {
        "accompanying": [row.person for row in asking_to_accompany(board)] if board else [],
        "marking": [request for request in state.requests if not request.refusal],
        "asks": state.asks,
        "unfinished": [pc for pc in party if pc.intersession and not pc.intersession.sits_out],
        "falling": [
            (pc, fall)
            for pc in party
            for outlook in pc.preview.prospects
            if (fall := fall_of(outlook, pc.preview.bought, state.catalogue))
        ],
        "left_behind": [
            each
            for each in state.characters
            if each.owner and (each.owner.removed or not each.owner.viewer.plays)
        ],
    }
    return {
        **needs,
        "all_quiet": not any(needs.values()),
        "running": board is not None,
        "scene_number": board and board.row.scene_number,
        "party": party,
        "planned": next((each for each in state.game_sessions if not each.started_at), None),
        "played": [each for each in state.game_sessions if each.started_at],
    }


def _pc(character: Character, intersession: Intersession | None, catalogue: Catalogue) -> Pc:
    sheet = store.sheet_of(character)
    if intersession:
        return Pc(character, sheet, intersession, store.preview_of(intersession, sheet, catalogue))
    return Pc(character, sheet, None, preview(begin(sheet), catalogue, (), (), Rulings()))


REGIONS: dict[str, Region[Any]] = {
    "dashboard": Region("tsukiyono/dashboard_region.html", load, show, role=Role.GM)
}
