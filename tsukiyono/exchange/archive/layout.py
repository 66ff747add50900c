"""What an archive holds, worked out from the models, so that a new one is carried unasked."""

from dataclasses import dataclass
from functools import cache
from graphlib import CycleError, TopologicalSorter
from itertools import pairwise
from typing import Any

from django.apps import apps
from django.db.models import Field, Model, QuerySet

from campaigns.models import Campaign, Change, Entry, Record
from tsukiyono.exchange.archive.upgrading import present_schema

FORMAT = 2
MANIFEST = "manifest.json"
ROWS = "rows/{}.jsonl"

Column = Field[Any, Any]
Links = dict[type[Model], list[Column]]

NOT_CARRIED: dict[type[Model], set[str]] = {
    Campaign: {"key", "edition", "stamps"},
    # Entries are numbered afresh, since a gap would betray a whisper that was left out.
    Entry: {"number", "revision", "token"},
}


def header() -> dict[str, Any]:
    """What a manifest says of the release that wrote it."""
    return {"format": FORMAT, "schema": present_schema()}


@dataclass(frozen=True)
class Layout:
    order: tuple[type[Model], ...]
    """Every model that is carried, each after those that it names."""
    late: frozenset[Column]
    """The links that no order can satisfy. They are filled in last."""


@cache
def of_models() -> Layout:
    carried = (model for model in apps.get_models() if issubclass(model, (Record, Change)))
    links: Links = {model: list(links_of(model).values()) for model in carried}
    late: set[Column] = set()
    while True:
        graph = {model: [target(link) for link in own] for model, own in links.items()}
        try:
            return Layout(tuple(TopologicalSorter(graph).static_order()), frozenset(late))
        except CycleError as error:
            link = _optional_link(error.args[1], links)
            links[link.model].remove(link)
            late.add(link)


def _optional_link(cycle: list[type[Model]], links: Links) -> Column:
    steps = (
        link for named, model in pairwise(cycle) for link in links[model] if target(link) is named
    )
    return next(link for link in steps if link.null)


@cache
def columns_of(model: type[Model]) -> dict[str, Column]:
    """The fields that mean the same on any server: no primary key, campaign or user."""
    return {
        field.name: field
        for field in model._meta.fields
        if not field.primary_key
        and field.name not in NOT_CARRIED.get(model, ())
        and (not field.is_relation or issubclass(target(field), Record))
    }


@cache
def links_of(model: type[Model]) -> dict[str, Column]:
    return {name: column for name, column in columns_of(model).items() if column.is_relation}


def target(link: Any) -> type[Model]:
    model: type[Model] = link.related_model
    return model


def rows_of(model: type[Model], campaign: Campaign) -> QuerySet[Any]:
    """All of them, whatever a default manager would hide, in the order in which they were made."""
    owner = "entry__campaign" if model is Change else "campaign"
    return model._base_manager.filter(**{owner: campaign}).order_by("pk")


def rows_file(model: type[Model]) -> str:
    return ROWS.format(model._meta.label_lower)


def upload_file(key: str) -> str:
    return f"uploads/{key}"
