"""The heading of the table, with its mood and calendar, and the count track."""

from dataclasses import dataclass
from functools import cache
from typing import Any

from campaigns.rules.audiences import Viewer
from campaigns.rules.outcomes import why_not
from combat.rules.actions import Phase
from combat.rules.table import Table
from combat.table.regions.state import Piece, State, pieces
from combat.table.store import Board
from combat.table.week import PartyWeek
from sheets.rules.catalogue import DAYS, SLOTS

MOST_STEPS = 20


@dataclass(frozen=True)
class Step:
    ap: int
    pieces: list[Piece]


def show(state: State, viewer: Viewer) -> dict[str, Any]:
    board = state.board
    if board is None:
        return {}
    # The two lambdas are called only if their part of the page is not remembered.
    day, slot = divmod(board.table.slot, SLOTS)
    return {
        "game_session": board.row.game_session,
        "mood": state.mood,
        "trailer": board.row.scenario.summary if board.table.phase is Phase.OPENING else "",
        "notes": board.row.scenario.notes if viewer.is_gm else "",
        "places": _places(board.table),
        "phases": list(Phase),
        "phase": board.table.phase,
        "turn": board.table.turn,
        "count": board.table.count,
        "slot": board.table.slot,
        "week": day // DAYS + 1,
        "weekday": day % DAYS,
        "slot_name": board.house_rules.slot_names[slot],
        "tied_up": cache(lambda: PartyWeek(board, state.roster).tied_up(day % DAYS, slot)),
        "cannot_move_on": why_not(board.table.require_between_scenes),
        "steps": cache(lambda: _steps(board, viewer)),
    }


def _places(table: Table) -> tuple[object, ...]:
    """All that a scene can change about the lane."""
    runners = [(f.ap, f.status, f.skills, f.accompanying) for f in table.figures.values()]
    return table.turn, table.count, table.scene and (table.scene.actor, table.scene.target), runners


def _steps(board: Board, viewer: Viewer) -> list[Step]:
    """From the highest AP down to 0, and into debt. A very long lane keeps only its landmarks."""
    runners = [piece for piece in pieces(board, viewer).values() if piece.figure.takes_turns]
    landmarks = {0, board.table.count, *(piece.figure.ap for piece in runners)}
    highest = max(*landmarks, *(piece.figure.stats.max_ap for piece in runners), 1)
    lane = range(min(*landmarks, -1), highest + 1)
    values = lane if len(lane) <= MOST_STEPS else landmarks
    return [
        Step(ap, [piece for piece in runners if piece.figure.ap == ap])
        for ap in sorted(values, reverse=True)
    ]
