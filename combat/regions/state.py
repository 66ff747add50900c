"""What the table page is made from, and the one filter for its secret figures."""

from dataclasses import dataclass

from campaigns.models import Campaign
from campaigns.rules.audiences import Viewer
from combat.models import Handout, MarkRequest, Participant
from combat.rules.table import Figure, Status
from combat.store import Board, find_board
from sheets.models import Character, Intersession, Standing


@dataclass(frozen=True)
class State:
    board: Board | None
    roster: list[Character]
    intersessions: dict[int, Intersession]  # The open ones, by character.
    handouts: list[Handout]
    requests: list[MarkRequest]


def load(campaign: Campaign, key: str) -> State:
    board = find_board(campaign)
    roster = Character.objects.filter(campaign=campaign).exclude(standing=Standing.RETIRED)
    unfinished = Intersession.objects.filter(campaign=campaign, is_open=True)
    requests = MarkRequest.objects.select_related("participant__character", "victim", "bond")
    return State(
        board=board,
        roster=list(roster.select_related("owner", "job", "home")),
        intersessions={each.character_id: each for each in unfinished},
        handouts=list(board.row.scenario.handouts.all()) if board else [],
        requests=list(requests.filter(participant__table=board.row)) if board else [],
    )


@dataclass(frozen=True)
class Piece:
    """A figure with what is needed to draw it."""

    figure: Figure
    row: Participant
    due: bool
    in_scene: bool


def pieces(board: Board, viewer: Viewer) -> dict[str, Piece]:
    """The figures that this viewer may know of: PCs first, and offstage NPCs for a GM alone."""
    table = board.table
    due, in_scene = {f.key for f in table.due}, {f.key for f in table.in_scene}
    return {
        f.key: Piece(f, board.participants[f.key], f.key in due, f.key in in_scene)
        for f in sorted(table.figures.values(), key=lambda figure: not figure.is_pc)
        if viewer.is_gm or f.is_pc or f.status is not Status.OFFSTAGE
    }
