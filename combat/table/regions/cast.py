from typing import Any

from campaigns.rules.audiences import Viewer
from combat.rules.actions import Phase
from combat.rules.table import Status
from combat.table.regions.state import State, pieces


def show(state: State, viewer: Viewer) -> dict[str, Any]:
    board = state.board
    if board is None:
        return {}
    known = pieces(board, viewer).values()
    fallen_last = sorted(known, key=lambda piece: not piece.figure.active)
    npcs = [piece for piece in fallen_last if not piece.figure.is_pc]
    waiting = (each for each in state.roster if each.in_play and each.key not in board.participants)
    return {
        "running": True,
        "in_a_scene": board.table.scene is not None,
        "counting": board.table.phase.has_turns,
        "climax": board.table.phase is Phase.CLIMAX,
        "scenario_key": board.row.scenario.key if viewer.is_gm else None,
        "npc_count": len(npcs),
        "pcs": [piece for piece in known if piece.figure.is_pc],
        "npcs": [piece for piece in npcs if piece.figure.status is not Status.OFFSTAGE],
        "wings": [piece for piece in npcs if piece.figure.status is Status.OFFSTAGE],
        "unseated": [
            each for each in waiting if viewer.is_gm and each.pk not in state.intersessions
        ],
    }
