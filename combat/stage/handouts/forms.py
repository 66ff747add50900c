from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from campaigns.forms.base import EditForm, RecordChoices, offer
from campaigns.forms.fields import ManyChips
from campaigns.models import Member
from campaigns.rules.audiences import Role
from combat.models import Handout
from combat.stage.atmosphere.forms import UploadChoosingForm, new_picture_field


class HandoutForm(UploadChoosingForm):
    model = Handout
    field_names = ("name", "text", "picture")

    new_picture = new_picture_field()


class ReadersForm(EditForm):
    members = RecordChoices(
        label=_("Show it only to"),
        help_text=_("Nobody else learns of it, and they are not told of each other."),
        required=False,
        widget=ManyChips,
    )

    def __init__(self, data: QueryDict | None, handout: Handout) -> None:
        members = Member.objects.filter(campaign=handout.campaign_id, removed=False)
        members = members.exclude(role=Role.GM)
        readers = members.filter(pk__in=handout.readers.values("member"))
        super().__init__(data, initial={"members": list(readers)})
        offer(self, "members", members)
