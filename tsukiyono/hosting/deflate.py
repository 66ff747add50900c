"""permessage-deflate (RFC 7692), with each message compressed by itself.

Autobahn only negotiates it. Its own codec keeps zlib's state, 300 KB, for each socket, and its
release for Macs does not limit what a message inflates to.
"""

import zlib
from collections.abc import Sequence
from functools import lru_cache

from autobahn.websocket.compress import PerMessageDeflateOffer, PerMessageDeflateOfferAccept

# A higher level saves 6% more, in nearly twice the time. Larger tables only take longer to clear.
LEVEL, WINDOW_BITS, MEMORY_LEVEL = 3, 14, 6
FLUSH_MARK = b"\x00\x00\xff\xff"  # It ends every message, so it is not sent.


def accept(offers: Sequence[object]) -> PerMessageDeflateOfferAccept | None:
    for offer in offers:
        if isinstance(offer, PerMessageDeflateOffer) and not offer.request_max_window_bits:
            offer.request_no_context_takeover = True  # Autobahn announces ours only if it is asked.
            return PerMessageDeflateOfferAccept(offer, request_no_context_takeover=True)  # type: ignore[no-untyped-call]
    return None


@lru_cache(maxsize=4)  # Those at one table are often sent the same message, one after another.
def deflate(message: bytes) -> bytes:
    compressor = zlib.compressobj(LEVEL, zlib.DEFLATED, -WINDOW_BITS, MEMORY_LEVEL)
    deflated = compressor.compress(message) + compressor.flush(zlib.Z_SYNC_FLUSH)
    return deflated.removesuffix(FLUSH_MARK)


def inflate(deflated: bytes, most: int) -> bytes:
    """The first `most` bytes of the message."""
    return zlib.decompressobj(-zlib.MAX_WBITS).decompress(deflated + FLUSH_MARK, most)
