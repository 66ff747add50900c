from random import Random

import pytest
from django.core.exceptions import ValidationError
from django.core.files.uploadedfile import SimpleUploadedFile
from tinytag import TinyTag

from campaigns.forms import sounds
from campaigns.forms.sounds import SoundField
from campaigns.media.uploads import MEGABYTE
from tests.media import photo, tune
from tsukiyono.exchange.archive.media import is_a

TYPES = {
    "mp3": "audio/mpeg",
    "opus": "audio/ogg",
    "vorbis": "audio/ogg",
    "aac": "audio/mp4",
    "video": "audio/mp4",
    "wav": "audio/wav",
    "flac": "audio/flac",
}


def clean(content):
    return SoundField().clean(SimpleUploadedFile("雨の夜 🌙.txt", content))


def described(content):
    return TinyTag.get(file_obj=SimpleUploadedFile("tune", content).file, image=True)


@pytest.mark.parametrize(("encoding", "content_type"), TYPES.items())
def test_a_sound_is_known_by_its_content_and_loses_only_its_tags(encoding, content_type):
    original = tune(encoding).read()

    media = clean(original)

    assert (media.content_type, media.name) == (content_type, "雨の夜 🌙")
    assert is_a(content_type, media.content)
    before, after = described(original), described(media.content)
    assert (before.title, after.title, after.images.any) == ("Telltale", None, None)
    assert (after.duration, after.samplerate) == (before.duration, before.samplerate)
    assert b"Telltale" not in media.content
    assert clean(media.content) == media


def test_an_oggs_pages_keep_true_checksums():
    def checksum(page):
        value = 0
        for byte in page:
            value ^= byte << 24
            for _ in range(8):
                value = value << 1 ^ (0x104C11DB7 if value >> 31 else 0)
        return value.to_bytes(4, "little")

    pages = [b"OggS" + rest for rest in clean(tune("opus").read()).content.split(b"OggS")[1:]]

    assert len(pages) > 3  # Its cover spans two.
    assert [page[22:26] for page in pages] == [
        checksum(page[:22] + bytes(4) + page[26:]) for page in pages
    ]


def test_an_mp3_that_was_cut_from_a_longer_one_or_joined_to_another_keeps_its_whole_frames():
    original = tune("mp3").read()
    frames = clean(original).content

    cut = clean(frames[500:]).content

    assert frames.endswith(cut)
    assert len(cut) > len(frames) - 600
    assert clean(original * 2).content == frames * 2


@pytest.mark.parametrize(
    "content",
    [
        b"<html>ID3</html>",
        b"ID3" + bytes(2000),
        b"OggS" + Random(1).randbytes(2000),
        Random(1).randbytes(200_000),
        b"#EXTM3U\n#EXT-X-TARGETDURATION:1\n#EXTINF:1,\nno-such-file.mp3\n#EXT-X-ENDLIST\n",
        photo().read(),
        tune("aac").read()[:3000],
        tune("wav").read()[:44],
        tune("flac").read()[:100],
        b"fLaC" + bytes(100_000),
        tune("opus").read()[:6000],
        b"\xff\xf1\x50\x80\x01\x3f\xfc\x21\x00" * 100,  # Bare AAC.
    ],
    ids=range(12),
)
def test_what_is_not_one_of_the_sounds_is_refused(content):
    with pytest.raises(ValidationError, match="not an MP3"):
        clean(content)


@pytest.mark.parametrize("encoding", TYPES)
def test_a_damaged_sound_is_refused_or_stored_as_an_archive_may_hold_it(encoding):
    chance, original, taken = Random(encoding), tune(encoding).read()[:9000], 0
    for _ in range(150):
        content = bytearray(original[: chance.choice((None, None, chance.randrange(1, 3000)))])
        for _ in range(4):
            content[chance.randrange(min(len(content), chance.choice((80, 9000))))] ^= 0xA5
        try:
            media = clean(bytes(content))
        except ValidationError:
            continue
        taken += 1
        assert is_a(media.content_type, media.content)
    assert 0 < taken < 150


@pytest.mark.parametrize(
    ("content", "named"),
    [
        (tune("alac").read(), "audio/mp4 alac"),
        (tune("opus").read().replace(b"OpusHead", b"Speex   "), "audio/ogg Speex"),
        (tune("wav").read().replace(b"\x10\0data", b"\x40\0data"), "audio/wav 64 bit"),
    ],
    ids=range(3),
)
def test_an_encoding_that_browsers_cannot_play_is_named(content, named):
    with pytest.raises(ValidationError, match=named):
        clean(content)


def test_a_sound_may_be_exactly_as_large_as_the_limit(monkeypatch):
    monkeypatch.setattr(sounds, "MOST_MEGABYTES", 1)
    content = tune("wav", seconds=6).read()

    assert len(clean(content[:MEGABYTE]).content) == MEGABYTE
    with pytest.raises(ValidationError, match="larger than 1 MB"):
        clean(content[: MEGABYTE + 1])
