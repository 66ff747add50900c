"""Questions about the catalogue's entries: who has a name, and what uses an entry."""

from collections.abc import Iterator
from typing import Any

from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _

from campaigns.models import Campaign
from campaigns.rules.folding import folded, half_width
from sheets.models import (
    BasketLine,
    Character,
    Condition,
    Element,
    Grant,
    Granted,
    Intersession,
    Item,
    Outline,
    PowerBox,
    Route,
    Ruling,
    Score,
    Trait,
)
from sheets.rules.catalogue import Kind, OutlineKind

CatalogueEntry = Item | Outline
EntryKind = Kind | OutlineKind


def items(campaign: Campaign) -> QuerySet[Item]:
    """A connection to a PC comes and goes with its sheet, and is not the catalogue's to edit."""
    return Item.objects.filter(campaign=campaign, pc=None)


def named(campaign: Campaign, kind: EntryKind, name: str) -> CatalogueEntry | None:
    """The entry with this name, whatever its case, spacing or width."""
    rows = items(campaign) if isinstance(kind, Kind) else Outline.objects.filter(campaign=campaign)
    return next(
        (row for row in rows.filter(kind=kind) if plain_name(row.name) == plain_name(name)), None
    )


def plain_name(name: str) -> str:
    """Two entries of one kind never share it."""
    return folded(half_width(name))


def uses(entry: CatalogueEntry) -> list[str]:
    """Everything that would break without this entry, in the reader's language."""
    found = _uses_of_item(entry) if isinstance(entry, Item) else _uses_of_outline(entry)
    phrases = (
        phrase.format(name=name)
        for phrase, rows, whose in found
        for name in rows.values_list(whose, flat=True)
    )
    return list(dict.fromkeys(phrases))


Uses = Iterator[tuple[str, QuerySet[Any], str]]
"""A phrase, the rows that it is about, and the path from such a row to the phrase's name."""


def _uses_of_item(item: Item) -> Uses:
    for held in (Score, Trait, Element, PowerBox):
        yield _("the sheet of {name}"), held.objects.filter(item=item), "character__name"
    yield _("a grant that {name} received"), Granted.objects.filter(item=item), "character__name"
    lines = BasketLine.objects.filter(Q(item=item) | Q(to=item))
    yield _("a basket of {name}"), lines, "intersession__character__name"
    yield _("the outline {name}"), Grant.objects.filter(community=item), "outline__name"
    yield _("the outline {name}"), Condition.objects.filter(item=item), "route__outline__name"


def _uses_of_outline(outline: Outline) -> Uses:
    holders = Character.objects.filter(Q(job=outline) | Q(home=outline))
    yield _("the sheet of {name}"), holders, "name"
    choices = Intersession.objects.filter(Q(job_choice=outline) | Q(home_choice=outline))
    yield _("a change that {name} chose"), choices, "character__name"
    rulings = Ruling.objects.filter(outline=outline)
    yield _("a ruling on a move of {name}"), rulings, "intersession__character__name"
    yield _("the outline {name}"), Route.objects.filter(target=outline), "outline__name"
