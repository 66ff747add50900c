"""Takes commands back, from the befores and afters in their journal entries."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Any, cast

from django.apps import apps
from django.db.models import SET_NULL, CheckConstraint, Exists, OuterRef, Q
from django.utils.functional import Promise

from campaigns.journal.acts import Act, dependants
from campaigns.journal.portable import Values, decode, local_fields, values_of
from campaigns.models import Campaign, Change, Entry, Record
from campaigns.rules.outcomes import Refusal, why_not

Model = type[Record]


class Reversal:
    """The rows as they would be with some changes taken back, the latest first.

    Only `write` writes, so a page learns what to offer from the code that a command refuses by.
    """

    def __init__(self, campaign: Campaign) -> None:
        self.campaign = campaign
        self._rows: dict[Model, dict[str, Values | None]] = defaultdict(dict)
        self._steps: list[tuple[Model, str, Values | None]] = []

    def add(self, entry: int) -> None:
        """Refuses for the entry's first change that is in the way: the others followed from it."""
        if obstacles := self.add_what_goes(Change.objects.filter(entry=entry).reverse()):
            raise obstacles[-1]

    def add_what_goes(self, changes: Iterable[Change]) -> list[Refusal]:
        """Gives the reason for each change that has to stay."""
        return [refusal for change in changes if (refusal := why_not(self._add, change))]

    def row(self, model: Model, key: str) -> Values | None:
        if key not in self._rows[model]:
            self._load(model, key=key)
        return self._rows[model].setdefault(key, None)

    def find(self, model: Model, **values: Any) -> list[str]:
        """The keys of the rows that would have these values."""
        self._load(model, **{_lookup(model, name): value for name, value in values.items()})
        rows = self._rows[model].items()
        return [key for key, row in rows if row and values.items() <= row.items()]

    def write(self, act: Act) -> None:
        for model, key, before in self._steps:
            record = model.objects.filter(campaign=self.campaign, key=key).first()
            values = decode(model, self.campaign, before or {})
            if record is None:
                act.create(model, key=key, **values)
            elif before is not None:
                act.update(record, **values)
            elif not any(rows.exists() for _link, rows in dependants(record)):
                act.delete(record)  # What others have come to use is theirs too, and stays.

    def _add(self, change: Change) -> None:
        model: Any = apps.get_model(change.model)
        if model.permanent:
            return
        key, row = change.record, self.row(model, change.record)
        if change.after is not None:
            if row is None and change.before is None:
                return  # What it made is gone already.
            self._require_untouched(model, change, row)
        before = change.before and self._with_live_links(model, change.before)
        wanted = None if before is None else {**(row or {}), **before}
        if before and wanted:
            self._require_room(model, change, wanted)
        self._rows[model][key] = wanted
        self._steps.append((model, key, before))

    def _require_untouched(self, model: Model, change: Change, row: Values | None) -> None:
        if row is None:
            raise self._gone(model, change.record, change.subject)
        for name, after in change.after.items():
            # One that someone has put back by hand is not in the way.
            if row[name] not in (after, (change.before or {}).get(name, after)):
                what, field = self._name(model, change.record, change.subject), _field(model, name)
                label = field.verbose_name  # Left lazy: a region words it in many languages.
                if isinstance(label, Promise):  # Otherwise it is only the name of its column.
                    raise Refusal("changed_since", what=what, column=cast(str, label))
                if field.is_relation and row[name]:
                    now = self._name(field.related_model, row[name])
                    raise Refusal("changed_since", what=what, column=now)
                raise Refusal("clashes_since", what=what)

    def _with_live_links(self, model: Model, values: Values) -> Values:
        """An optional link to what has gone is dropped, as it would have been at the time."""
        for name, target, key in _links(model, values):
            if self.row(target, key) is None:
                if _field(model, name).remote_field.on_delete is not SET_NULL:
                    raise self._gone(target, key)
                values = {**values, name: None}
        return values

    def _require_room(self, model: Model, change: Change, row: Values) -> None:
        """Its twin may be there now, or a value that bounds it may have fallen."""
        for unique in model._meta.total_unique_constraints:
            if change.before.keys() & set(unique.fields):
                alike = {name: row[name] for name in unique.fields}
                twins = set() if None in alike.values() else set(self.find(model, **alike))
                if twin := next(iter(twins - {change.record}), None):
                    raise Refusal("clashes_since", what=self._name(model, twin))
        for rule in model._meta.constraints if change.after else ():
            if isinstance(rule, CheckConstraint) and isinstance(rule.condition, Q):
                names = rule.condition.referenced_base_fields
                if names & change.before.keys() and not rule.condition.check(
                    {name: row[name] for name in names}
                ):
                    what = self._name(model, change.record, change.subject)
                    raise Refusal("clashes_since", what=what)

    def _load(self, model: Model, **filters: Any) -> None:
        links = (name for name, field in local_fields(model).items() if field.is_relation)
        for row in model.objects.filter(campaign=self.campaign, **filters).select_related(*links):
            self._rows[model].setdefault(row.key, values_of(row))

    def _gone(self, model: Model, key: str, subject: str = "") -> Refusal:
        name = self._name(model, key, subject)
        return Refusal("gone_since", what=name) if name else Refusal("something_gone_since")

    def _name(self, model: Model, key: str, subject: str = "") -> str:
        """What people call a row. A figure that went with its NPC has the name of that."""
        if record := model.objects.filter(campaign=self.campaign, key=key).first():
            return str(record)
        # Given a join to choose from, SQLite would go through all the campaign's entries.
        ours = Exists(Entry.objects.filter(pk=OuterRef("entry"), campaign=self.campaign))
        removals = Change.objects.filter(ours, subject=subject or key, after__isnull=True)
        removal = removals.filter(model=model._meta.label_lower, record=key).last()
        if removal is None:
            return ""  # It was purged.
        if not removal.before:  # Its values are forgotten, and its line in the journal is not.
            told = (each["values"] for each in removal.entry.events)
            return next(filter(None, (v.get("name") or v.get("item") for v in told)), "")
        if "name" in removal.before:
            return str(removal.before["name"])
        for _name, target, link in _links(model, removal.before):
            if not target.objects.filter(campaign=self.campaign, key=link).exists():
                return self._name(target, link)
        return str(model(**decode(model, self.campaign, removal.before)))


def _field(model: Model, name: str) -> Any:
    return local_fields(model)[name]


def _lookup(model: Model, name: str) -> str:
    return f"{name}__key" if _field(model, name).is_relation else name


def _links(model: Model, values: Values) -> Iterator[tuple[str, Model, str]]:
    for name, key in values.items():
        if key and (target := _field(model, name).related_model):
            yield name, target, key
