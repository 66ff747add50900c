from io import BytesIO
from typing import IO, Any

from django import forms
from django.utils.translation import gettext as _
from PIL import Image, ImageOps

from campaigns.forms.media import MediaField
from campaigns.uploads import Media

FORMATS = ("PNG", "JPEG", "WEBP", "GIF")
MOST_MEGABYTES = 15
MOST_MEGAPIXELS = 50


class PictureField(MediaField):
    """Gives a fresh WebP of the pixels alone, so that no location or other metadata survives."""

    def __init__(self, *, side: int, square: bool = False, **kwargs: Any) -> None:
        super().__init__(widget=forms.FileInput({"accept": "image/*"}), **kwargs)
        self.side, self.square = side, square

    @property
    def most_megabytes(self) -> int:
        return MOST_MEGABYTES

    def convert(self, file: IO[bytes]) -> Media:
        try:
            return self._redraw(Image.open(file, formats=FORMATS))
        except (OSError, SyntaxError, ValueError) as error:
            message = _("That is not a PNG, JPEG, WebP or GIF picture, or it is damaged.")
            raise forms.ValidationError(message) from error
        except Image.DecompressionBombError as error:
            raise _too_many_pixels() from error

    def _redraw(self, source: Image.Image) -> Media:
        if source.width * source.height > MOST_MEGAPIXELS * 1_000_000:
            raise _too_many_pixels()
        source.draft("RGB", (self.side, self.side))
        picture = ImageOps.exif_transpose(source).convert("RGBA")
        if self.square:
            # Near the top, where a standing figure has its face.
            picture = ImageOps.fit(picture, (self.side, self.side), centering=(0.5, 0.1))
        picture.thumbnail((self.side, self.side))
        picture.info.clear()
        output = BytesIO()
        picture.save(output, "WEBP", quality=85)
        return Media(output.getvalue(), "image/webp")


def _too_many_pixels() -> forms.ValidationError:
    message = _("The picture has more than {most} million pixels.")
    return forms.ValidationError(message.format(most=MOST_MEGAPIXELS))
