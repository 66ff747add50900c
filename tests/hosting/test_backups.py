import errno
import os
import sqlite3
from contextlib import closing
from unittest import mock

import pytest

from tests.hosting.clients import Visitor
from tests.hosting.folders import NAME, sql, tsukiyono, unpacked
from tests.servers import run, running
from tsukiyono.hosting import backups
from tsukiyono.hosting.data_folder import DATABASE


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
