"""After kill -9 in the host's own work, the server starts, and no stray copy of the data stays."""

import pytest
from django.apps import apps

from tests.hosting.clients import Visitor
from tests.hosting.folders import NAME, sql
from tests.hosting.rigging import killed_in
from tests.servers import running
from tsukiyono.hosting import backups, restoring
from tsukiyono.hosting.data_folder import DATABASE, SECRET_KEY

RECORDING = "django.db.migrations.recorder.MigrationRecorder.record_applied"
SCHEMA = "SELECT sql FROM sqlite_master ORDER BY name"


def folders_in(place):
    return {each.name for each in place.rglob("*") if each.is_dir()}


@pytest.mark.thorough
def test_in_the_first_migration(tmp_path):
    data = tmp_path / "data"
    killed_in(RECORDING, "args[1] == 'sheets'", "serve", "--data", data, "--port", 0)

    with running("serve", data) as server:
        assert Visitor(server.port).submit(server.links[0], name="Tomoe").status == 302
    assert list(data.glob("backups/before-upgrade-*")) == []


@pytest.mark.thorough
def test_in_an_upgrade_whose_tables_an_older_kill_left_unrecorded(folder):
    sql(folder, "DELETE FROM django_migrations WHERE app IN ('sessions', 'tsukiyono')")
    for model in apps.get_app_config("tsukiyono").get_models():
        sql(folder, f"DROP TABLE {model._meta.db_table}")
    before = sql(folder, SCHEMA)

    killed_in(RECORDING, "args[1] == 'tsukiyono'", "serve", "--data", folder, "--port", 0)

    assert sql(folder, SCHEMA) == before
    with running("serve", folder):
        assert sql(folder, "SELECT * FROM tsukiyono_import") == []
    assert len(list(folder.glob("backups/before-upgrade-*"))) == 1


def test_in_a_backup(folder, tmp_path):
    (elsewhere := tmp_path / "stick").mkdir()
    (folder / "backups/.tsukiyono-draft-old").mkdir(parents=True)
    killed_in("os.fsync", True, "backup", elsewhere / "backup.zip", "--data", folder)
    (draft,) = elsewhere.iterdir()
    assert draft.name.startswith("tsukiyono-unfinished-backup")

    with running("serve", folder):
        assert list(elsewhere.iterdir()) == []
    assert ".tsukiyono-draft-old" not in folders_in(folder)


@pytest.mark.parametrize("note", ["", "{folder}"])
def test_a_note_that_was_cut_short_removes_nothing(folder, monkeypatch, note):
    monkeypatch.chdir(folder)
    (folder / backups.DRAFT_NOTE).write_text(note.format(folder=folder))

    backups.sweep(folder)

    assert (folder / DATABASE).exists()


@pytest.mark.parametrize(
    ("function", "when", "is_restored"),
    [
        ("tsukiyono.hosting.backups.check_database", True, False),
        ("tsukiyono.hosting.restoring.put_in_place", f"args[0].name == {SECRET_KEY!r}", True),
    ],
)
def test_in_a_restore(backup, folder, function, when, is_restored):
    def state():
        return sql(folder, NAME), (folder / SECRET_KEY).read_text()

    backed_up = state()
    sql(folder, "UPDATE campaigns_campaign SET name = 'Later'")
    (folder / SECRET_KEY).write_text("another key")
    later = state()
    killed_in(function, when, "restore", backup, "--data", folder, "--force")

    restoring.settle(folder)

    assert state() == (backed_up if is_restored else later)
    assert folders_in(folder) <= {"backups"}
