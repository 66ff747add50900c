"""A restore replaces the data whole, keeps what was there, or changes nothing."""

import re

import pytest

from tests.hosting.folders import NAME, contents, sql, tsukiyono, unpacked
from tests.servers import run
from tests.zips import zipped
from tsukiyono.hosting.data_folder import DATABASE

FROM_THE_FUTURE = "INSERT INTO django_migrations VALUES (NULL, 'sheets', '9999_new', '2999-01-01')"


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
