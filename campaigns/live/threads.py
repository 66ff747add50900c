"""Where the rooms' database work runs.

Python runs one thread at a time, and loses much in changing between them. So work queues for one
thread, whose connection stays warm, and moves to a spare only if something slow is in its way.
"""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

from django.db import close_old_connections

T = TypeVar("T")

PATIENCE_SECONDS = 0.05

_usual, _spares = ThreadPoolExecutor(1, "room"), ThreadPoolExecutor(16, "spare")


async def in_a_thread(work: Callable[..., T], *args: Any) -> T:
    queued = _usual.submit(_tidily, work, *args)
    timer = asyncio.get_running_loop().call_later(PATIENCE_SECONDS, queued.cancel)  # If not begun.
    await asyncio.wait([outcome := asyncio.wrap_future(queued)])
    timer.cancel()
    if queued.cancelled():
        return await asyncio.wrap_future(_spares.submit(_tidily, work, *args))
    return outcome.result()


def _tidily(work: Callable[..., T], *args: Any) -> T:
    try:
        return work(*args)
    finally:
        close_old_connections()
