"""Writes a campaign out as one GM may see it, a row at a time."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from typing import IO, Any
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from django.db import connection
from django.db.models import Exists, Model, OuterRef, QuerySet

from campaigns import log
from campaigns.models import Blob, Campaign, Change, Entry, Member, Upload
from campaigns.portable import Values
from campaigns.rules.audiences import Audience, Viewer
from tsukiyono.archive import layout

_to_json = json.JSONEncoder(
    ensure_ascii=False, separators=(",", ":"), default=lambda moment: moment.isoformat()
).encode


def export_campaign(gm: Member, file: IO[bytes]) -> None:
    with _one_moment(), ZipFile(file, "w", ZIP_DEFLATED) as archive:
        counts = {
            model._meta.label_lower: _write_rows(archive, model, _rows(model, gm))
            for model in layout.plan().order
        }
        for key in layout.rows_of(Upload, gm.campaign).values_list("key", flat=True):
            blob = Blob.objects.get(upload__campaign=gm.campaign, upload__key=key)
            archive.writestr(layout.upload_file(key), bytes(blob.content), ZIP_STORED)
        campaign = Campaign._base_manager.values(*layout.columns_of(Campaign)).get(
            pk=gm.campaign_id
        )
        manifest = {"format": layout.FORMAT, "campaign": campaign, "gm": gm.key, "rows": counts}
        archive.writestr(layout.MANIFEST, _to_json(manifest))


@contextmanager
def _one_moment() -> Iterator[None]:
    """Read the database as it is now, while play goes on. `atomic` would take SQLite's lock."""
    if connection.in_atomic_block:
        yield
        return
    isolation = "DEFERRED" if connection.vendor == "sqlite" else "ISOLATION LEVEL REPEATABLE READ"
    with connection.cursor() as cursor:
        cursor.execute(f"BEGIN {isolation}")
        try:
            yield
        finally:
            cursor.execute("ROLLBACK")


def _write_rows(archive: ZipFile, model: type[Model], rows: Iterator[Values]) -> int:
    count = 0
    with archive.open(layout.rows_file(model), "w") as file:
        for row in rows:
            file.write(f"{_to_json(row)}\n".encode())
            count += 1
    return count


def _rows(model: type[Model], gm: Member) -> Iterator[Values]:
    return _journal(gm) if model is Entry else _read(model, layout.rows_of(model, gm.campaign))


def _read(model: type[Model], rows: QuerySet[Any], *extra: str) -> Iterator[Values]:
    names, links = [*layout.columns_of(model), *extra], layout.links_of(model)
    lookups = (f"{name}__key" if name in links else name for name in names)
    for values in rows.values_list(*lookups).iterator(chunk_size=200):
        yield dict(zip(names, values, strict=True))


def _journal(gm: Member) -> Iterator[Values]:
    """The lines that this GM can read, and the silent entries that undo and history rest on."""
    members = {member.key: member for member in layout.rows_of(Member, gm.campaign)}
    changed = Exists(Change.objects.filter(entry=OuterRef("pk")))
    entries = layout.rows_of(Entry, gm.campaign).order_by("number").annotate(changed=changed)
    for row in _read(Entry, entries, "changed"):
        author, reader = members[row["author"]], members.get(row["reader"])
        entry = Entry(key=row["key"], tab=row["tab"], events=row["events"])
        entry.author, entry.reader = author, reader
        changed = row.pop("changed")
        if log.line_for(entry, gm.viewer):
            yield row | {"events": _readable_events(row, gm.viewer)}
        elif changed:
            yield row | {"events": [], "reader": None, "reason": ""}


def _readable_events(row: Values, viewer: Viewer) -> list[Values]:
    events, parties = row["events"], (row["author"], row["reader"])
    seen = [each for each in events if viewer.is_in(Audience(each["audience"]), *parties)]
    if len(seen) == len(events):
        return seen
    # Its roller must not be offered to reveal a result that is no longer there.
    return [
        each | {"code": "secret_roll_left_out"} if each["code"] == "rolled_in_secret" else each
        for each in seen
    ]
