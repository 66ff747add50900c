"""Brings an archive's rows up to date, by the steps of the migrations that came after it."""

from collections.abc import Mapping
from functools import cache

from django.db.migrations.graph import MigrationGraph
from django.db.migrations.loader import MigrationLoader

from campaigns.journal.portable import Values
from campaigns.journal.upgrades import Step
from campaigns.rules.outcomes import Refusal

APPS = ("campaigns", "sheets", "combat")

Schema = Mapping[str, str]
"""Each app's latest migration."""

FIRST_SCHEMA: Schema = dict.fromkeys(APPS, "0001_initial")


@cache
def _graph() -> MigrationGraph:
    graph: MigrationGraph = MigrationLoader(None).graph
    return graph


def present_schema() -> Schema:
    return {app: name for app, name in _graph().leaf_nodes() if app in APPS}


def _migrations_of(schema: Schema) -> list[tuple[str, str]]:
    """In an order in which they can run."""
    plans = (_graph().forwards_plan(latest) for latest in schema.items())
    return list(dict.fromkeys(migration for plan in plans for migration in plan))


def steps_since(schema: Schema) -> list[tuple[str, Step]]:
    if any(latest not in _graph() for latest in schema.items()):
        raise Refusal("archive_newer")
    applied = set(_migrations_of(schema))
    return [
        (app, operation)
        for app, name in _migrations_of(present_schema())
        if (app, name) not in applied
        for operation in _graph().nodes[app, name].operations  # type: ignore[union-attr]
        if isinstance(operation, Step)
    ]


class Upgrade:
    def __init__(self, schema: Schema) -> None:
        self._steps = [(s.label(app), s.new_label(app), s) for app, s in steps_since(schema)]

    def label(self, label: str) -> str:
        for old, new, _step in self._steps:
            label = new if label == old else label
        return label

    def row(self, label: str, values: Values) -> Values:
        """`label` is its model's, as the archive has it."""
        if label == "campaigns.change":
            values = self._change(values)
        for old, new, step in self._steps:
            if label == old:
                label, values = new, step.upgrade(values)
        return values

    def _change(self, change: Values) -> Values:
        label = change["model"]
        sides = (side for side in ("before", "after") if change.get(side))
        upgraded = {side: self.row(label, change[side]) for side in sides}
        return change | upgraded | {"model": self.label(label)}
