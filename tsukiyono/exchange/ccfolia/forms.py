from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from campaigns.forms.fields import TextField
from campaigns.models import Campaign
from campaigns.models.columns import NAME_LENGTH
from tsukiyono.exchange.ccfolia.drafts import Draft, draft_from
from tsukiyono.exchange.ccfolia.reading import Piece, read

MOST_CHARACTERS = 200_000


class PasteForm(forms.Form):
    draft: Draft

    pasted = TextField(
        label=_("The copied character"),
        max_length=MOST_CHARACTERS,
        widget=forms.Textarea({"rows": 8, "spellcheck": "false", "autofocus": True}),
    )
    name = TextField(
        label=_("Name"),
        help_text=_("Leave it empty to keep the character's own."),
        max_length=NAME_LENGTH,
        required=False,
    )

    def __init__(self, data: QueryDict | None, campaign: Campaign) -> None:
        super().__init__(data)
        self.campaign = campaign

    def clean_pasted(self) -> Piece:
        return read(self.cleaned_data["pasted"])

    def clean(self) -> None:
        if not self.errors:
            values = self.cleaned_data
            self.draft = draft_from(values["pasted"], self.campaign, values["name"])
