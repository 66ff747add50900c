"""Handouts. A member gets those shown to all or to them, and never learns who else reads one."""

from typing import Any

from campaigns.rules.audiences import Viewer
from combat.table.regions.state import State


def show(state: State, viewer: Viewer) -> dict[str, Any]:
    if state.board and viewer.is_gm:
        return {
            "scenario": state.board.row.scenario,
            "handouts": [
                (each, [row.member for row in each.readers.all()]) for each in state.handouts
            ],
        }
    shown = (each for each in state.handouts if each.is_shown_to(viewer))
    return {"handouts": [(each, []) for each in shown if not each.put_away]}
