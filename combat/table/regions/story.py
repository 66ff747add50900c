"""Flags and clues. Players get only those that they have won."""

from typing import Any

from campaigns.rules.audiences import Viewer
from combat.models import NpcSkill
from combat.table.regions.state import State


def show(state: State, viewer: Viewer) -> dict[str, Any]:
    board = state.board
    if board is None:
        return {}
    skills = (skill for each in board.skills.values() for skill in each.values())
    clues = [skill for skill in skills if isinstance(skill, NpcSkill) and skill.revealed]
    return {
        "running": True,
        "won": (board.table.flags, [clue.key for clue in clues]),
        "flags": [flag for flag in board.flags.values() if flag.held or viewer.is_gm],
        "clues": clues,
        "scenario": board.row.scenario if viewer.is_gm else None,
    }
