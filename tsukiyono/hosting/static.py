"""Static files, straight from where they are, so that a host has no collectstatic to run."""

from functools import cache
from mimetypes import MimeTypes
from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles.finders import get_finders
from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import cache_control
from django.views.decorators.http import conditional_page, require_safe

from campaigns.web.middleware import Handler

_TYPES = MimeTypes()  # Python's own table. The registry of Windows may call a script plain text.


def serve_static_files(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        file = _files().get(request.path)
        return _send(request, file) if file else get_response(request)

    return middleware


@cache
def _files() -> dict[str, Path]:
    return {
        f"{settings.STATIC_URL}{Path(name).as_posix()}": Path(storage.path(name))
        for finder in get_finders()
        for name, storage in finder.list([])
    }


@require_safe
@conditional_page
@cache_control(public=True, max_age=60)
def _send(request: HttpRequest, file: Path) -> HttpResponse:
    content, kind = file.read_bytes(), _TYPES.guess_type(file.name)[0] or "text/plain"
    return HttpResponse(content, f"{kind}; charset=utf-8", headers={"Content-Length": len(content)})
