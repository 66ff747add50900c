"""Sends a file that is made as it goes, such as an archive or a book, without holding it whole."""

import asyncio
import threading
from collections.abc import AsyncIterator, Generator, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing, contextmanager
from io import SEEK_END

from django.db import connection
from django.http import StreamingHttpResponse
from django.utils import translation
from django.utils.encoding import force_bytes
from django.utils.http import content_disposition_header

from tsukiyono.hosting.scratch import scratch_file

BLOCK_BYTES = 64 * 1024
MADE_AT_ONCE = 5  # Others wait, as each keeps a connection.
POLL_SECONDS = 0.05

_makers = ThreadPoolExecutor(MADE_AT_ONCE, "download")
# Threads share one core, so each that is busy slows every table. These take turns, a block each.
_turn = threading.Lock()


class Download(StreamingHttpResponse):
    """`pieces` is read after the view has returned, all in one thread and in the same language."""

    def __init__(self, pieces: Iterable[str | bytes], name: str, content_type: str) -> None:
        self._blocks, self._language = _in_blocks(pieces), translation.get_language()
        disposition = str(content_disposition_header(as_attachment=True, filename=name))
        # Not the generator itself, which Django would close from another thread.
        super().__init__(
            map(bytes, self._blocks), content_type, headers={"Content-Disposition": disposition}
        )

    @contextmanager
    def spooled(self) -> Iterator[None]:
        """Make it at full speed and send it at its reader's, who so keeps no transaction open."""
        with closing(_Spool()) as spool:
            making = _makers.submit(self._make, spool)
            self.streaming_content = spool.follow(making)
            yield

    def _make(self, spool: "_Spool") -> None:
        with translation.override(self._language):
            spool.fill(self._blocks)


def _in_blocks(pieces: Iterable[str | bytes]) -> Generator[bytes]:
    block = bytearray()
    for piece in pieces:
        block += force_bytes(piece)
        if len(block) >= BLOCK_BYTES:
            yield bytes(block)
            block.clear()
    yield bytes(block)


def _next_in_turn(blocks: Iterator[bytes]) -> bytes:
    with _turn:
        return next(blocks, b"")


class _Spool:
    """A file that one thread adds to while another reads."""

    def __init__(self) -> None:
        self._file = scratch_file()
        self._lock = threading.Lock()

    def fill(self, blocks: Generator[bytes]) -> None:
        with closing(connection), closing(blocks):
            while block := _next_in_turn(blocks):
                with self._lock:
                    if self._file.closed:
                        return  # The reader has gone.
                    self._file.seek(0, SEEK_END)
                    self._file.write(block)

    async def follow(self, making: Future[None]) -> AsyncIterator[bytes]:
        sent = 0
        while True:
            is_whole = making.done()
            if block := await asyncio.to_thread(self._read, sent):
                sent += len(block)
                yield block
            elif is_whole:
                making.result()  # Raises what it failed with, so that half a file is not a file.
                return
            else:
                await asyncio.sleep(POLL_SECONDS)

    def _read(self, start: int) -> bytes:
        with self._lock:
            self._file.seek(start)
            return self._file.read(16 * BLOCK_BYTES)

    def close(self) -> None:
        with self._lock:
            self._file.close()
