"""One step in a migration upgrades the table, the journal and older archives alike."""

from io import BytesIO

import pytest
from django.apps import apps
from django.db import connection, migrations
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.state import ProjectState

from campaigns.journal import upgrades
from campaigns.journal.upgrades import RemoveField, RenameField, RenameModel, Rewrite
from campaigns.models import Change, User
from sheets.models import Trait
from tests.cast import Browser, Cast
from tests.tsukiyono.archive.files import Files, exported
from tsukiyono.exchange.archive import layout, upgrading
from tsukiyono.exchange.archive.importing import import_campaign


def migrate(state, *steps):
    migration = migrations.Migration("later", "sheets")
    migration.operations = steps
    with connection.schema_editor() as editor:
        return migration.apply(state, editor)


def afters(model, name):
    return [each.after[name] for each in Change.objects.filter(model=model)]


@pytest.mark.django_db(transaction=True)
def test_a_step_upgrades_the_table_and_the_journal():
    Cast()
    scores = afters("sheets.score", "value")

    state = migrate(
        ProjectState.from_apps(apps),
        Rewrite("score", "value", lambda value: value + 1),
        RenameField("score", "value", "points"),
        RenameModel("Score", "Talent"),
    )
    try:
        rows = state.apps.get_model("sheets", "Talent").objects
        assert list(rows.values_list("points", flat=True)) == [each + 1 for each in scores]
        assert afters("sheets.talent", "points") == [each + 1 for each in scores]
    finally:
        migrate(state, RenameModel("Talent", "Score"), RenameField("score", "points", "value"))


def test_the_same_steps_upgrade_an_archive_so_that_reopening_still_works(cast, monkeypatch):
    cast.start("aya")
    cast.end(xp=10)
    cast.buy("aya", "grow:blade")
    cast.confirm("aya")
    files = Files(exported(cast.gm.member))

    def as_of_old(values):
        renamed = {"rank" if name == "level" else name: v for name, v in values.items()}
        return renamed | {"rank": str(renamed["rank"]), "fame": 1} if "rank" in renamed else renamed

    changes = files.rows("campaigns.change")
    for change in (each for each in changes if each["model"] == "sheets.trait"):
        sides = {side: as_of_old(change[side]) for side in ("before", "after") if change[side]}
        change.update(sides, model="sheets.knack")
    files.set_rows("campaigns.change", changes)
    files.set_rows("sheets.knack", [as_of_old(row) for row in files.rows("sheets.trait")])
    files.edit_manifest(rows={k: n for k, n in files.manifest["rows"].items() if "trait" not in k})
    steps = (
        RemoveField("knack", "fame"),
        RenameModel("Knack", "Trait"),
        Rewrite("trait", "rank", int),
        RenameField("trait", "rank", "level"),
    )
    monkeypatch.setattr(upgrading, "steps_since", lambda _: [("sheets", each) for each in steps])

    gm = Browser(import_campaign(User.objects.create_user("Kaguya"), BytesIO(files.zipped())))

    blade = Trait.objects.filter(campaign=gm.member.campaign, item__key="blade")
    assert blade.get().level == 3
    assert gm.submit("intersession-reopen", "aya", reason="A slip").status_code == 204
    assert blade.get().level == 2


def test_no_migration_changes_what_is_stored_behind_the_back_of_archives():
    """`makemigrations` writes Django's own operations. Swap in those of `upgrades.py`."""
    reshaping = (
        *(migrations.RenameField, migrations.RemoveField),
        *(migrations.RenameModel, migrations.DeleteModel),
        *(migrations.RunPython, migrations.RunSQL),
    )
    ours = [
        m for (app, _), m in MigrationLoader(None).disk_migrations.items() if app in upgrading.APPS
    ]

    assert {model._meta.app_label for model in layout.of_models().order} == set(upgrading.APPS)
    assert [
        (str(migration), operation.describe())
        for migration in ours
        for operation in migration.operations
        if isinstance(operation, reshaping) and not isinstance(operation, upgrades.Step)
    ] == []


def test_an_archive_of_this_release_needs_no_step():
    assert upgrading.steps_since(layout.header()["schema"]) == []
    assert upgrading.steps_since(upgrading.FIRST_SCHEMA)
