import re
from functools import partial

from django.core.exceptions import BadRequest
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.http.response import HttpResponseBase
from django.urls import reverse
from django.views.decorators.http import require_safe

from campaigns.media import faces
from campaigns.media.views import lend
from campaigns.models import GameSession
from campaigns.web.access import CampaignRequest, access, find
from campaigns.web.responses import page
from combat.replay.reel import Reel
from combat.stage.shelf import history


@access()
@require_safe
def replay(request: CampaignRequest, key: str) -> HttpResponse:
    session = _played(request, key)
    contents = _reel(request, session).contents()
    played = GameSession.objects.filter(campaign=request.campaign, table__isnull=False)
    return page(
        request,
        "combat/replay/page.html",
        session=session,
        is_running=session.ended_at is None,
        contents=contents,
        start=contents.step_from(session, request.GET.get("at", "")),
        following=played.filter(number__gt=session.number).order_by("number").first(),
    )


@access()
@require_safe
def spool(request: CampaignRequest, key: str) -> HttpResponse:
    reel = _reel(request, _played(request, key))
    return JsonResponse(reel.spool(spool_asked_for(request)))


@access()
@require_safe
def music(request: CampaignRequest, key: str, music: str) -> HttpResponseBase:
    """The table lends only what is playing. This lends what one game session played."""
    table = _played(request, key).table
    for setting in history.settings(request.campaign, [table])[table.pk]:
        if setting.music and setting.music.key == music:
            return lend(request, setting.music)
    raise Http404


def _played(request: CampaignRequest, key: str) -> GameSession:
    return find(request, GameSession, key, table__isnull=False)


def _reel(request: CampaignRequest, session: GameSession) -> Reel:
    return Reel(session, request.viewer, partial(_address, request.campaign.key, session.key))


def _address(campaign: str, session: str, kind: str, key: str) -> str:
    if kind == "music":
        return reverse("replay-music", args=[campaign, session, key])
    return faces.for_members(campaign, kind, key)


def spool_asked_for(request: HttpRequest) -> int:
    number = request.GET.get("spool", "0")
    if not re.fullmatch("[0-9]{1,6}", number):
        raise BadRequest
    return int(number)
