import errno
import os
import re
import sqlite3
from contextlib import closing
from unittest import mock

import pytest

from tests.hosting.clients import Visitor
from tests.hosting.folders import NAME, sql, tsukiyono, unpacked
from tests.servers import run, running
from tests.zips import zipped
from tsukiyono.hosting import backups
from tsukiyono.hosting.data_folder import DATABASE

FROM_THE_FUTURE = "INSERT INTO django_migrations VALUES (NULL, 'sheets', '9999_new', '2999-01-01')"


def contents(folder):
    files = (each for each in folder.rglob("*") if each.is_file() and each.suffix != ".lock")
    return {each: each.read_bytes() for each in files}


def test_a_backup_made_in_mid_write_signs_the_same_people_in_on_another_server(home, tmp_path):
    file, elsewhere = tmp_path / "backup", tmp_path / "elsewhere"
    home.gm.submit(f"{home.table}name/", name="Acknowledged")
    with closing(sqlite3.connect(home.data / DATABASE)) as unfinished:
        unfinished.execute("UPDATE campaigns_campaign SET name = 'Half done'")
        tsukiyono("backup", file, home.data)

    assert (list(tmp_path.iterdir()), file.stat().st_mode & 0o777) == ([file], 0o600)
    assert run("restore", file, "--data", elsewhere).returncode == 0
    with running("serve", elsewhere) as server:
        gm = Visitor(server.port)
        gm.cookies.update(home.gm.cookies)
        assert gm.page(home.table).select_one(".brand").text == "Acknowledged"


def test_a_backup_replaces_a_file_only_when_told_to_and_only_whole(folder, tmp_path):
    (file := tmp_path / "backup.zip").write_text("earlier")
    full = mock.patch("os.fsync", side_effect=OSError(errno.ENOSPC, "No space left"))

    with pytest.raises(SystemExit, match="add --force"):
        tsukiyono("backup", file, folder)
    with full, pytest.raises(SystemExit, match=r"Cannot back up .*: No space left"):
        tsukiyono("backup", file, folder, "--force")
    with pytest.raises(SystemExit, match="part of the data itself"):
        tsukiyono("backup", folder / DATABASE, folder, "--force")

    assert (file.read_text(), set(tmp_path.iterdir())) == ("earlier", {file, folder})
    tsukiyono("backup", file, folder, "--force")
    assert sql(unpacked(file, tmp_path / "copy"), NAME) == sql(folder, NAME)


def test_a_folder_with_no_room_left_is_backed_up_elsewhere(folder, tmp_path):
    with mock.patch("pathlib.Path.write_bytes", side_effect=OSError(errno.ENOSPC, "No space left")):
        tsukiyono("backup", file := tmp_path / "backup.zip", folder)

    assert set(tmp_path.iterdir()) == {file, folder}


def test_a_mistyped_folder_is_not_backed_up_as_if_it_were_empty(tmp_path):
    with pytest.raises(SystemExit, match="There is no data in"):
        tsukiyono("backup", tmp_path / "backup.zip", tmp_path / "typo")

    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("command", ["backup", "restore"])
def test_postgresql_is_left_to_its_own_tools(command, backup, folder, monkeypatch):
    monkeypatch.setenv("DATABASE_URL", "postgres:///unused")

    with pytest.raises(SystemExit, match=r"pg_dump .* docs/hosting\.md"):
        tsukiyono(command, backup, folder, "--force")


def test_a_restore_replaces_data_only_when_told_to_and_keeps_it(backup, folder, tmp_path):
    original = sql(folder, NAME)
    sql(folder, "UPDATE campaigns_campaign SET name = 'Later'")
    (folder / "demo").touch()
    before = contents(folder)

    with pytest.raises(SystemExit, match="Add --force"):
        tsukiyono("restore", backup, folder)
    assert contents(folder) == before
    tsukiyono("restore", backup, folder, "--force")

    (kept,) = folder.glob("backups/before-restore-*.zip")
    assert (sql(folder, NAME), (folder / "demo").exists()) == (original, False)
    assert sql(unpacked(kept, tmp_path / "kept"), NAME) == [("Later",)]


