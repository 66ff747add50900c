from datetime import datetime
from fractions import Fraction
from functools import cache
from typing import Any

from django import template
from django.template import Context
from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.timezone import localtime

from campaigns.journal import wording
from campaigns.rules.outcomes import Refusal

register = template.Library()
register.filter("word", wording.word)
register.filter("plain", wording.plain)


@register.filter
def term(value: Any, name: str) -> Any:
    """A code such as a phase or an action, in the reader's language."""
    return wording.terms[name](value)


@register.filter
def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


@register.filter
def percent(chance: Fraction | float) -> str:
    return f"{float(chance) * 100:.1f}".removesuffix(".0") + "%"


@register.filter
@register.simple_tag
@cache
def icon(name: str) -> SafeString:
    return format_html('<svg class="icon" aria-hidden="true"><use href="#i-{}"/></svg>', name)


@register.simple_tag(takes_context=True)
def nav_link(
    context: Context, name: str, label: str, *args: str, exact: bool = False
) -> SafeString:
    request = context["request"]
    url = reverse(name, args=[request.campaign.key, *args])
    here = request.path == url if exact else request.path.startswith(url)
    return format_html(
        '<a href="{}" aria-current="{}">{}</a>', url, "page" if here else "false", label
    )


@register.filter
@register.simple_tag
def moment(at: datetime) -> SafeString:
    """A script rewrites it in the reader's own time zone."""
    return SafeString(f'<time datetime="{at.isoformat()}">{localtime(at):%m/%d %H:%M}</time>')


@register.filter
def barred(why: Refusal | None) -> str:
    """The attributes of a button that would be refused. It can still be pressed, to be told why."""
    if why is None:
        return ""
    return format_html('aria-disabled="true" title="{}"', wording.plain(wording.word(why)))
