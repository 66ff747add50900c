"""The kinds of upload that an archive may bring. A browser runs nothing in any of them."""

import re
from io import BytesIO

from campaigns.media import pictures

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
        return pictures.content_type_of(pictures.open_picture(BytesIO(content))) == content_type
    except (*pictures.UNREADABLE, pictures.Unfit):
        return False
