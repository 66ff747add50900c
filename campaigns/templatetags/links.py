"""Links that are meant to be opened on another device."""

from functools import lru_cache

import segno
from django import template
from django.conf import settings
from django.utils.safestring import SafeString

register = template.Library()


@register.simple_tag
def shared_origin() -> str:
    """Empty if no other device can reach the server."""
    return settings.SHARED_ORIGIN


@register.filter
@lru_cache(maxsize=1024)  # Invites are drawn again at every push.
def qr_code(url: str) -> SafeString:
    # Dark on light in both themes, since not every camera reads the reverse.
    return SafeString(segno.make_qr(url).svg_inline(omitsize=True, light="#fff"))
