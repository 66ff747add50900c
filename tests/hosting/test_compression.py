"""What is sent with gzip, and the static files that go through the same middleware."""

import gzip

import pytest
from django.templatetags.static import static

from campaigns.media.uploads import Media
from campaigns.models import Upload
from combat.stage.atmosphere.commands import add_upload

GZIP = {"accept-encoding": "gzip, deflate, br, zstd"}
SILENCE = Media(bytes(10_000), "audio/wav")


def test_pages_and_fragments_are_compressed_for_whoever_takes_that(cast):
    for name, headers in (("table", {}), ("catalogue-file", {"hx-request": "true"})):
        response = cast.gm.get(cast.gm.url(name), headers=GZIP | headers)
        plain = cast.gm.get(cast.gm.url(name), headers=headers)

        assert (response["Content-Encoding"], plain.get("Content-Encoding")) == ("gzip", None)
        assert "Accept-Encoding" in plain["Vary"]
        assert len(gzip.decompress(response.content)) == len(plain.content)
        assert int(response["Content-Length"]) == len(response.content) < len(plain.content)


def test_uploads_their_ranges_and_downloads_are_left_alone(cast):
    sound = cast.gm.url("upload", cast.gm.do(add_upload, SILENCE, Upload.Purpose.MUSIC).key)

    whole = cast.gm.get(sound, headers=GZIP)
    part = cast.gm.get(sound, headers=GZIP | {"range": "bytes=0-999"})
    downloads = [
        cast.gm.get(cast.gm.url("journal-export"), {"format": "html"}, headers=GZIP),
        cast.gm.get(cast.gm.url("archive-download"), headers=GZIP),
    ]

    assert (whole.content, part.content) == (SILENCE.content, bytes(1000))
    for response in downloads:
        assert "attachment" in response["Content-Disposition"]
        assert "Content-Encoding" not in response


@pytest.mark.parametrize(
    ("name", "kind"),
    [
        ("js/socket.js", "/javascript"),
        ("css/base.css", "text/css"),
        ("img/town.svg", "image/svg+xml"),
        ("django_htmx/htmx-2.min.js", "/javascript"),
    ],
)
def test_a_static_file_is_compressed_and_then_asked_for_only_if_changed(client, name, kind):
    plain, response = client.get(static(name)), client.get(static(name), headers=GZIP)
    again = client.get(static(name), headers=GZIP | {"if-none-match": response["ETag"]})

    assert gzip.decompress(response.content) == plain.content
    assert response["Content-Type"].endswith(f"{kind}; charset=utf-8")
    assert (response["Vary"], response.cookies) == ("Accept-Encoding", {})
    assert (again.status_code, again["Cache-Control"]) == (304, "public, max-age=60")


def test_only_the_static_files_themselves_are_served_and_only_to_be_read(client, db):
    root = static("js/socket.js").removesuffix("js/socket.js")

    for path in ("js/", "js/none.js", "../manage.py", "js/../../manage.py"):
        assert client.get(root + path).status_code == 404
    assert client.post(static("js/socket.js")).status_code == 405
