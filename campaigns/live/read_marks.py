"""Nobody waits for a read mark, so those of all sockets share one commit a second."""

import asyncio
from contextlib import suppress

from django.db import DatabaseError

from campaigns.journal.tabs import mark_read
from campaigns.live.threads import in_a_thread
from campaigns.models import Member

PAUSE_SECONDS = 1

_waiting: set[tuple[Member, str]] = set()
_writer: asyncio.Task[None] | None = None


def note_read(member: Member, keys: list[str]) -> None:
    global _writer
    _waiting.update((member, key) for key in keys)
    if _writer is None or _writer.done():
        _writer = asyncio.create_task(_write())


async def _write() -> None:
    while marks := list(_waiting):
        _waiting.clear()
        with suppress(DatabaseError):  # Commands report it, and a later mark makes up for these.
            await in_a_thread(mark_read, *marks)
        await asyncio.sleep(PAUSE_SECONDS)
