"""The few statements that every action runs, worked out once.

Django takes ten times as long to write a small statement as SQLite takes to run it.
"""

import threading
from collections.abc import Callable, Iterable, Sequence
from copy import copy
from functools import cache, wraps
from typing import Any, ParamSpec, TypeVar

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.models import BooleanField, Expression, ForeignKey, IntegerField, Model, QuerySet
from django.db.models.query import ModelIterable, get_related_populators  # type: ignore[attr-defined]

P = ParamSpec("P")
Row = TypeVar("Row")
AS_THEY_ARE = (IntegerField, BooleanField, ForeignKey)


class _Thread(threading.local):
    cursor: Any = None

    def __init__(self) -> None:
        self.connection = connections[DEFAULT_DB_ALIAS]


_thread = _Thread()


def database() -> BaseDatabaseWrapper:
    """`django.db.connection`, which takes longer to look up at each use than this does once."""
    return _thread.connection


def execute(sql: str, values: Sequence[Any] = ()) -> Any:
    """Gives the driver's cursor, which is good until the next call."""
    connection, cursor = _thread.connection, _thread.cursor
    if connection.queries_logged:
        cursor = connection.cursor()
    elif cursor is None or cursor.cursor.connection is not connection.connection:
        cursor = _thread.cursor = connection.cursor()
    cursor.execute(sql, values)
    return cursor.cursor


class PreparedSql(str):
    pass


class _Argument(Expression):
    def __init__(self, position: int) -> None:
        super().__init__()
        self.position = position

    def as_sql(self, compiler: Any, connection: Any) -> tuple[str, list[Any]]:
        return "%s", [self]


def prepared(query: Callable[P, QuerySet[Any, Row]]) -> Callable[P, list[Row]]:
    """Decorates a function that gives a queryset, of models or of `values_list` rows.

    It is called once, with stand-ins for its arguments, so it may only filter by them. They are
    integers or text, and are passed by position.
    """

    @cache
    def compiled(arguments: int) -> tuple[str, Any, Callable[[Any], Any]]:
        rows = query(*map(_Argument, range(arguments)))  # type: ignore[arg-type, call-arg]
        compiler = rows.query.get_compiler(DEFAULT_DB_ALIAS)
        sql, params = compiler.as_sql()
        return PreparedSql(sql), params, _reader(rows, compiler)

    @wraps(query)
    def run(*args: P.args, **_none: P.kwargs) -> list[Row]:
        sql, params, read = compiled(len(args))
        values: list[Any] = [args[p.position] if type(p) is _Argument else p for p in params]
        return list(read(execute(sql, values).fetchall()))

    return run


def _reader(queryset: Any, compiler: Any) -> Callable[[Any], Iterable[Any]]:
    converters = compiler.get_converters([column for column, _sql, _alias in compiler.select])
    if queryset._iterable_class is not ModelIterable:
        return lambda rows: map(tuple, compiler.apply_converters(rows, converters))
    names = [compiler.select[n][0].target.attname for n in compiler.klass_info["select_fields"]]
    populators = get_related_populators(compiler.klass_info, compiler.select, DEFAULT_DB_ALIAS)

    def instance(row: list[Any]) -> Model:
        record: Model = queryset.model.from_db(DEFAULT_DB_ALIAS, names, row[: len(names)])
        for populator in populators:
            populator.populate(row, record)
        return record

    return lambda rows: map(instance, compiler.apply_converters(rows, converters))


def insert(row: Model) -> None:
    """`row.save(force_insert=True)`, with no signals."""
    sql, fields = _insertion(type(row))
    if database().vendor == "sqlite":  # Only its later releases have RETURNING.
        row.pk = execute(sql, _values(row, fields)).lastrowid
    else:
        (row.pk,) = execute(f"{sql} RETURNING id", _values(row, fields)).fetchone()
    row._state.adding, row._state.db = False, DEFAULT_DB_ALIAS


def update(row: Model, *names: str) -> bool:
    """`row.save(update_fields=names)`, with no signals. False if the row is gone."""
    sql, fields = _alteration(type(row), names)
    return bool(execute(sql, _values(row, fields)).rowcount)


def delete(row: Model) -> None:
    """`row.delete()`, except that the instance keeps its primary key."""
    links = row._meta.get_fields(include_hidden=True)
    if any(link.auto_created and link.is_relation for link in links):
        copy(row).delete()
    else:
        execute(f'DELETE FROM "{row._meta.db_table}" WHERE id = %s', [row.pk])  # noqa: S608


@cache
def _insertion(model: type[Model]) -> tuple[str, list[Any]]:
    fields = [field for field in model._meta.fields if not field.primary_key]
    columns = ", ".join(f'"{field.column}"' for field in fields)
    blanks = ", ".join(["%s"] * len(fields))
    return f'INSERT INTO "{model._meta.db_table}" ({columns}) VALUES ({blanks})', fields  # noqa: S608


@cache
def _alteration(model: type[Model], names: tuple[str, ...]) -> tuple[str, list[Any]]:
    fields: list[Any] = [model._meta.get_field(name) for name in names]
    columns = ", ".join(f'"{field.column}" = %s' for field in fields)
    sql = f'UPDATE "{model._meta.db_table}" SET {columns} WHERE id = %s'  # noqa: S608
    return sql, [*fields, model._meta.pk]


def _values(row: Model, fields: list[Any]) -> list[Any]:
    values, adding = vars(row), row.pk is None
    return [
        values[field.attname]
        if isinstance(field, AS_THEY_ARE)
        else field.get_db_prep_save(field.pre_save(row, adding), database())
        for field in fields
    ]
