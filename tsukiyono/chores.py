"""What a running server does by itself: the daily backup, and purging what was deleted."""

import logging
import threading
import time
from pathlib import Path

from django.db import DatabaseError, connection

from tsukiyono import backups, startup

logger = logging.getLogger(__name__)

HOUR = 60 * 60


def start(folder: Path, *, is_new: bool) -> None:
    """Looks at the start and then hourly, since a laptop is seldom awake at any set time."""

    def watch() -> None:
        if not is_new:
            _do(folder)
        while True:
            time.sleep(HOUR)
            _do(folder)

    threading.Thread(target=watch, name="chores", daemon=True).start()


def _do(folder: Path) -> None:
    from tsukiyono.purging import purge

    if not startup.uses_postgresql():
        backups.keep_if_due(folder)
    try:
        purge()
    except DatabaseError as error:
        logger.error("Purging failed, and will be tried again in an hour: %s", error)
    finally:
        connection.close()
