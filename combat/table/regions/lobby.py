"""Above the table: a character to take, a seat to take, or the wait for the next game session."""

from typing import Any

from campaigns.rules.audiences import Viewer
from campaigns.rules.outcomes import why_not
from combat.rules.actions import Phase
from combat.table.commands.game_sessions import require_nobody_awaited
from combat.table.regions.state import State


def show(state: State, viewer: Viewer) -> dict[str, Any]:
    seated = state.board.participants if state.board else {}
    party = [(each, state.intersessions.get(each.pk)) for each in state.roster]
    mine = [pair for pair in party if viewer.owns(pair[0].owner_key)]
    choosing = viewer.plays and not (viewer.is_gm or mine)
    return {
        "running": state.board is not None,
        "cannot_start": why_not(require_nobody_awaited, state.intersessions.values()),
        "planned": next((each for each in state.game_sessions if not each.started_at), None),
        "offers_recap": _offers_recap(state),
        "choosing": choosing,
        "free": [each for each in state.roster if each.is_free] if choosing else [],
        "mine": [pair for pair in mine if pair[0].key not in seated],
        "party": [(each, unfinished) for each, unfinished in party if each.owner or unfinished],
    }


def _offers_recap(state: State) -> bool:
    """Between game sessions and in the opening, once there is a past to tell."""
    if board := state.board:
        return board.table.phase is Phase.OPENING and board.row.game_session.number > 1
    return any(each.ended_at for each in state.game_sessions)
