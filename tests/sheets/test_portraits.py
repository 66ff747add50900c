from io import BytesIO

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import ExifTags, Image

from campaigns import uploads
from campaigns.forms import pictures
from tests.cast import problem, soup


def photo(size=(900, 600), kind="JPEG"):
    exif = Image.Exif()
    exif[ExifTags.Base.Make] = "Telltale"
    exif.get_ifd(ExifTags.IFD.GPSInfo)[ExifTags.GPS.GPSLatitudeRef] = "N"
    output = BytesIO()
    Image.new("RGB", size, "teal").save(output, kind, exif=exif)
    return output.getvalue()


def upload(cast, content):
    file = SimpleUploadedFile("me.png", content, "image/png")
    return cast.owner.submit("sheet-portrait", "aya", picture=file)


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
def test_a_portrait_is_redrawn_without_its_metadata(cast, kind):
    upload(cast, photo(kind=kind))

    url = cast.other.page("sheet", "aya").select_one(".token image")["href"]
    content = cast.other.get(url).content

    served = Image.open(BytesIO(content))
    assert (served.format, served.size, dict(served.getexif())) == ("WEBP", (384, 384), {})
    assert b"Telltale" not in content


@pytest.mark.parametrize(
    "content", [b"<svg onload='x'/>", photo()[:400], photo(kind="TIFF")], ids=len
)
def test_what_is_not_a_whole_picture_is_refused_by_content(cast, content):
    assert "not a PNG, JPEG" in soup(upload(cast, content)).select_one(".error").get_text()
    assert cast.character("aya").portrait is None


@pytest.mark.parametrize(
    ("limit", "message"), [("MOST_MEGABYTES", "larger than 0 MB"), ("MOST_MEGAPIXELS", "pixels")]
)
def test_a_picture_past_a_limit_is_refused(cast, monkeypatch, limit, message):
    monkeypatch.setattr(pictures, limit, 0)

    assert message in soup(upload(cast, photo())).select_one(".error").get_text()


def test_a_campaign_has_a_limit_for_all_its_uploads(cast, monkeypatch):
    monkeypatch.setattr(uploads, "MOST_MEGABYTES", 0)

    assert "limit of 0 MB" in problem(upload(cast, photo()))


def test_a_portrait_can_be_removed(cast):
    upload(cast, photo())

    cast.owner.press("sheet-portrait-remove", "aya")

    assert not cast.owner.page("sheet", "aya").select(".token image")
