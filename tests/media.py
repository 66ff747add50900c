"""Files to upload. Each is tagged with "Telltale", and with a location where it can hold one."""

from io import BytesIO

import av
from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import ExifTags, Image

RATE = 48_000
CODECS = {"mp3": "libmp3lame", "ogg": "libopus", "mp4": "aac", "wav": "pcm_s16le", "flac": "flac"}
TAGS = {"title": "Telltale", "comment": "Telltale", "location": "+35.6586+139.7454/"}


def photo(name="Alley.jpg", size=(64, 36)):
    exif, output = Image.Exif(), BytesIO()
    exif[ExifTags.Base.Make] = "Telltale"
    exif.get_ifd(ExifTags.IFD.GPSInfo)[ExifTags.GPS.GPSLatitudeRef] = "N"
    Image.new("RGB", size, "teal").save(output, "JPEG", exif=exif)
    return SimpleUploadedFile(name, output.getvalue())


def tune(container, name="Rain.mp3", *, codec=None, seconds=1):
    output = BytesIO()
    with av.open(output, "w", container) as file:
        stream = file.add_stream(codec or CODECS[container], RATE, {"strict": "experimental"})
        file.metadata.update(TAGS)
        stream.metadata.update(TAGS)
        frame = av.AudioFrame("s16", "stereo", RATE * seconds)
        frame.planes[0].update((bytes(range(200)) * RATE * seconds)[: frame.planes[0].buffer_size])
        frame.sample_rate, frame.pts = RATE, 0
        file.mux([*stream.encode(frame), *stream.encode(None)])
    return SimpleUploadedFile(name, output.getvalue())
