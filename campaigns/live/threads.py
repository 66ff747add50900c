"""Where sockets' database work runs. Pushes have threads of their own, which wait for no lock."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

from django.db import close_old_connections

T = TypeVar("T")


class Threads(ThreadPoolExecutor):
    async def run(self, work: Callable[..., T], *args: Any) -> T:
        return await asyncio.get_running_loop().run_in_executor(self, _tidily, work, *args)


def _tidily(work: Callable[..., T], *args: Any) -> T:
    try:
        return work(*args)
    finally:
        close_old_connections()


readers = Threads(8, "push")
writers = Threads(16, "command")
