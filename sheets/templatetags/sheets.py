import json
import re
from collections.abc import Iterable
from typing import Any

from django import template
from django.template import Context
from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django_stubs_ext import StrOrPromise

from campaigns.templatetags.live import icon
from sheets.models import Character
from sheets.models.stats import STAT_LABELS
from sheets.rules.purchases import Purchase
from sheets.rules.sheet import Trait
from sheets.rules.stats import Stats

register = template.Library()

MOST_DOTS = 10
PORTRAIT = (
    '<svg class="token" viewBox="0 0 40 40" aria-hidden="true">'
    '<circle cx="20" cy="20" r="19.5" fill="{}"/>'
    '<image x="2" y="2" width="36" height="36" href="{}"/></svg>'
)


@register.filter
def labelled(stats: Stats) -> list[tuple[StrOrPromise, int]]:
    return [(label, getattr(stats, name)) for name, label in STAT_LABELS.items()]


@register.filter
def effects(stats: Stats) -> str:
    signed = (f"{label} {value:+}" for label, value in labelled(stats) if value)
    return " · ".join(signed).replace("-", "−")


@register.filter
def xp(amount: int) -> str:
    return _("{amount} XP").format(amount=amount)


@register.filter
def ap(amount: int) -> str:
    return _("{amount} AP").format(amount=amount)


@register.filter
def dots(trait: Trait) -> list[bool]:
    """One for each level, filled up to the current value; none where there would be too many."""
    return [n < trait.current for n in range(trait.level)] if trait.level <= MOST_DOTS else []


@register.filter
def wished(purchases: Purchase | Iterable[Purchase]) -> str:
    """What a button posts to put these in the basket."""
    wishes = [purchases] if isinstance(purchases, Purchase) else purchases
    return json.dumps({"purchases": " ".join(f"{p.verb}:{p.item}:{p.to}" for p in wishes)})


@register.simple_tag(takes_context=True)
def token(context: Context, person: Any) -> SafeString:
    """A PC is a disc in its colour, and an NPC a tile. A copy shows its number: "G2"."""
    if isinstance(person, Character) and person.portrait:
        url = reverse("portrait", args=[context["campaign"].key, person.portrait.key])
        return format_html(PORTRAIT, person.colour, url)
    label = person.name[:1] + "".join(re.findall(r"(?<=\D)\d{1,2}$", person.name))
    if isinstance(person, Character):
        side = "pc dark" if _is_dark(person.colour) else "pc"
        shape = format_html('<circle cx="20" cy="20" r="19" fill="{}"/>', person.colour)
    else:
        side, shape = "npc", SafeString('<rect x="2" y="2" width="36" height="36" rx="7"/>')
    return format_html(
        '<svg class="token {}" viewBox="0 0 40 40" aria-hidden="true">'
        '{}<text x="20" y="20" font-size="{}">{}</text></svg>',
        side,
        shape,
        19 if len(label) == 1 else 14,
        label,
    )


def _is_dark(colour: str) -> bool:
    red, green, blue = bytes.fromhex(colour[1:])
    return 0.299 * red + 0.587 * green + 0.114 * blue < 128


@register.simple_tag(takes_context=True)
def edit(context: Context, view: str, *args: str, label: str, symbol: str = "pen") -> SafeString:
    """A button that opens one part of the context's character for editing, in place."""
    return format_html(
        '<button class="edit" id="{}" hx-get="{}" data-in-place aria-label="{}">{}</button>',
        "-".join((view, *args)),
        reverse(view, args=[context["campaign"].key, context["character"].key, *args]),
        f"{_('Edit') if symbol == 'pen' else _('Add')}: {label}",
        icon(symbol),
    )
