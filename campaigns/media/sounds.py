"""Prepares a sound. It is never decoded: it loses its tags, and its headers say what it is."""

import re
from io import BytesIO

from tinytag import TinyTag, TinyTagException

from campaigns.media import sound_files
from campaigns.media.containers import Damaged
from campaigns.media.sound_files import Unplayable
from campaigns.media.uploads import Media

CODECS = {
    "audio/mpeg": "",
    "audio/flac": "",
    "audio/ogg": "vorbis|opus",
    "audio/mp4": r"mp4a\.(40|6[678])(\.\d+)?",  # AAC.
    "audio/wav": "1|3",  # Whole and floating-point samples.
}
"""Those that browsers play, by the type that holds them."""
MOST_BITS = 32


def prepare(content: bytes) -> Media:
    content = sound_files.strip(content)
    try:
        sound = TinyTag.get(file_obj=BytesIO(content), tags=False)
    except TinyTagException as error:
        raise Damaged from error
    content_type, _, codec = (sound.mime_type or "").removesuffix('"').partition('; codecs="')
    if content_type not in CODECS:
        raise Damaged
    if not re.fullmatch(CODECS[content_type], codec):
        raise Unplayable(f"{content_type} {codec}".strip())
    if (sound.bitdepth or 0) > MOST_BITS:
        raise Unplayable(f"{content_type} {sound.bitdepth} bit")
    if not sound.samplerate:
        raise Damaged
    return Media(content, content_type)
