"""The database and the channel layer."""

from pathlib import Path
from typing import Any

from environ import Env


def database(env: Env, folder: Path) -> dict[str, Any]:
    return {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": folder / "tsukiyono.sqlite3",
        "CONN_MAX_AGE": None,
        "OPTIONS": {
            # A deferred transaction that goes on to write fails at once if another is writing.
            "transaction_mode": "IMMEDIATE",
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
            "timeout": 30,
        },
    }


def channel_layer(env: Env) -> dict[str, Any]:
    return {"BACKEND": "channels.layers.InMemoryChannelLayer"}
