from django import forms
from django.conf import settings
from django.utils.translation import gettext_lazy as _

from campaigns.forms.fields import Chips, TextField


class CampaignForm(forms.Form):
    name = TextField(
        label=_("Campaign name"), max_length=80, widget=forms.TextInput({"autofocus": True})
    )
    language = forms.ChoiceField(
        label=_("Language of its content"),
        help_text=_("Each member still chooses the language of the buttons and the log."),
        choices=settings.LANGUAGES,
        widget=Chips,
    )
    starter = forms.BooleanField(
        label=_("Begin with the starter content"),
        help_text=_("A catalogue, four ready-made PCs and two scenarios. You can change it all."),
        required=False,
        initial=True,
    )
