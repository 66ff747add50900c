"""Whom a member may speak as in chat."""

from typing import Any

from campaigns.rules.audiences import Viewer
from combat.table.regions.state import State


def show(state: State, viewer: Viewer) -> dict[str, Any]:
    rows = state.board.participants.values() if state.board and viewer.is_gm else ()
    pcs = [each for each in state.roster if viewer.controls(each.owner_key)]
    own = (each.key for each in pcs if viewer.owns(each.owner_key) and not viewer.is_gm)
    return {"voices": [*(row.npc for row in rows if row.npc), *pcs], "usual": next(own, None)}
