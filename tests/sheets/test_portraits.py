from io import BytesIO

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import Image

from campaigns.forms import pictures
from campaigns.media import uploads
from campaigns.models import Blob
from tests.cast import problem, soup
from tests.media import fade_in, tagged
from tests.wording import worded


def photo(size=(900, 600), kind="JPEG"):
    return tagged(Image.new("RGB", size, "teal"), kind)


def upload(cast, content):
    file = SimpleUploadedFile("me.png", content, "image/png")
    return cast.owner.submit("sheet-portrait", "aya", picture=file)


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "AVIF"])
def test_a_portrait_is_redrawn_without_its_metadata(cast, kind):
    upload(cast, photo(kind=kind))

    url = cast.other.page("sheet", "aya").select_one(".token image")["href"]
    content = cast.other.get(url).content

    served = Image.open(BytesIO(content))
    assert (served.format, served.size, dict(served.getexif())) == ("WEBP", (384, 384), {})
    assert b"Telltale" not in content


@pytest.mark.parametrize(
    "content", [b"<svg onload='x'/>", photo()[:400], photo(kind="BMP")], ids=len
)
def test_what_is_not_a_whole_picture_is_refused_by_content(cast, content):
    assert "not a PNG, JPEG" in soup(upload(cast, content)).select_one(".error").get_text()
    assert cast.character("aya").portrait is None


def test_a_picture_past_a_limit_is_refused(cast, monkeypatch):
    def error(content):
        return soup(upload(cast, content)).select_one(".error").get_text()

    assert "52 million pixels" in error(tagged(Image.new("1", (8000, 6501)), "PNG"))
    monkeypatch.setattr(pictures, "MOST_MEGABYTES", 0)
    assert "larger than 0 MB" in error(photo())


def test_a_campaign_has_a_limit_for_all_its_uploads(cast, monkeypatch):
    monkeypatch.setattr(uploads, "MOST_MEGABYTES", 0)

    assert problem(upload(cast, photo())) == worded("uploads_full", megabytes=0)


def test_a_portrait_can_be_removed(cast):
    upload(cast, photo())

    cast.owner.press("sheet-portrait-remove", "aya")

    assert not cast.owner.page("sheet", "aya").select(".token image")
    assert not Blob.objects.exists()


def test_a_replaced_portrait_gives_its_room_to_the_new_one(cast, monkeypatch):
    upload(cast, photo())
    only_one = uploads.bytes_used(cast.campaign)
    monkeypatch.setattr(uploads, "MOST_MEGABYTES", 1.5 * only_one / uploads.MEGABYTE)

    assert upload(cast, photo()).status_code == 204

    assert Blob.objects.get().upload == cast.character("aya").portrait


def test_a_line_keeps_the_portrait_that_it_was_spoken_with(cast):
    cast.start()
    upload(cast, photo())
    cast.owner.press("say", text="Good evening", tab="main", speaker="aya")

    upload(cast, fade_in("GIF"))
    upload(cast, fade_in("PNG"))

    then = cast.other.page("table").select_one(".line.spoken image")["href"]
    now = cast.other.page("sheet", "aya").select_one(".token image")["href"]
    assert cast.other.get(then)["Content-Type"] == "image/webp"
    assert Image.open(BytesIO(cast.other.get(now).content)).n_frames == 3
    assert Blob.objects.count() == 2
