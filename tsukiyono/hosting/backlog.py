"""Daphne takes all that it is given to send, and keeps whatever its reader has yet to take.

Twisted pauses a producer when its buffer fills, and resumes it once the buffer is empty.
"""

import asyncio
from typing import Any

from daphne.ws_protocol import WebSocketProtocol

from tsukiyono.hosting.bodies import LimitedRequest
from tsukiyono.hosting.scratch import scratch_file

MOST_UNREAD_BYTES = 8 * 1024 * 1024  # Well above all that a page is sent when it connects.
LARGE_BODY_BYTES = 32 * 1024 * 1024
MOST_STALLED_SECONDS = 10 * 60


class PacedRequest(LimitedRequest):
    """Keeps a large body on disk, and sends a long response no faster than it is read."""

    def gotLength(self, length: int | None) -> None:  # noqa: N802
        super().gotLength(length)
        if not self.is_refused and (length is None or length > LARGE_BODY_BYTES):
            self.content = scratch_file()

    def process(self) -> None:
        self._has_room = asyncio.Event()
        self._has_room.set()
        super().process()

    async def wait_for_room(self) -> None:
        if self.channel is None:
            return
        if self.producer is None:
            self.registerProducer(self, streaming=True)
        try:
            await asyncio.wait_for(self._has_room.wait(), MOST_STALLED_SECONDS)
        except TimeoutError:
            self._cut_off()

    def finish(self) -> None:
        if self.producer is not None and self.channel is not None:
            self.unregisterProducer()
        super().finish()

    def handle_exception(self, exception: BaseException) -> None:
        if self._response_started:
            self._cut_off()  # Too late for an error page. A browser calls the download failed.
        else:
            super().handle_exception(exception)

    def _cut_off(self) -> None:
        self.channel.transport.abortConnection()

    def pauseProducing(self) -> None:  # noqa: N802
        self._has_room.clear()

    def resumeProducing(self) -> None:  # noqa: N802
        self._has_room.set()

    stopProducing = resumeProducing  # noqa: N815


class BoundedSocket(WebSocketProtocol):  # type: ignore[misc]
    """Cuts off a reader that has fallen far behind. Its page connects again and is sent afresh."""

    unread: int | None = None  # Bytes sent since the pause.

    def onOpen(self) -> None:  # noqa: N802
        self.transport.unregisterProducer()  # The HTTP channel that made the handshake.
        self.transport.registerProducer(self, streaming=True)
        super().onOpen()

    def sendData(self, data: bytes, *_options: Any) -> None:  # noqa: N802
        if self.unread is not None:
            if self.unread > MOST_UNREAD_BYTES:
                self.transport.abortConnection()  # A polite close would queue behind the rest.
                return
            self.unread += len(data)
        self.transport.write(data[self._send_at_once(data) :])

    def _send_at_once(self, data: bytes) -> int:
        """How much the system took. Twisted would first ask it for room, at three more calls."""
        line = self.transport
        is_clear = line.connected and not (line.dataBuffer or line._tempDataLen)
        sent = line.writeSomeData(data) if is_clear else 0
        return sent if isinstance(sent, int) else 0  # Twisted will meet the same error.

    def pauseProducing(self) -> None:  # noqa: N802
        self.unread = self.unread or 0

    def resumeProducing(self) -> None:  # noqa: N802
        self.unread = None

    stopProducing = pauseProducing  # noqa: N815
