from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from campaigns.forms.base import RecordChoices
from campaigns.forms.fields import TextField
from campaigns.models import Campaign, Member, Tab
from campaigns.models.columns import NAME_LENGTH
from combat.chat.references import MESSAGE_LENGTH
from combat.dice import holds_a_secret


class WordsForm(forms.Form):
    text = TextField(
        label=_("Message"),
        max_length=MESSAGE_LENGTH,
        widget=forms.Textarea({"rows": 3}),
        error_messages={"required": _("Type a message first.")},
    )


class RewordForm(WordsForm):
    as_text = forms.BooleanField(
        label=_("Save it as text, which is not secret"), required=False, widget=forms.HiddenInput
    )

    def clean(self) -> None:
        cleaned = self.cleaned_data
        if holds_a_secret(cleaned.get("text", "")) and not cleaned.get("as_text"):
            self.fields["as_text"].widget = forms.CheckboxInput()
            self.add_error("text", _("That looks like a secret roll, but an edit rolls nothing."))


class ExpressionForm(forms.Form):
    speaker = forms.SlugField(required=False)
    expression = TextField(required=False, max_length=NAME_LENGTH)


class MessageForm(WordsForm, ExpressionForm):
    tab = forms.ChoiceField(choices=Tab.choices)
    narrates = forms.BooleanField(required=False)
    name = TextField(required=False, max_length=NAME_LENGTH)
    as_text = forms.BooleanField(required=False)

    def __init__(self, data: QueryDict, campaign: Campaign) -> None:
        # It changes no field, and Django's deep copy of them takes twice as long as validating.
        fields, self.base_fields = dict(self.base_fields), {}  # type: ignore[misc]
        super().__init__(data, label_suffix="")
        self.fields = fields
        if any(data.getlist("to")):
            members = Member.objects.filter(campaign=campaign, removed=False)
            gone = _("Someone that you are whispering to has left.")
            fields["to"] = RecordChoices(members, error_messages={"invalid_choice": gone})

    def clean_name(self) -> str:
        return " ".join(self.cleaned_data["name"].splitlines())

    def clean(self) -> None:
        if sum(bool(self.cleaned_data.get(each)) for each in ("speaker", "narrates", "name")) > 1:
            raise forms.ValidationError(_("A line has only one speaker."))
