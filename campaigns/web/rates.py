"""How often a thing may be done. The figures are in settings.RATES; each process counts alone."""

import hashlib
from collections.abc import Iterator
from typing import Any

from django.conf import settings
from django.core.cache import caches
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from campaigns.models import User
from campaigns.web.middleware import Handler
from campaigns.web.responses import problem


def too_often(request: HttpRequest, rate: str, whose: object) -> HttpResponse | None:
    """Count one more, and give the refusal if that is one too many."""
    if rate not in settings.RATES:
        return None
    most, seconds = settings.RATES[rate]
    if _count(f"{rate}:{hashlib.sha256(str(whose).encode()).hexdigest()}", seconds) <= most:
        return None
    message = _("That is too fast: the limit is {most} in {seconds} seconds. Wait a little.")
    response = problem(request, message.format(most=most, seconds=seconds), 429)
    response["Retry-After"] = seconds
    return response


def _count(key: str, seconds: int) -> int:
    counts = caches["rates"]
    try:
        return counts.incr(key)
    except ValueError:
        counts.add(key, 1, seconds)
        return 1


class RateMiddleware:
    def __init__(self, get_response: Handler) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        return self.get_response(request)

    def process_view(self, request: HttpRequest, *view: Any) -> HttpResponse | None:
        if request.method == "POST":
            for rate, whose in _rates_of(request):
                if refusal := too_often(request, rate, whose):
                    return refusal
        return None


def _rates_of(request: HttpRequest) -> Iterator[tuple[str, object]]:
    address = request.META.get("REMOTE_ADDR")
    name = request.resolver_match and request.resolver_match.url_name
    yield "post", request.user.pk or address
    if name == "say":
        yield "say", request.user.pk or address
    elif name == "sign-in":
        yield "sign-in-from", address
        # Axes locks a name out for one address, which does not stop someone who has many.
        yield "sign-in-as", User.normalize_username(request.POST.get("username", ""))
