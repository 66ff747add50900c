from io import BytesIO
from random import Random

import av
import pytest
from django.core.exceptions import ValidationError
from django.core.files.uploadedfile import SimpleUploadedFile

from campaigns.forms import sounds
from campaigns.forms.sounds import SoundField
from tests.media import photo, tune
from tsukiyono.archive.media import is_a


def listen(content):
    """The number of samples, and all the tags."""
    with av.open(BytesIO(content)) as file:
        tags = {*file.metadata, *file.streams.audio[0].metadata}
        return sum(frame.samples for frame in file.decode(audio=0)), tags


@pytest.mark.parametrize(
    ("container", "codec", "content_type"),
    [
        ("mp3", None, "audio/mpeg"),
        ("ogg", None, "audio/ogg"),
        ("ogg", "vorbis", "audio/ogg"),
        ("mp4", None, "audio/mp4"),
        ("wav", None, "audio/wav"),
        ("flac", None, "audio/flac"),
    ],
)
def test_a_sound_is_known_by_its_content_and_loses_only_its_tags(container, codec, content_type):
    file = tune(container, "雨の夜 🌙.txt", codec=codec)
    original = file.file.getvalue()

    media = SoundField().clean(file)

    assert (media.content_type, media.name) == (content_type, "雨の夜 🌙")
    assert is_a(content_type, media.content)
    assert b"Telltale" in original
    assert b"Telltale" not in media.content
    samples, tags = listen(media.content)
    assert samples == listen(original)[0]
    assert "location" not in tags


@pytest.mark.parametrize(
    "content",
    [
        b"<html>ID3</html>",
        b"ID3" + bytes(2000),
        b"OggS" + Random(1).randbytes(2000),
        b"#EXTM3U\n#EXT-X-TARGETDURATION:1\n#EXTINF:1,\nno-such-file.mp3\n#EXT-X-ENDLIST\n",
        photo().read(),
        tune("mp4").read()[:3000],
        tune("wav").read()[:44],
        tune("adts", codec="aac").read(),
    ],
    ids=range(8),
)
def test_what_is_not_one_of_the_sounds_is_refused(content):
    with pytest.raises(ValidationError, match="not an MP3"):
        SoundField().clean(SimpleUploadedFile("tune.mp3", content))


def test_an_encoding_that_browsers_cannot_play_is_named():
    with pytest.raises(ValidationError, match="alac"):
        SoundField().clean(tune("mp4", codec="alac"))


def test_a_sound_past_the_limit_is_refused(monkeypatch):
    monkeypatch.setattr(sounds, "MOST_MEGABYTES", 1)

    with pytest.raises(ValidationError, match="larger than 1 MB"):
        SoundField().clean(tune("wav", seconds=6))
