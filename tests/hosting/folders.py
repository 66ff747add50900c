"""A data folder with no server on it: its database, and the commands that work on it."""

import os
import shutil
import sqlite3
from contextlib import closing
from unittest import mock

from tsukiyono.cli import main
from tsukiyono.hosting.data_folder import DATABASE

NAME = "SELECT name FROM campaigns_campaign"


def tsukiyono(command, file, folder, *options):
    with mock.patch.dict(os.environ):
        main([command, str(file), "--data", str(folder), *options])


def sql(folder, statement):
    with closing(sqlite3.connect(folder / DATABASE, isolation_level=None)) as database:
        return database.execute(statement).fetchall()


def unpacked(file, place):
    shutil.unpack_archive(file, place)
    return place


def contents(folder):
    files = (each for each in folder.rglob("*") if each.is_file() and each.suffix != ".lock")
    return {each: each.read_bytes() for each in files}
