from django.http import HttpResponse
from django.shortcuts import get_object_or_404
from django.views.decorators.http import require_safe

from campaigns.models import GameSession, Upload
from campaigns.rules.audiences import Role
from campaigns.web.access import CampaignRequest, access, command, find
from campaigns.web.responses import page
from combat.models import Table
from combat.stage.shelf import commands
from combat.stage.shelf.contents import shelves


@access()
@require_safe
def shelf(request: CampaignRequest) -> HttpResponse:
    sessions = GameSession.objects.filter(campaign=request.campaign)
    stocked = filter(None, shelves(request.campaign, request.viewer, sessions).values())
    return page(request, "combat/shelf/page.html", shelves=list(stocked)[::-1])


@command(Role.GM)
def take_back_scenery(request: CampaignRequest, key: str, picture: str) -> None:
    table = get_object_or_404(Table, campaign=request.campaign, scenario__key=key)
    commands.take_back_scenery(request.act, table, find(request, Upload, picture))
