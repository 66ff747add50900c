import sqlite3
from contextlib import closing

from campaigns.media.uploads import MEGABYTE
from tests.hosting.folders import NAME, sql
from tsukiyono.hosting import space
from tsukiyono.hosting.data_folder import DATABASE

BALLAST = f"CREATE TABLE ballast AS SELECT randomblob({12 * MEGABYTE})"


def megabytes(folder):
    return sum(each.stat().st_size for each in folder.glob(f"{DATABASE}*")) // MEGABYTE


def test_deleted_data_gives_its_space_back_and_no_reader_is_waited_for(folder):
    before = megabytes(folder)
    with closing(sqlite3.connect(folder / DATABASE, isolation_level=None)) as server:
        server.execute(BALLAST)
        server.execute("BEGIN").execute(NAME).fetchall()
        sql(folder, "DROP TABLE ballast")
        space.give_back(folder)
        assert megabytes(folder) >= before + 12
        server.execute("ROLLBACK")

        space.give_back(folder)

        assert megabytes(folder) == before


def test_a_database_of_the_first_release_is_made_to_shrink(folder):
    before, name = megabytes(folder), sql(folder, NAME)
    with closing(sqlite3.connect(folder / DATABASE)) as database:
        database.executescript(f"PRAGMA auto_vacuum=NONE; VACUUM; {BALLAST}; DROP TABLE ballast")
    assert megabytes(folder) >= before + 11

    space.make_shrinkable(folder)

    assert (megabytes(folder) <= before, sql(folder, NAME)) == (True, name)
    assert sql(folder, "PRAGMA auto_vacuum") == [(space.AUTO_VACUUM_FULL,)]
