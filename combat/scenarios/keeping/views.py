from django.http import HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_safe

from campaigns.models import GameSession
from campaigns.rules.audiences import Role
from campaigns.web.access import CampaignRequest, access, command, find
from combat.models import Scenario
from combat.scenarios.keeping import commands


@access(Role.GM)
@require_safe
def played_copy(request: CampaignRequest, key: str) -> HttpResponse:
    """So that any page that lists game sessions can link to their copies."""
    session = find(request, GameSession, key, table__isnull=False)
    return redirect(session.table.scenario)


@command(Role.GM)
def keep(request: CampaignRequest, key: str, part: str = "") -> None:
    commands.keep(request.act, find(request, Scenario, key, prepared=False), part)
