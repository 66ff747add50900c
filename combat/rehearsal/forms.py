from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from campaigns.forms.base import RecordChoices, offer
from campaigns.forms.fields import ManyChips
from campaigns.models import Campaign
from sheets.models import Character, Standing


class PartyForm(forms.Form):
    pcs = RecordChoices(
        label=_("Who plays"),
        widget=ManyChips,
        error_messages={
            "required": _("Choose at least one PC."),
            "invalid_choice": _("One of those PCs is no longer in play. Choose again."),
        },
    )

    def __init__(self, data: QueryDict | None, campaign: Campaign) -> None:
        in_play = Character.objects.select_related("owner").filter(
            campaign=campaign, standing=Standing.ACCEPTED
        )
        self.in_play = list(in_play)
        played = [pc for pc in self.in_play if pc.owner_id]
        super().__init__(data, initial={"pcs": played or self.in_play})
        offer(self, "pcs", in_play)
