"""Checks each row of an archive by itself. It needs no database, and so no lock."""

from datetime import UTC, date, datetime
from functools import cache
from typing import Any

from django.core.exceptions import ValidationError
from django.db.models import Model
from django.utils.translation import gettext as _

from campaigns.journal.portable import Values
from campaigns.media import uploads
from campaigns.models import Campaign, Change, Entry, Upload
from campaigns.models.columns import Bounded
from campaigns.rules.outcomes import Refusal
from sheets.models import XpLine
from tsukiyono.exchange.archive import layout, limits, media, shapes
from tsukiyono.exchange.archive.layout import Column
from tsukiyono.exchange.archive.reading import Archive, shorten

# SQLite would take more than PostgreSQL, and the far ends of time overflow a change of time zone.
INTEGERS = range(-(2**31), 2**31)
EARLIEST, LATEST = datetime(1970, 1, 1, tzinfo=UTC), datetime(9000, 1, 1, tzinfo=UTC)


class _Fault(Exception):
    """A column's name, and what is wrong with its value."""


def check(archive: Archive) -> None:
    _check_line(Campaign, archive.manifest.campaign, layout.MANIFEST, 1)
    for model in layout.of_models().order:
        file = layout.rows_file(model)
        for batch in archive.batches(model):
            for line, row in batch:
                _check_line(model, row, file, line)
    _check_uploads(archive)


def _check_line(model: type[Model], row: Any, file: str, line: int) -> None:
    if not isinstance(row, dict):
        raise Refusal("archive_unreadable_row", file=file, line=line)
    try:
        _check_values(model, row)
        _require(_needed(model), row)
        if model is Change:
            _check_change(row)
        elif model is XpLine:
            _check_ledger_line(row)
    except _Fault as fault:
        column, why = shorten(fault.args[0]), shorten(fault.args[1], 200)
        raise Refusal("archive_bad_value", file=file, line=line, column=column, why=why) from fault


def _check_values(model: type[Model], values: Values) -> None:
    columns = layout.columns_of(model)
    for name, value in values.items():
        if name not in columns:
            raise _Fault(name, _("This release has no such field. A newer one may."))
        try:
            _check_value(columns[name], value)
        except ValidationError as error:
            raise _Fault(name, error.messages[0]) from error
        except shapes.MISSHAPEN as error:
            raise _Fault(name, _misshapen()) from error


def _check_value(column: Column, value: Any) -> None:
    if value is None:
        if not column.null:
            raise ValidationError(column.error_messages["null"])
    elif column.is_relation or column.name == "key":
        shapes.key(value)
    else:
        _validate(column, _typed(column, value))
        if shape := _shape_of(column):
            shape(value)


def _typed(column: Column, value: Any) -> Any:
    typed = column.to_python(value)
    if isinstance(typed, datetime):
        fits = EARLIEST <= typed < LATEST
    else:
        fits = isinstance(typed, date) or type(typed) is type(value)
    if not fits or (type(typed) is int and typed not in INTEGERS):
        raise ValueError(value)
    return typed


def _validate(column: Column, value: Any) -> None:
    """As `clean` does, but commands may store what a form would not take: a blank, or a default."""
    if column.choices:
        column.validate(value, None)
    if isinstance(column, Bounded):
        if value not in column.stored_range:
            raise ValueError(value)
    elif value != column.default:
        column.run_validators(value)


@cache
def _shape_of(column: Column) -> shapes.Check | None:
    return shapes.SHAPES.get(str(column))


@cache
def _needed(model: type[Model]) -> frozenset[str]:
    """The rest may be absent, as they are from an archive that is older than they are."""
    return frozenset(
        name
        for name, column in layout.columns_of(model).items()
        if name == "key" or not (column.null or column.blank or column.has_default())
    )


def _require(names: frozenset[str], values: Values) -> None:
    if missing := names - values.keys():
        raise _Fault(min(missing), _("It is missing."))


def _check_change(change: Values) -> None:
    """An undo writes these values back, so they are held to the same standard as a row's."""
    model = _changeable().get(change["model"])
    sides = [side for name in ("before", "after") if (side := change.get(name)) is not None]
    if model is None or not sides or any("key" in side for side in sides):
        raise _Fault("model", _misshapen())
    for side in sides:
        _check_values(model, side)
    if change.get("after") is None and change["before"]:  # It is empty once nothing reads it.
        _require(_needed(model) - {"key"}, change["before"])


@cache
def _changeable() -> dict[str, type[Model]]:
    models = (model for model in layout.of_models().order if model not in (Entry, Change))
    return {model._meta.label_lower: model for model in models}


def _check_ledger_line(row: Values) -> None:
    try:
        shapes.event(row["code"], row.get("values", {}))
    except shapes.MISSHAPEN as error:
        raise _Fault("code", _misshapen()) from error


def _misshapen() -> str:
    return _("This release cannot make sense of it.")


def _check_uploads(archive: Archive) -> None:
    rows = [row for batch in archive.batches(Upload) for _line, row in batch]
    if sum(row["size"] for row in rows) > uploads.MOST_MEGABYTES * uploads.MEGABYTE:
        raise Refusal("uploads_full", megabytes=uploads.MOST_MEGABYTES)
    for row in rows:
        _check_upload(archive, row)


def _check_upload(archive: Archive, row: Values) -> None:
    file = layout.upload_file(row["key"])
    content = archive.read(file, limits.MOST_UPLOAD_MEGABYTES)
    if len(content) != row["size"] or not media.is_a(row["content_type"], content):
        raise Refusal("archive_bad_upload", file=file)
