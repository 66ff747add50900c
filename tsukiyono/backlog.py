"""Daphne takes every push at once, and keeps whatever its reader has yet to take, without limit."""

from typing import Any

from daphne.ws_protocol import WebSocketProtocol

MOST_UNREAD_BYTES = 8 * 1024 * 1024  # Well above all that a page is sent when it connects.


class BoundedSocket(WebSocketProtocol):  # type: ignore[misc]
    """Cuts off a reader that has fallen far behind. Its page connects again and is sent afresh.

    Twisted pauses a producer when its buffer fills, and resumes it once the buffer is empty.
    """

    unread: int | None = None  # Bytes sent since the pause.

    def onOpen(self) -> None:  # noqa: N802
        self.transport.unregisterProducer()  # The HTTP channel that made the handshake.
        self.transport.registerProducer(self, streaming=True)
        super().onOpen()

    def sendMessage(self, payload: bytes, *args: Any, **kwargs: Any) -> None:  # noqa: N802
        if self.unread is not None:
            if self.unread > MOST_UNREAD_BYTES:
                self.transport.abortConnection()  # A polite close would queue behind the rest.
                return
            self.unread += len(payload)
        super().sendMessage(payload, *args, **kwargs)

    def pauseProducing(self) -> None:  # noqa: N802
        self.unread = self.unread or 0

    def resumeProducing(self) -> None:  # noqa: N802
        self.unread = None

    stopProducing = pauseProducing  # noqa: N815