def test_a_restore_mends_a_ruined_folder_and_keeps_the_ruin(backup, folder):
    original = sql(folder, NAME)
    (folder / DATABASE).write_text("ruined" * 1000)

    tsukiyono("restore", backup, folder, "--force")

    (ruin,) = folder.glob(f"backups/damaged-*/{DATABASE}")
    assert (sql(folder, NAME), ruin.read_text()) == (original, "ruined" * 1000)


def test_a_restore_refuses_a_folder_in_use(backup, home):
    with pytest.raises(SystemExit, match="Stop it before you restore"):
        tsukiyono("restore", backup, home.data, "--force")


DAMAGE = {
    "empty": lambda file, good: file.touch(),
    "cut short": lambda file, good: file.write_bytes(good[:-100]),
    "a stretch lost": lambda file, good: file.write_bytes(good[:5000] + bytes(50) + good[5050:]),
    "another zip": lambda file, good: file.write_bytes(zipped({"campaign.json": "{}"})),
    "no tables": lambda file, good: file.write_bytes(zipped({DATABASE: "", "secret_key": "key"})),
}


@pytest.mark.parametrize("damage", DAMAGE.values(), ids=DAMAGE)
def test_a_damaged_backup_changes_nothing(backup, folder, tmp_path, damage):
    damage(file := tmp_path / "bad.zip", backup.read_bytes())
    before = contents(folder)

    with pytest.raises(SystemExit, match="is damaged, or is not a Tsukiyono backup"):
        tsukiyono("restore", file, folder, "--force")

    assert contents(folder) == before


def test_data_from_a_newer_release_is_neither_served_nor_restored(folder, tmp_path):
    sql(folder, FROM_THE_FUTURE)
    tsukiyono("backup", tmp_path / "newer.zip", folder)

    result = run("serve", "--data", folder, "--port", 0)

    assert (result.returncode, result.stdout) == (1, "")
    assert re.fullmatch(r"Cannot use .*: it is from a newer release\..*\n", result.stderr)
    with pytest.raises(SystemExit, match="from a newer release"):
        tsukiyono("restore", tmp_path / "newer.zip", tmp_path / "other")
    assert contents(tmp_path / "other") == {}


def test_the_server_backs_up_before_it_migrates(folder, tmp_path):
    sessions = "SELECT name FROM sqlite_master WHERE name = 'django_session'"
    sql(folder, "DROP TABLE django_session")
    sql(folder, "DELETE FROM django_migrations WHERE app = 'sessions'")

    with running("serve", folder):
        (kept,) = folder.glob("backups/before-upgrade-*.zip")

    assert (sql(unpacked(kept, tmp_path / "kept"), sessions), len(sql(folder, sessions))) == ([], 1)


def a_day_passes(folder):
    for file in folder.glob("backups/*"):
        os.utime(file, (0, file.stat().st_mtime - backups.DAY.total_seconds()))


def test_the_daily_backup_is_skipped_while_the_last_one_holds_just_the_same(folder):
    def next_day():
        a_day_passes(folder)
        backups.keep_if_due(folder)
        return sorted(folder.glob("backups/*"), key=lambda file: file.stat().st_mtime)

    (first,) = next_day()
    assert next_day() == [first]

    sql(folder, "UPDATE campaigns_campaign SET name = 'Changed'")
    _, second = next_day()
    second.write_bytes(second.read_bytes()[:-100])
    assert len(next_day()) == 3


def test_there_is_one_backup_a_day_and_the_last_week_is_kept(folder):
    upgrade, made = backups.keep(folder, "before-upgrade"), []
    for day in range(backups.KEPT + 2):
        sql(folder, f"UPDATE campaigns_campaign SET name = 'Day {day}'")
        backups.keep_if_due(folder)
        sql(folder, "UPDATE campaigns_campaign SET name = 'Later that day'")
        backups.keep_if_due(folder)
        (new,) = set(folder.glob("backups/daily-*")) - set(made)
        made.append(new)
        a_day_passes(folder)

    assert set(folder.glob("backups/*")) == {upgrade, *made[-backups.KEPT :]}


def test_a_daily_backup_that_fails_says_so_and_leaves_nothing(folder, caplog):
    with (folder / DATABASE).open("rb+") as database:
        database.seek(8192)
        database.write(b"ruined" * 2000)

    backups.keep_if_due(folder)

    assert "The daily backup failed" in caplog.text
    assert list(folder.glob("backups/*")) == []
