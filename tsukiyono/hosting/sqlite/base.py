from collections.abc import Callable
from functools import lru_cache
from typing import Any

from django.db.backends.sqlite3 import base

LONGEST_KEPT = 10_000


class _Cursor(base.SQLiteCursorWrapper):
    def convert_query(self, query: str, *, param_names: Any = None) -> str:
        """Django's search for placeholders takes as long as a small statement does."""
        if param_names or len(query) > LONGEST_KEPT:
            return _convert(self, query, param_names=param_names)
        return _convert_once(None, query)


_convert: Callable[..., str] = base.SQLiteCursorWrapper.convert_query  # type: ignore[attr-defined]
_convert_once = lru_cache(maxsize=256)(_convert)


class DatabaseWrapper(base.DatabaseWrapper):
    def create_cursor(self, name: Any = None) -> Any:
        return self.connection.cursor(factory=_Cursor)
