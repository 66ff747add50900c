"""What a server has stored, read behind its back."""

import json
import sqlite3
from collections import defaultdict
from contextlib import closing


class Books:
    def __init__(self, server):
        self.server = server
        self.url = server.environment.get("DATABASE_URL")

    def _connect(self):
        if not self.url:
            return sqlite3.connect(self.server.data / "tsukiyono.sqlite3")
        import psycopg

        return psycopg.connect(self.url)

    def query(self, sql):
        with closing(self._connect()) as connection:
            cursor = connection.execute(sql)
            names = [column[0] for column in cursor.description]
            return [dict(zip(names, row, strict=True)) for row in cursor]

    def rows(self, model):
        return self.query(f"SELECT * FROM {model.replace('.', '_')} ORDER BY id")

    def character(self, key):
        return next(row for row in self.rows("sheets.character") if row["key"] == key)

    def ledger(self, key):
        character = self.character(key)["id"]
        return [row for row in self.rows("sheets.xpline") if row["character_id"] == character]

    def reasons(self):
        return [row["reason"] for row in self.rows("campaigns.entry") if row["reason"]]

    def events(self, code):
        """The values of each such event in the journal."""
        events = (each for row in self.rows("campaigns.entry") for each in _json(row["events"]))
        return [each["values"] for each in events if each["code"] == code]

    def audit(self):
        """The file is sound, the journal has no gap, and replaying it gives the rows there are."""
        if not self.url:
            assert self.query("PRAGMA integrity_check") == [{"integrity_check": "ok"}]
            assert self.query("PRAGMA foreign_key_check") == []
        numbers = [row["number"] for row in self.rows("campaigns.entry")]
        assert numbers == list(range(1, len(numbers) + 1))
        for model, replayed in self._replay().items():
            stored = {row["key"]: row for row in self.rows(model)}
            assert stored.keys() == replayed.keys(), model
            for key, values in replayed.items():
                numeric = {n: v for n, v in values.items() if isinstance(v, int)}
                numeric.pop("basket_version", None)  # Baskets are not journalled.
                assert numeric.items() <= stored[key].items(), (model, key)

    def _replay(self):
        models = defaultdict(dict)
        for change in self.rows("campaigns.change"):
            rows, key = models[change["model"]], change["record"]
            before, after = _json(change["before"]), _json(change["after"])
            values = rows.pop(key, {})
            assert all(values.get(name, old) == old for name, old in (before or {}).items()), change
            if after is not None:
                rows[key] = values | after
        return {model: rows for model, rows in models.items() if not model.startswith("campaigns")}


def _json(value):
    return json.loads(value) if isinstance(value, str) else value
