"""The field that takes a picture: its refusals, and its queue of workers."""

import struct
import zlib
from concurrent.futures import ThreadPoolExecutor
from threading import BoundedSemaphore

import pytest
from django import forms
from django.core.exceptions import ValidationError
from django.core.files.uploadedfile import SimpleUploadedFile

from campaigns.forms import pictures as fields
from campaigns.forms.pictures import PictureField
from campaigns.media import worker
from campaigns.media.uploads import MEGABYTE
from tests.media import fade_in, flat, tagged


def clean(content):
    return PictureField(side=1600).clean(SimpleUploadedFile("a.txt", content))


def claiming(size):
    """A PNG's header is all that is read of one past a limit."""
    content = tagged(flat("teal"), "PNG")
    header = b"IHDR" + struct.pack(">II", *size) + content[24:29]
    return content[:12] + header + zlib.crc32(header).to_bytes(4) + content[33:]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"<svg xmlns='http://www.w3.org/2000/svg'/>", "not a PNG, JPEG"),
        (b"\0\0\0\x14ftypheic\0\0\0\0mif1", "not a PNG, JPEG"),
        (claiming((8001, 6500)), "more than 52 million pixels"),
        (claiming((60_000, 60_000)), "more than 52 million pixels"),
        (claiming((1, 65_536)), "more than 65,535 pixels long"),
    ],
    ids=range(5),
)
def test_a_refusal_names_its_cause(content, message):
    with pytest.raises(ValidationError, match=message):
        clean(content)


def test_a_picture_may_be_exactly_as_large_as_the_limit(monkeypatch):
    monkeypatch.setattr(fields, "MOST_MEGABYTES", 1)
    content = tagged(flat("teal"), "JPEG").ljust(MEGABYTE)

    assert clean(content).content_type == "image/webp"
    with pytest.raises(ValidationError, match="larger than 1 MB"):
        clean(content + b" ")


def test_the_picker_offers_what_is_taken():
    offered = PictureField(side=8).widget.attrs["accept"]

    assert offered == "image/png,image/jpeg,image/webp,image/gif,image/avif,.apng"


def test_pictures_sent_together_take_turns(monkeypatch):
    steps, run = [], worker._run

    def watched(*arguments):
        steps.append("begin")
        answer = run(*arguments)
        steps.append("end")
        return answer

    monkeypatch.setattr(worker, "_run", watched)

    with ThreadPoolExecutor(3) as senders:
        list(senders.map(clean, [fade_in("GIF")] * 3))

    assert steps == ["begin", "end"] * 3


def test_a_worker_that_does_not_finish_is_stopped_and_the_queue_moves_on(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(worker, "MOST_SECONDS", 0)
        with pytest.raises(ValidationError, match="out of time or memory"):
            clean(fade_in("GIF"))

    assert clean(fade_in("GIF")).content_type == "image/gif"


def test_past_the_end_of_the_queue_the_file_stays_chosen(monkeypatch):
    class Form(forms.Form):
        picture = PictureField(side=8)

    monkeypatch.setattr(worker, "_places", BoundedSemaphore(0))

    form = Form({}, {"picture": SimpleUploadedFile("a.png", fade_in("PNG"))})

    assert "Try again in a moment" in form.errors["picture"][0]
    assert "hx-preserve" in str(form["picture"])
