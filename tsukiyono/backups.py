"""A backup is a zip of the database, which holds the uploads, and the key behind every sign-in."""

import logging
import secrets
import shutil
import sqlite3
import time
from contextlib import closing
from datetime import UTC, datetime, timedelta
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZipFile

from tsukiyono.data_folder import BACKUPS, DATABASE, SECRET_KEY, put_in_place

CONTENTS = (DATABASE, SECRET_KEY)
KEPT = 7  # Of each occasion.
DRAFT_PREFIX = ".tsukiyono-draft-"
DAY = timedelta(days=1)

logger = logging.getLogger(__name__)


def write(folder: Path, file: Path) -> None:
    with TemporaryDirectory(prefix=DRAFT_PREFIX, dir=file.parent) as drafts:
        snapshot, draft = Path(drafts, DATABASE), Path(drafts, "backup.zip")
        _copy_database(folder / DATABASE, snapshot)
        draft.touch(mode=0o600)
        with ZipFile(draft, "w", ZIP_DEFLATED, compresslevel=1, strict_timestamps=False) as backup:
            backup.write(snapshot, DATABASE)
            backup.write(folder / SECRET_KEY, SECRET_KEY)
        put_in_place(draft, file)


def _copy_database(database: Path, snapshot: Path) -> None:
    """One moment of it. Under write-ahead logging, a reader keeps no writer waiting."""
    with (
        closing(sqlite3.connect(f"{database.resolve().as_uri()}?mode=rw", uri=True)) as source,
        closing(sqlite3.connect(snapshot)) as copy,
    ):
        source.backup(copy)
        check_database(copy)  # Or copies of a damaged database would push out the good ones.


def check_database(database: sqlite3.Connection) -> None:
    if database.execute("PRAGMA quick_check").fetchall() != [("ok",)]:
        raise sqlite3.DatabaseError("the database is damaged")


def keep(folder: Path, occasion: str) -> Path:
    """Back up into the data folder, and drop the oldest that were made on such an occasion."""
    file = new_place(folder, occasion).with_suffix(".zip")
    for abandoned in file.parent.glob(f"{DRAFT_PREFIX}*"):
        shutil.rmtree(abandoned)
    write(folder, file)
    earlier = [each for each in _kept(folder, occasion) if each != file]
    for old in earlier[: -(KEPT - 1)]:
        old.unlink()
    return file


def new_place(folder: Path, occasion: str) -> Path:
    (folder / BACKUPS).mkdir(mode=0o700, exist_ok=True)
    now = datetime.now(UTC)
    return folder / BACKUPS / f"{occasion}-{now:%Y-%m-%dT%H%M%SZ}-{secrets.token_hex(2)}"


def _kept(folder: Path, occasion: str) -> list[Path]:
    files = (folder / BACKUPS).glob(f"{occasion}-????-??-??T*.zip")
    return sorted(files, key=lambda file: file.stat().st_mtime)


def keep_if_due(folder: Path) -> None:
    try:
        ages = (time.time() - file.stat().st_mtime for file in _kept(folder, "daily"))
        if not any(0 <= age < DAY.total_seconds() for age in ages):
            keep(folder, "daily")
    except (OSError, sqlite3.Error) as error:
        logger.error("The daily backup failed, and will be tried again in an hour: %s", error)
