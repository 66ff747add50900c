from typing import Any

from django import forms
from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy as _

from campaigns.forms import pictures, sounds
from campaigns.forms.base import RecordChoice, RecordForm
from campaigns.forms.fields import Chips
from campaigns.models import Upload
from combat.models import Mood
from combat.stage.atmosphere.library import uploads_of

SHORTER_SIDE = 1600


def new_picture_field() -> forms.Field:
    return pictures.PictureField(label=_("Upload a picture"), side=SHORTER_SIDE, required=False)


def _new_music() -> forms.Field:
    limits = format_lazy(
        _("MP3, Ogg, M4A, WAV or FLAC, up to {most} MB."), most=sounds.MOST_MEGABYTES
    )
    return sounds.SoundField(label=_("Upload music"), help_text=limits, required=False)


class Thumbnails(forms.RadioSelect):
    template_name = "combat/thumbnails.html"


class UploadChoosingForm(RecordForm):
    """Offers the uploads made so far. A file sent as `new_picture` takes the place of `picture`."""

    widgets = {"picture": Thumbnails, "music": Chips}

    @property
    def values(self) -> dict[str, Any]:
        chosen = {name: v for name, v in super().values.items() if not name.startswith("new_")}
        sent = {
            purpose: self.cleaned_data.get(f"new_{purpose}") for purpose in Upload.Purpose.values
        }
        return chosen | {purpose: media for purpose, media in sent.items() if media}

    def _field_for(self, name: str) -> forms.Field:
        field = super()._field_for(name)
        if isinstance(field, RecordChoice):
            field.empty_label = _("None")
            field.queryset = uploads_of(self.campaign).filter(purpose=name)
        return field

    def _check_for_conflict(self, bound: forms.BoundField) -> None:
        if not isinstance(bound.field, forms.FileField):
            super()._check_for_conflict(bound)


class MoodForm(UploadChoosingForm):
    model = Mood
    field_names = ("title", "picture", "music")

    new_picture = new_picture_field()
    new_music = _new_music()

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.order_fields(["title", "picture", "new_picture"])


class LibraryForm(forms.Form):
    """Each field is named for its upload's purpose."""

    picture = new_picture_field()
    music = _new_music()

    def clean(self) -> None:
        if not self.errors and not any(self.cleaned_data.values()):
            raise forms.ValidationError(_("Choose a file to upload."))
