"""A record's values as JSON, with other records named by key."""

from collections.abc import Iterable
from datetime import date
from functools import cache
from typing import Any

from django.db.models import Field

from campaigns.models import Campaign, Record

Values = dict[str, Any]


@cache
def local_fields(model: type[Record]) -> dict[str, Field[Any, Any]]:
    """The fields that mean the same on any server: not the primary key, campaign or user."""
    return {
        field.name: field
        for field in model._meta.fields
        if field.name not in ("id", "key") and _is_local(field.related_model)
    }


def _is_local(related: Any) -> bool:
    return related is None or issubclass(related, Record)


def values_of(record: Record, names: Iterable[str] | None = None) -> Values:
    fields = local_fields(type(record))
    wanted = fields if names is None else (name for name in names if name in fields)
    return {name: _encode(getattr(record, name)) for name in wanted}


def decode(model: type[Record], campaign: Campaign, values: Values) -> Values:
    """The reverse of `values_of`. Raises DoesNotExist if a record that is named is gone."""
    fields = local_fields(model)
    return {name: _decode(fields[name], campaign, value) for name, value in values.items()}


def _decode(field: Any, campaign: Campaign, value: Any) -> Any:
    if value is not None and field.is_relation:
        return field.related_model.objects.get(campaign=campaign, key=value)
    return None if value is None else field.to_python(value)


def _encode(value: Any) -> Any:
    if isinstance(value, Record):
        return value.key
    return value.isoformat() if isinstance(value, date) else value
