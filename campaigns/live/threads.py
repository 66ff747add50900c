"""Where the rooms' database work runs.

Python runs one thread at a time, and loses much in changing between them. So work queues for one
thread, whose connection stays warm, and moves to a spare only if something slow is in its way.
"""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache
from typing import Any, TypeVar

from django.db import close_old_connections

T = TypeVar("T")

PATIENCE_SECONDS = 0.05

_usual, _spares = ThreadPoolExecutor(1, "room"), ThreadPoolExecutor(16, "spare")


async def in_a_thread(work: Callable[..., T], *args: Any) -> T:
    """The next in the queue begins once this caller has done with the result, as by sending it."""
    loop = asyncio.get_running_loop()
    try:
        async with asyncio.timeout(PATIENCE_SECONDS):
            await _turn(loop).acquire()
    except TimeoutError:
        return await loop.run_in_executor(_spares, _tidily, work, *args)
    try:
        return await loop.run_in_executor(_usual, _tidily, work, *args)
    finally:
        _turn(loop).release()


@lru_cache(maxsize=1)
def _turn(loop: asyncio.AbstractEventLoop) -> asyncio.Lock:
    return asyncio.Lock()


def _tidily(work: Callable[..., T], *args: Any) -> T:
    try:
        return work(*args)
    finally:
        close_old_connections()
