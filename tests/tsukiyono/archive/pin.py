"""Writes an archive and a database of the current format, for every later release to open.

    uv run python -m tests.tsukiyono.archive.pin

Run it when a release changes the format. Never write over the files of one that was released.
"""

import os
import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

import django
from django.core.management import call_command
from django.db import connection

PINNED = Path(__file__).with_name("pinned")
ARCHIVE, DATABASE = "campaign.zip", "tsukiyono.sqlite3"
SIGN_IN = {"username": "tomoe", "password": "only for this test"}


def pin():
    from django.contrib.sessions.models import Session

    from tests.tsukiyono.archive.campaign import full_campaign
    from tests.tsukiyono.archive.files import exported
    from tsukiyono.exchange.archive.layout import FORMAT

    gm = full_campaign().gm.member
    gm.user.username = SIGN_IN["username"]
    gm.user.set_password(SIGN_IN["password"])
    gm.user.save()
    Session.objects.all().delete()

    folder = PINNED / f"format-{FORMAT}"
    folder.mkdir(parents=True, exist_ok=True)
    (folder / ARCHIVE).write_bytes(exported(gm))
    _copy_database(folder / DATABASE)
    print(f"Wrote {folder}")


def _copy_database(path):
    path.unlink(missing_ok=True)
    with closing(sqlite3.connect(path)) as copy:
        connection.connection.backup(copy)
        # Small pages, since most tables and indexes hold next to nothing.
        copy.executescript("PRAGMA journal_mode=DELETE; PRAGMA page_size=512; VACUUM")


if __name__ == "__main__":
    with TemporaryDirectory() as data:
        os.environ.pop("DATABASE_URL", None)
        os.environ.update(
            DJANGO_SETTINGS_MODULE="tsukiyono.settings",
            TSUKIYONO_DATA=data,
            TSUKIYONO_HOSTS="testserver",
        )
        django.setup()
        call_command("migrate", verbosity=0)
        pin()
        connection.close()
