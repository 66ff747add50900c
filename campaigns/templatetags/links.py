"""Links that are meant to be opened on another device."""

from functools import lru_cache
from ipaddress import ip_address
from urllib.parse import urlsplit

import segno
from django import template
from django.conf import settings
from django.utils.safestring import SafeString

register = template.Library()

HOME_DOMAINS = (".local", ".lan", ".home", ".home.arpa", ".internal")


@register.simple_tag
def shared_origin() -> str:
    """Empty if no other device can reach the server."""
    return settings.SHARED_ORIGIN


@register.inclusion_tag("campaigns/links/reach.html")
def reach_warning() -> dict[str, str]:
    """Says who cannot open the links beside it, if anyone, and how to let them in."""
    return {
        "reach": _reach(settings.SHARED_ORIGIN),
        "funnel": f"tailscale funnel {settings.OWN_PORT}",
        "quick_tunnel": f"cloudflared tunnel --url http://127.0.0.1:{settings.OWN_PORT}",
    }


def _reach(origin: str) -> str:
    host = urlsplit(origin).hostname
    if not host:
        return "computer"
    try:
        is_public = ip_address(host).is_global
    except ValueError:
        is_public = "." in host and not host.endswith(HOME_DOMAINS)
    return "internet" if is_public else "network"


@register.filter
@lru_cache(maxsize=1024)  # Invites are drawn again at every push.
def qr_code(url: str) -> SafeString:
    # Dark on light in both themes, since not every camera reads the reverse.
    return SafeString(segno.make_qr(url).svg_inline(omitsize=True, light="#fff"))
