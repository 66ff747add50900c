"""The kinds of upload that an archive may bring. A browser runs nothing in any of them."""

import re
from io import BytesIO

from PIL import Image

from campaigns.forms.pictures import FORMATS, MOST_MEGAPIXELS

SOUNDS = {
    "audio/mpeg": rb"ID3|\xff[\xe0-\xff]",
    "audio/ogg": rb"OggS",
    "audio/flac": rb"fLaC",
    "audio/wav": rb"RIFF....WAVE",
    "audio/mp4": rb"....ftyp",
}


def is_a(content_type: str, content: bytes) -> bool:
    """Whether the content is of the type that it would be served as."""
    if content_type in SOUNDS:
        return bool(re.match(SOUNDS[content_type], content, re.DOTALL))
    try:
        picture = Image.open(BytesIO(content), formats=FORMATS)
    except (OSError, SyntaxError, ValueError, Image.DecompressionBombError):
        return False
    pixels = picture.width * picture.height
    return picture.get_format_mimetype() == content_type and pixels <= MOST_MEGAPIXELS * 1_000_000
