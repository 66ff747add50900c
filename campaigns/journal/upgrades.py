"""The migration operations that change what is already stored.

A field's values are kept in three places: its column, the journal's befores and afters, and the
archives that people have downloaded. A `Step` stands in a migration like any other operation, and
upgrades the first two. Importing an archive runs the steps that came after it on each of its rows.
So the migrations are the one chain of upgrades.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator
from typing import Any

from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.migrations.operations.base import Operation
from django.db.migrations.state import ProjectState
from django.db.models import QuerySet

Values = dict[str, Any]

BATCH = 500


class Step(Operation):
    reversible = False  # The way back is the backup that is made before an upgrade.

    def label(self, app: str) -> str:
        """Of the model that it changes, as the journal and archives spell it."""
        return f"{app}.{self.model_name.lower()}"  # type: ignore[attr-defined]

    def new_label(self, app: str) -> str:
        return self.label(app)

    def upgrade(self, values: Values) -> Values:
        """A row, or a before or an after, which has only some of the fields."""
        return values

    def database_forwards(
        self, app: str, editor: BaseDatabaseSchemaEditor, old: ProjectState, new: ProjectState
    ) -> None:
        self.change_table(app, editor, old, new)
        changes = new.apps.get_model("campaigns", "Change").objects
        for batch in _batches(changes.filter(model=self.label(app))):
            for change in batch:
                change.model = self.new_label(app)
                change.before = change.before and self.upgrade(change.before)
                change.after = change.after and self.upgrade(change.after)
            changes.bulk_update(batch, ["model", "before", "after"])

    def change_table(
        self, app: str, editor: BaseDatabaseSchemaEditor, old: ProjectState, new: ProjectState
    ) -> None:
        super().database_forwards(app, editor, old, new)


class RenameModel(Step, migrations.RenameModel):
    def label(self, app: str) -> str:
        return f"{app}.{self.old_name_lower}"

    def new_label(self, app: str) -> str:
        return f"{app}.{self.new_name_lower}"


class RenameField(Step, migrations.RenameField):
    def upgrade(self, values: Values) -> Values:
        return {self.new_name if name == self.old_name else name: v for name, v in values.items()}


class RemoveField(Step, migrations.RemoveField):
    def upgrade(self, values: Values) -> Values:
        return {name: value for name, value in values.items() if name != self.name}


class Rewrite(Step):
    """Convert each value of a field that holds JSON, text, a number or a boolean."""

    def __init__(self, model_name: str, name: str, convert: Callable[[Any], Any]) -> None:
        self.model_name, self.name, self.convert = model_name, name, convert

    def state_forwards(self, app_label: str, state: ProjectState) -> None:
        pass

    def upgrade(self, values: Values) -> Values:
        return {name: self.convert(v) if name == self.name else v for name, v in values.items()}

    def change_table(
        self, app: str, editor: BaseDatabaseSchemaEditor, old: ProjectState, new: ProjectState
    ) -> None:
        rows = new.apps.get_model(app, self.model_name).objects
        for batch in _batches(rows.only(self.name)):
            for row in batch:
                setattr(row, self.name, self.convert(getattr(row, self.name)))
            rows.bulk_update(batch, [self.name])


class Derive(Step):
    """Fill in a new field of text, a number or a boolean from the others that `reads` names.

    Of a link, only whether it is set means the same in a table and in an archive.
    """

    def __init__(
        self, model_name: str, name: str, derive: Callable[..., Any], reads: tuple[str, ...]
    ) -> None:
        self.model_name, self.name, self.derive, self.reads = model_name, name, derive, reads

    def state_forwards(self, app_label: str, state: ProjectState) -> None:
        pass

    def upgrade(self, values: Values) -> Values:
        if not values.keys() >= set(self.reads):
            return values
        return values | {self.name: self.derive(*(values[name] for name in self.reads))}

    def change_table(
        self, app: str, editor: BaseDatabaseSchemaEditor, old: ProjectState, new: ProjectState
    ) -> None:
        rows = new.apps.get_model(app, self.model_name).objects
        for batch in _batches(rows.only(*self.reads)):
            by_value = defaultdict(list)
            for row in batch:
                by_value[self.derive(*map(row.serializable_value, self.reads))].append(row.pk)
            for value, pks in by_value.items():
                rows.filter(pk__in=pks).exclude(**{self.name: value}).update(**{self.name: value})


def name_the_pairs(events: list[Any]) -> list[Values]:
    """Release 0.1.0 kept some lists of events as pairs of a code and its values."""
    return [{"code": code, "values": values} for code, values in events]


def _batches(rows: QuerySet[Any]) -> Iterator[list[Any]]:
    last = 0
    while batch := list(rows.filter(pk__gt=last).order_by("pk")[:BATCH]):
        yield batch
        last = batch[-1].pk
