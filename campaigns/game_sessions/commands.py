"""Planning game sessions and writing them up. `combat` starts and ends them."""

from typing import Any

from django.db.models import Max

from campaigns.journal.acts import Act
from campaigns.models import GameSession
from campaigns.rules.audiences import Audience
from campaigns.rules.outcomes import event


def next_game_session(act: Act) -> GameSession:
    """The one that is planned, or else a new one."""
    sessions = GameSession.objects.filter(campaign=act.campaign)
    if planned := sessions.filter(started_at=None).first():
        return planned
    highest = sessions.aggregate(number=Max("number", default=0))["number"]
    return act.create(GameSession, number=highest + 1)


def edit_game_session(act: Act, session: GameSession, **values: Any) -> None:
    act.update(session, **values)
    if day := values.get("planned_for"):
        act.announce(event("game_session_planned", session=session.number, day=day.isoformat()))
    else:
        edited = event("game_session_edited", session=session.number)
        act.record(edited, audience=Audience.EVERYONE)
