from dataclasses import replace
from pathlib import PurePath
from typing import IO, Any

from django import forms
from django.utils.translation import gettext as _

from campaigns.models.uploads import NAME_LENGTH
from campaigns.uploads import MEGABYTE, Media


class MediaField(forms.FileField):
    """A file that is judged by its content, and made afresh. Nothing is stored as it came."""

    @property
    def most_megabytes(self) -> int:
        raise NotImplementedError

    def convert(self, file: IO[bytes]) -> Media:
        raise NotImplementedError

    def clean(self, data: Any, initial: Any = None) -> Media | None:
        file = super().clean(data, initial)
        if not file:
            return None
        self.require_small(file.size)
        return replace(self.convert(file), name=PurePath(file.name).stem[:NAME_LENGTH])

    def require_small(self, size: int) -> None:
        if size > self.most_megabytes * MEGABYTE:
            message = _("The file is larger than {most} MB.")
            raise forms.ValidationError(message.format(most=self.most_megabytes))
