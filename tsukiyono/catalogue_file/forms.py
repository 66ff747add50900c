from base64 import urlsafe_b64decode, urlsafe_b64encode
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _


class ExportForm(forms.Form):
    scenarios = forms.BooleanField(
        label=_("With the prepared scenarios"),
        help_text=_("Their clues and your notes on them go too, so keep the file from players."),
        required=False,
    )
    characters = forms.BooleanField(
        label=_("With the PCs, as ready-made characters"),
        help_text=_("Their private notes and their history stay here."),
        required=False,
    )


class UploadForm(forms.Form):
    file = forms.FileField(
        label=_("Catalogue file"),
        error_messages={"required": _("Choose a file first.")},
    )


class CarriedFile(forms.Field):
    """Bytes that ride in the page, so that the server keeps nothing between two steps."""

    widget = forms.HiddenInput

    def prepare_value(self, value: Any) -> Any:
        return urlsafe_b64encode(value).decode() if isinstance(value, bytes) else value

    def to_python(self, value: str | None) -> bytes | None:
        try:
            return urlsafe_b64decode(value or "") or None
        except ValueError:
            raise forms.ValidationError(self.error_messages["required"]) from None


class ConfirmForm(forms.Form):
    content = CarriedFile()
    digest = forms.CharField(widget=forms.HiddenInput)
