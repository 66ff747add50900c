from io import BytesIO
from typing import IO, Any, NamedTuple

import av
from av.container import InputContainer
from django import forms
from django.utils.translation import gettext as _

from campaigns.forms.media import MediaField
from campaigns.uploads import Media

MOST_MEGABYTES = 20


class Kind(NamedTuple):
    muxer: str
    content_type: str
    codecs: tuple[str, ...]  # Those that browsers play.


KINDS = {
    "mp3": Kind("mp3", "audio/mpeg", ("mp3",)),
    "ogg": Kind("ogg", "audio/ogg", ("vorbis", "opus")),
    "mov": Kind("mp4", "audio/mp4", ("aac",)),
    "wav": Kind("wav", "audio/wav", ("pcm_u8", "pcm_s16le", "pcm_s24le", "pcm_s32le", "pcm_f32le")),
    "flac": Kind("flac", "audio/flac", ("flac",)),
}
"""By FFmpeg's name for the reader."""

# FFmpeg also reads playlists, and would open whatever they name.
ONLY_THIS_FILE = {"format_whitelist": ",".join(KINDS), "protocol_whitelist": "none"}


class SoundField(MediaField):
    """Copies the sound alone into a fresh file, so that no tag, cover or location survives."""

    # iOS greys out files that are not named by their extension.
    widget = forms.FileInput({"accept": "audio/*,.mp3,.ogg,.opus,.m4a,.wav,.flac"})

    @property
    def most_megabytes(self) -> int:
        return MOST_MEGABYTES

    def convert(self, file: IO[bytes]) -> Media:
        nameless = BytesIO(file.read())  # FFmpeg would take an extension's word for it.
        try:
            with av.open(
                nameless, "r", container_options=ONLY_THIS_FILE, metadata_errors="ignore"
            ) as source:
                return self._repack(source)
        except (av.FFmpegError, OSError, ValueError) as error:
            raise _no_sound() from error

    def _repack(self, source: InputContainer) -> Media:
        kind, output = _kind_of(source), BytesIO()
        sound, heard = source.streams.audio[0], False
        with av.open(output, "w", kind.muxer) as target:
            copy = target.add_stream_from_template(sound, opaque=True)
            for packet in source.demux(sound):
                if not packet.size:
                    continue
                heard = heard or _decodes(packet)
                packet.stream = copy
                target.mux(packet)
                self.require_small(output.tell())
        if not heard:
            raise _no_sound()
        return Media(output.getvalue(), kind.content_type)


def _kind_of(source: InputContainer) -> Kind:
    kind = KINDS[source.format.name.partition(",")[0]]
    if not source.streams.audio or not (decoder := source.streams.audio[0].codec_context):
        raise _no_sound()
    if (codec := decoder.codec.canonical_name) not in kind.codecs:
        message = _("Browsers cannot all play this file's encoding ({codec}). Convert it to MP3.")
        raise forms.ValidationError(message.format(codec=codec))
    return kind


def _decodes(packet: Any) -> bool:
    try:
        return bool(packet.decode())
    except av.InvalidDataError:  # An MP3 that was cut from a longer one begins mid-frame.
        return False


def _no_sound() -> forms.ValidationError:
    message = _("That is not an MP3, Ogg, M4A, WAV or FLAC sound file, or it is damaged.")
    return forms.ValidationError(message)
