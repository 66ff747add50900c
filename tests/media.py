"""Files to upload. Each is tagged with "Telltale", and with a location where it can hold one."""

import wave
from io import BytesIO
from pathlib import Path

from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import ExifTags, Image
from PIL.PngImagePlugin import PngInfo

SOUNDS = Path(__file__).with_name("sounds")
"""A 400 Hz tone in each encoding, with a title and a cover. The video's frames are tagged too."""
RATE = 48_000


def tagged(picture, kind, *, orientation=1, **options):
    exif, text, output = Image.Exif(), PngInfo(), BytesIO()
    exif[ExifTags.Base.Make], exif[ExifTags.Base.Orientation] = "Telltale", orientation
    exif.get_ifd(ExifTags.IFD.GPSInfo)[ExifTags.GPS.GPSLatitudeRef] = "N"
    text.add_text("Location", "Telltale")
    tags = {"exif": exif, "xmp": b"<x>Telltale</x>", "comment": "Telltale", "pnginfo": text}
    picture.save(output, kind, **tags | options)
    return output.getvalue()


def photo(name="Alley.jpg", size=(64, 36)):
    return SimpleUploadedFile(name, tagged(Image.new("RGB", size, "teal"), "JPEG"))


def fade_in(kind, size=(40, 30), **options):
    """From wholly clear to red, in three frames of different lengths, played twice."""
    first, *rest = (Image.new("RGBA", size, (200, n, 0, n)) for n in (0, 128, 255))
    timing = {"duration": [70, 200, 1500], "loop": 2}
    return tagged(first, kind, save_all=True, append_images=rest, **timing | options)


def tune(encoding, name="Rain.mp3", *, seconds=1):
    """Only a WAV is made to a length."""
    if encoding != "wav":
        return SimpleUploadedFile(name, next(SOUNDS.glob(f"{encoding}.*")).read_bytes())
    output = BytesIO()
    with wave.open(output, "w") as file:
        file.setparams((2, 2, RATE, 0, "NONE", ""))
        file.writeframes(bytes(range(200)) * (4 * RATE * seconds // 200))
    return SimpleUploadedFile(name, output.getvalue() + b"LIST\x14\0\0\0INFOINAM\x08\0\0\0Telltale")


def flat(colour, mode="RGB", size=(32, 24)):
    return Image.new(mode, size, colour)
