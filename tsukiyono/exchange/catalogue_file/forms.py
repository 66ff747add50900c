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
