"""Bringing a backup back. Nothing in the data folder changes until all of it has been checked."""

import sqlite3
import zlib
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import BadZipFile, ZipFile

from tsukiyono import backups, startup
from tsukiyono.data_folder import (
    DATABASE,
    DEMO_MARKER,
    SECRET_KEY,
    make_writable,
    put_in_place,
    sole_use,
)

DATABASE_LOGS = (f"{DATABASE}-wal", f"{DATABASE}-shm")
# zipfile raises RuntimeError for a password or an unknown compression, KeyError for a missing name.
DAMAGE = (BadZipFile, zlib.error, EOFError, KeyError, RuntimeError, ValueError, sqlite3.Error)


def restore(file: Path, folder: Path, *, force: bool) -> Path | None:
    """Give the place where what it replaced is kept, if it replaced anything."""
    make_writable(folder)
    with (
        sole_use(folder, "Stop it before you restore."),
        TemporaryDirectory(prefix=backups.DRAFT_PREFIX, dir=folder) as temporary,
    ):
        drafts = Path(temporary)
        _unpack(file, drafts)
        replaces = any((folder / name).exists() for name in backups.CONTENTS)
        if replaces and not force:
            raise SystemExit(f"{folder} already holds data. Add --force to replace it.")
        kept = _set_aside(folder) if replaces else None
        # An old log would be played over the new database, and a demo gives every seat away.
        for name in (*DATABASE_LOGS, DEMO_MARKER):
            (folder / name).unlink(missing_ok=True)
        for name in backups.CONTENTS:
            put_in_place(drafts / name, folder / name)
    return kept


def _unpack(file: Path, drafts: Path) -> None:
    try:
        with ZipFile(file) as backup:
            for name in backups.CONTENTS:
                Path(backup.extract(name, drafts)).chmod(0o600)
        if not (drafts / SECRET_KEY).read_text().strip():
            raise ValueError("no key")
        with closing(sqlite3.connect(drafts / DATABASE)) as database:
            backups.check_database(database)
            applied = database.execute("SELECT app, name FROM django_migrations").fetchall()
    except DAMAGE as error:
        raise SystemExit(f"{file} is damaged, or is not a Tsukiyono backup.") from error
    startup.set_up_django(drafts)
    startup.refuse_newer(str(file), applied)


def _set_aside(folder: Path) -> Path:
    try:
        return backups.keep(folder, "before-restore")
    except (sqlite3.Error, FileNotFoundError):
        # It is too broken to back up, which may be the very reason for restoring.
        place = backups.new_place(folder, "damaged")
        place.mkdir()
        for name in (*backups.CONTENTS, *DATABASE_LOGS):
            if (folder / name).exists():
                (folder / name).rename(place / name)
        return place
