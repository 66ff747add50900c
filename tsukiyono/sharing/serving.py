"""The three things that a link serves. A member's preview is served by the very same."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import get_object_or_404
from django.template.loader import render_to_string
from django.utils import translation
from django.utils.cache import patch_cache_control

from campaigns.media.views import lend
from campaigns.models import GameSession, Upload
from campaigns.web.access import View
from combat.replay.views import spool_asked_for
from tsukiyono.sharing.screenings import screening_of

Serve = Callable[..., HttpResponseBase]
"""Takes a request, a game session, the path of its page, and the rest of the URL's arguments."""


def page(request: HttpRequest, session: GameSession, root: str) -> HttpResponse:
    contents = screening_of(session, root).contents
    return outside_page(
        "replay.html",
        title=str(session),
        campaign_name=session.campaign.name,
        contents=contents,
        start=contents.step_from(session, request.GET.get("at", "")),
        spool_url=f"{root}spool/?lang={translation.get_language()}",
    )


def spool(request: HttpRequest, session: GameSession, root: str) -> HttpResponse:
    number, screening = spool_asked_for(request), screening_of(session, root)
    if number >= screening.contents.spools:
        raise Http404
    return HttpResponse(screening.spool(number), "application/json")


def file(request: HttpRequest, session: GameSession, root: str, upload: str) -> HttpResponseBase:
    if upload not in screening_of(session, root).files:
        raise Http404
    return lend(request, get_object_or_404(Upload, campaign=session.campaign, key=upload))


def outside_page(template: str, status: int = 200, **context: Any) -> HttpResponse:
    """It is rendered without the request, so it cannot know who is signed in."""
    context |= {"language": translation.get_language(), "languages": settings.LANGUAGES}
    html = render_to_string(f"tsukiyono/sharing/{template}", context)
    return HttpResponse(html, status=status)


def discreetly(view: View) -> View:
    """In the visitor's language, and such that no index, cache or other site learns of it."""

    @wraps(view)
    def answer(request: HttpRequest, **kwargs: str) -> HttpResponseBase:
        asked = request.GET.get("lang")
        language = asked if asked in dict(settings.LANGUAGES) else translation.get_language()
        with translation.override(language):
            response = view(request, **kwargs)
        response["Content-Language"] = language
        response["X-Robots-Tag"] = "noindex, nofollow, noarchive"
        response["Referrer-Policy"] = "no-referrer"
        if "Cache-Control" not in response:  # A file may be kept, but is asked for before each use.
            patch_cache_control(response, private=True, no_store=True)
        return response

    return answer
