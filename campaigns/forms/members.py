from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.forms.base import EditForm, RecordForm
from campaigns.forms.fields import Chips, TextField
from campaigns.models import Member
from campaigns.models.campaigns import ROLE_CHOICES


class CampaignNameForm(EditForm):
    name = TextField(label=_("Campaign name"), max_length=80)


class InviteForm(forms.Form):
    role = forms.ChoiceField(
        label=_("Whoever opens it joins as"), choices=ROLE_CHOICES, initial="player", widget=Chips
    )


class OwnMemberForm(RecordForm):
    model = Member
    field_names = ("name",)


class MemberForm(RecordForm):
    model = Member
    field_names = ("name", "role")
    widgets = {"role": Chips}


class RemovalForm(forms.Form):
    revoke_invites = forms.BooleanField(
        label=_("Revoke the invite links too, so that they cannot join again"),
        required=False,
        initial=True,
    )
