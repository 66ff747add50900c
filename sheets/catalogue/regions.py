"""The catalogue holds no secrets: every member sees the same, and a GM the buttons too."""

from typing import Any

from django.db.models import Prefetch, Q
from django.http import Http404
from django.utils.translation import gettext_lazy as _

from campaigns.journal.portable import local_fields
from campaigns.live.regions import Region
from campaigns.models import Campaign
from campaigns.rules.audiences import Viewer
from sheets import store
from sheets.catalogue import entries
from sheets.catalogue.forms import SETTINGS
from sheets.characters.dossier import Week
from sheets.maps.drawing import draw, page_link
from sheets.models import Character, Condition, Grant, HouseRules, Route, Standing
from sheets.models.catalogue import KIND_HEADINGS
from sheets.rules.catalogue import Kind, OutlineKind
from sheets.rules.moves import Direction

Context = dict[str, Any]

KIND_NOTES = {
    Kind.ABILITY: _("Every sheet has a score in each. A trait roll adds one of them."),
    Kind.SKILL: _("A skill gives its effects on the count for as long as it is intact."),
    Kind.COMMUNITY: _(
        "The circles that a character belongs to. Jobs and homes grant their levels."
    ),
    Kind.CONNECTION: _("People to know. Every PC is a connection too, without being listed here."),
    Kind.ELEMENT: _("Belongings and gifts that add to a trait roll. A power needs a power box."),
    Kind.BOX: _("What holds a character's powers. With none listed, a plain box is on offer."),
}
DIRECTION_NOTES = {
    Direction.UP: _("Forced once all of its conditions hold."),
    Direction.CHANGE: _("The player's choice, once all of its conditions hold."),
    Direction.DOWN: _("Forced when a granted community is at 0, lost, or has a minus mark."),
}


def load_items(campaign: Campaign, key: str) -> Context:
    if key not in KIND_HEADINGS:
        raise Http404
    kind = Kind(key)
    items = entries.items(campaign).filter(kind=kind).order_by("retired", "pk")
    return {
        "kind": kind,
        "heading": KIND_HEADINGS[kind],
        "note": KIND_NOTES[kind],
        "items": list(items),
    }


def load_outlines(campaign: Campaign, key: str) -> Context:
    catalogue = store.load_catalogue(campaign)
    retired = [outline for outline in catalogue.outlines.values() if outline.retired]
    return {
        "maps": [
            (draw(catalogue, kind, page_link(campaign)), [o for o in retired if o.kind is kind])
            for kind in OutlineKind
        ]
    }


def load_outline(campaign: Campaign, key: str) -> Context:
    outline = store.load_catalogue(campaign).outlines.get(key)
    if outline is None:
        return {}  # Deleted while someone was reading it.
    routes = Route.objects.filter(campaign=campaign).select_related("outline", "target")
    conditions = Prefetch("conditions", Condition.objects.select_related("item"))
    leaving = list(routes.filter(outline__key=key).prefetch_related(conditions))
    grants = Grant.objects.filter(campaign=campaign, outline__key=key)
    holders = Character.objects.filter(
        Q(job__key=key) | Q(home__key=key), campaign=campaign, standing=Standing.ACCEPTED
    )
    return {
        "outline": outline,
        "week": Week((outline,), HouseRules.of(campaign).slot_names),
        "grants": list(grants.select_related("community")),
        "moves": [
            (direction, note, [route for route in leaving if route.direction == direction])
            for direction, note in DIRECTION_NOTES.items()
        ],
        "arriving": list(routes.filter(target__key=key)),
        "holders": list(holders),
    }


def load_settings(campaign: Campaign, key: str) -> Context:
    house_rules, fields = HouseRules.of(campaign), local_fields(HouseRules)
    return {
        "groups": [
            (name, group, [(fields[n].verbose_name, getattr(house_rules, n)) for n in group.names])
            for name, group in SETTINGS.items()
        ]
    }


def show(context: Context, viewer: Viewer) -> Context:
    return context


REGIONS: dict[str, Region[Any]] = {
    "items": Region("sheets/catalogue/items.html", load_items, show),
    "outlines": Region("sheets/catalogue/outlines.html", load_outlines, show),
    "outline": Region("sheets/catalogue/outline.html", load_outline, show),
    "settings": Region("sheets/catalogue/settings.html", load_settings, show),
}
