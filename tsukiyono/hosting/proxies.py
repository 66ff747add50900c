"""What a tunnel or reverse proxy hides: who is asking, and whether over HTTPS."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from ipaddress import ip_address
from typing import Any

from django.conf import settings

from tsukiyono.hosting.addresses import is_local

Application = Callable[[Any, Any, Any], Awaitable[None]]


def behind_proxy(application: Application) -> Application:
    async def unwrapped(scope: dict[str, Any], receive: Any, send: Any) -> None:
        if settings.PUBLIC_URL:
            scope = {**scope, "scheme": _scheme(scope), "client": _client(scope)}
        await application(scope, receive, send)

    return unwrapped


def _scheme(scope: dict[str, Any]) -> str:
    """HTTPS unless the proxy says otherwise, or one that says nothing would redirect for ever."""
    is_plain = _forwarded(scope, b"x-forwarded-proto")[0] == "http"
    return "https" if settings.PUBLIC_URL.startswith("https:") and not is_plain else "http"


def _client(scope: dict[str, Any]) -> Any:
    """Only a proxy on this machine is believed, and only for the address that it added itself."""
    peer = scope.get("client")
    if peer and is_local(peer[0]):
        with suppress(ValueError):
            return str(ip_address(_forwarded(scope, b"x-forwarded-for")[-1])), 0
    return peer


def _forwarded(scope: dict[str, Any], header: bytes) -> list[str]:
    values = b",".join(value for name, value in scope["headers"] if name == header)
    return [each.strip() for each in values.decode("latin-1").split(",")]
