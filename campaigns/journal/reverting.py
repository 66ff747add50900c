"""Takes a command back, from the befores and afters in its journal entry."""

from typing import Any

from django.apps import apps
from django.core.exceptions import ObjectDoesNotExist
from django.db import IntegrityError, transaction

from campaigns.journal.acts import Act, dependants
from campaigns.journal.portable import Values, decode, local_fields, values_of
from campaigns.models import Change, Entry, Record
from campaigns.rules.outcomes import Refusal


def revert(act: Act, entry: Entry) -> None:
    """Refuses, naming the value, if one has changed since."""
    for change in entry.changes.reverse():
        model: Any = apps.get_model(change.model)
        if model.permanent:
            continue
        try:
            _revert(act, model, change)
        except ObjectDoesNotExist as error:
            raise Refusal("gone_since", what=str(model._meta.verbose_name)) from error


def _revert(act: Act, model: type[Record], change: Change) -> None:
    before = change.before and decode(model, act.campaign, change.before)
    if change.after is None:
        record = model(campaign=act.campaign, key=change.record, **before)
    else:
        record = model.objects.get(campaign=act.campaign, key=change.record)
        _require_unchanged(record, change.after)
    try:
        with transaction.atomic():
            _put_back(act, record, before)
    except IntegrityError as error:  # Its twin is there now, or a value that bounds it has fallen.
        raise Refusal("clashes_since", what=str(record)) from error


def _put_back(act: Act, record: Record, before: Values | None) -> None:
    if before is None:
        # What others have come to use is theirs too, and stays.
        if not any(rows.exists() for _link, rows in dependants(record)):
            act.delete(record)
    elif record.pk:
        act.update(record, **before)
    else:
        act.create(type(record), key=record.key, **before)


def _require_unchanged(record: Record, expected: Values) -> None:
    for name, value in values_of(record, expected).items():
        if value != expected[name]:
            column = local_fields(type(record))[name].verbose_name
            raise Refusal("changed_since", what=str(record), column=str(column))
