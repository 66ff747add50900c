from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from campaigns.forms.base import RecordChoices, offer
from campaigns.forms.fields import ManyChips, NumberField
from campaigns.forms.pictures import PictureField
from campaigns.models import Campaign
from sheets.editing.forms import reason_field
from sheets.models import Character, Standing


class ReasonForm(forms.Form):
    reason = reason_field(required=True)


class RetirementForm(forms.Form):
    reason = reason_field()


class AcceptanceForm(forms.Form):
    xp = NumberField(label=_("XP to catch up"), min_value=0, max_value=9999)
    intersession = forms.BooleanField(
        label=_("Open an intersession, to spend XP before playing"), required=False
    )


class PortraitForm(forms.Form):
    picture = PictureField(label=_("Picture"), side=384, square=True)


class CharactersForm(forms.Form):
    """What a GM fills in for several characters at once."""

    characters = RecordChoices(label=_("For"), widget=ManyChips)

    def __init__(self, data: QueryDict | None, campaign: Campaign, only: str = "") -> None:
        in_play = Character.objects.filter(campaign=campaign, standing=Standing.ACCEPTED)
        ticked = in_play.filter(key=only) if only else in_play.exclude(owner=None)
        super().__init__(data, initial={"characters": ticked})
        offer(self, "characters", in_play)
