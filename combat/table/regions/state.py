"""What the table page is made from, and the one filter for its secret figures."""

from dataclasses import dataclass, field

from django.db.models import Prefetch

from campaigns.models import Campaign, GameSession
from campaigns.rules.audiences import Viewer
from campaigns.rules.outcomes import Refusal, why_not
from combat import models
from combat.models import Handout, Mood, Reader
from combat.rules import turns
from combat.rules.mark_rolls import require_able_to_roll, take_time
from combat.rules.table import Figure, Status, Table
from combat.table.regions.requests import Request, load_requests
from combat.table.store import Board, find_board
from sheets.models import SHELVED, Character, Intersession


@dataclass(frozen=True)
class State:
    board: Board | None
    roster: list[Character]
    intersessions: dict[int, Intersession]  # The open ones, by character.
    handouts: list[Handout]
    mood: Mood | None
    requests: list[Request]
    game_sessions: list[GameSession]  # The latest two, while none is running.


def load(campaign: Campaign, key: str) -> State:
    board = find_board(campaign)
    roster = Character.objects.filter(campaign=campaign).exclude(standing__in=SHELVED)
    unfinished = Intersession.objects.filter(campaign=campaign, is_open=True)
    latest = GameSession.objects.filter(campaign=campaign).reverse()
    return State(
        board=board,
        roster=list(roster.select_related("owner", "job", "home", "portrait")),
        intersessions={each.character_id: each for each in unfinished.select_related("character")},
        handouts=_handouts(board) if board else [],
        mood=_mood(board) if board else None,
        requests=load_requests(campaign, board) if board else [],
        game_sessions=[] if board else list(latest[:2]),
    )


def _handouts(board: Board) -> list[Handout]:
    readers = Prefetch("readers", Reader.objects.select_related("member"))
    return list(board.row.scenario.handouts.select_related("picture").prefetch_related(readers))


def _mood(board: Board) -> Mood | None:
    return Mood.objects.filter(table=board.row).select_related("picture", "music").first()


@dataclass(frozen=True)
class Piece:
    """A figure with what is needed to draw it, and why any of its buttons is not on offer."""

    figure: Figure
    row: models.Figure
    due: bool
    in_scene: bool
    table: Table = field(repr=False, compare=False)

    @property
    def cannot_be_brought_on(self) -> Refusal | None:
        return why_not(turns.enter, self.table, self.figure.key)

    @property
    def cannot_come_on(self) -> Refusal | None:
        return why_not(turns.enter_standing, self.table, self.figure.key)

    @property
    def cannot_go_off(self) -> Refusal | None:
        return why_not(turns.leave, self.table, self.figure.key)

    @property
    def cannot_roll(self) -> Refusal | None:
        return why_not(require_able_to_roll, self.table, self.figure.key)

    @property
    def cannot_mark(self) -> Refusal | None:
        return why_not(take_time, self.table, self.figure.key)


def pieces(board: Board, viewer: Viewer) -> dict[str, Piece]:
    """The figures that this viewer may know of: PCs first, and offstage NPCs for a GM alone."""
    table = board.table
    due, in_scene = {f.key for f in table.due}, {f.key for f in table.in_scene}
    return {
        f.key: Piece(f, board.participants[f.key], f.key in due, f.key in in_scene, table)
        for f in sorted(table.figures.values(), key=lambda figure: not figure.is_pc)
        if viewer.is_gm or f.is_pc or f.status is not Status.OFFSTAGE
    }
