"""An upload is sent in ranges, and a helping at a time."""

import pytest

from campaigns.media import views as serving
from campaigns.media.uploads import Media
from campaigns.models import Upload
from combat.stage.atmosphere import commands as atmosphere

DIGITS = Media(b"0123456789", "audio/mpeg", "Digits")


@pytest.mark.parametrize(
    ("asked", "status", "content_range", "content"),
    [
        ("bytes=0-1", 206, "bytes 0-1/10", b"01"),
        ("bytes=2-99", 206, "bytes 2-9/10", b"23456789"),
        ("bytes=1-", 206, "bytes 1-4/10", b"1234"),
        ("bytes=8-", 206, "bytes 8-9/10", b"89"),
        ("bytes=-3", 206, "bytes 7-9/10", b"789"),
        ("bytes=-99", 206, "bytes 0-9/10", DIGITS.content),
        ("bytes=10-", 416, "bytes */10", b""),
        ("bytes=5-2", 416, "bytes */10", b""),
        ("bytes=0-1,4-5", 200, None, DIGITS.content),
        ("bytes=-", 200, None, DIGITS.content),
    ],
)
def test_ranges(cast, monkeypatch, asked, status, content_range, content):
    monkeypatch.setattr(serving, "HELPING", 4)
    upload = cast.gm.do(atmosphere.add_upload, DIGITS, Upload.Purpose.MUSIC)

    response = cast.gm.get(cast.gm.url("upload", upload.key), headers={"range": asked})

    assert (response.status_code, response.get("Content-Range")) == (status, content_range)
    assert response.content == content


@pytest.mark.filterwarnings("ignore:StreamingHttpResponse must consume")
def test_a_large_upload_is_sent_a_helping_at_a_time(cast, monkeypatch):
    monkeypatch.setattr(serving, "HELPING", 4)
    monkeypatch.setattr(serving, "MOST_HELD", 9)
    upload = cast.gm.do(atmosphere.add_upload, DIGITS, Upload.Purpose.MUSIC)

    response = cast.gm.get(cast.gm.url("upload", upload.key))

    assert (response["Content-Length"], response["Content-Type"]) == ("10", "audio/mpeg")
    assert list(response) == [b"0123", b"4567", b"89"]
