"""A part that lists many others is cut into runs, or one new row would resend every marker."""

import re
from collections.abc import Iterable
from hashlib import blake2b
from itertools import pairwise
from zlib import crc32

RUN = 8  # Markers, on average.
MOST_MARKERS = 4 * RUN


def runs(html: str, markers: Iterable[re.Match[str]]) -> list[tuple[str, str]]:
    """Each with its id. A marker's name decides a cut, so a row that goes alters only its run."""
    cuts = (each.start() for each in markers if crc32(each[0].encode()) % RUN == 0)
    pieces = (html[start:end] for start, end in pairwise((0, *cuts, len(html))))
    return [(blake2b(piece.encode(), digest_size=6).hexdigest(), piece) for piece in pieces]
