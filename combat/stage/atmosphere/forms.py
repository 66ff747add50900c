from collections.abc import Mapping
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy as _

from campaigns.forms import pictures, sounds
from campaigns.forms.base import RecordChoice, RecordForm, offer
from campaigns.forms.fields import Chips
from campaigns.models import Campaign, Upload
from combat.models import Mood
from combat.rules.script.names import key
from combat.stage.atmosphere.ambience import backdrop_url, upload_url
from combat.stage.atmosphere.library import uploads_of
from combat.stage.atmosphere.models import Backdrop
from combat.table.store import tonight

SHORTER_SIDE = 1600


def new_picture_field() -> forms.Field:
    return pictures.PictureField(label=_("Upload a picture"), side=SHORTER_SIDE, required=False)


def _new_music() -> forms.Field:
    limits = format_lazy(
        _("MP3, Ogg, M4A, WAV or FLAC, up to {most} MB."), most=sounds.MOST_MEGABYTES
    )
    return sounds.SoundField(label=_("Upload music"), help_text=limits, required=False)


class Thumbnails(forms.RadioSelect):
    """A choice's value is the key of an upload, unless `sources` has its picture's address."""

    template_name = "combat/atmosphere/thumbnails.html"

    def __init__(self, campaign: Campaign, sources: Mapping[str, str] | None = None) -> None:
        super().__init__()
        self.campaign, self.sources = campaign, sources or {}

    def create_option(self, name: str, value: Any, *args: Any, **kwargs: Any) -> dict[str, Any]:
        chosen = str(value)
        source = chosen and (self.sources.get(chosen) or upload_url(self.campaign, chosen))
        return super().create_option(name, value, *args, **kwargs) | {"source": source}


class UploadChoosingForm(RecordForm):
    """Offers the uploads made so far. A file sent as `new_picture` takes the place of `picture`."""

    widgets = {"music": Chips}

    @property
    def values(self) -> dict[str, Any]:
        chosen = {name: v for name, v in super().values.items() if not name.startswith("new_")}
        sent = {
            purpose: self.cleaned_data.get(f"new_{purpose}") for purpose in Upload.Purpose.values
        }
        return chosen | {purpose: media for purpose, media in sent.items() if media}

    def _field_for(self, name: str) -> forms.Field:
        field = super()._field_for(name)
        if name == "picture":
            field.widget = Thumbnails(self.campaign)
        if isinstance(field, RecordChoice):
            field.empty_label = _("None")
            field.queryset = uploads_of(self.campaign).filter(purpose=name)
        return field

    def _check_for_conflict(self, bound: forms.BoundField) -> None:
        if not isinstance(bound.field, forms.FileField):
            super()._check_for_conflict(bound)


class MoodForm(UploadChoosingForm):
    """Its `picture` is one choice among our backdrops and the uploads."""

    model = Mood
    field_names = ("title", "music")

    picture = forms.ChoiceField(
        label=_("Backdrop"),
        required=False,
        error_messages={"invalid_choice": _("That picture has been deleted. Choose another.")},
    )
    new_picture = new_picture_field()
    new_music = _new_music()

    def __init__(
        self, data: QueryDict | None, campaign: Campaign, mood: Mood | None, **kwargs: Any
    ) -> None:
        super().__init__(data, campaign, mood, **kwargs)
        uploads = uploads_of(campaign).filter(purpose=Upload.Purpose.PICTURE)
        self._uploads = {each.key: each for each in uploads}
        sources = {name: backdrop_url(name, tonight(campaign).slot) for name in Backdrop.values}
        self.fields["picture"].widget = Thumbnails(campaign, sources)
        offer(self, "picture", [*((each.key, each.name) for each in uploads), *Backdrop.choices])
        mood = mood or Mood()
        self.initial["picture"] = mood.picture.key if mood.picture else mood.backdrop
        self.order_fields(["title", "picture", "new_picture"])

    @property
    def values(self) -> dict[str, Any]:
        values = super().values
        if isinstance(chosen := values.get("picture"), str):
            values["picture"] = self._uploads.get(chosen)
            if chosen in Backdrop.values:
                values["backdrop"] = chosen
        return values


class UploadNameForm(RecordForm):
    model = Upload
    field_names = ("name",)

    def _field_for(self, name: str) -> forms.Field:
        field = super()._field_for(name)
        field.label, field.required = _("Name"), True
        return field

    def clean_name(self) -> str:
        """Scripts find an upload by its name, so theirs must not come to mean another."""
        name: str = self.cleaned_data["name"]
        taken = {key(each.name) for each in uploads_of(self.campaign) if each != self.record}
        if "name" in self.changed_data and key(name) in taken:
            raise forms.ValidationError(_("Another upload has that name."))
        return name


class LibraryForm(forms.Form):
    """Each field is named for its upload's purpose."""

    picture = new_picture_field()
    music = _new_music()

    def clean(self) -> None:
        if not self.errors and not any(self.cleaned_data.values()):
            raise forms.ValidationError(_("Choose a file to upload."))
