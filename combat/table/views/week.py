from django.http import HttpResponse
from django.utils.translation import gettext as _

from campaigns.web.access import CampaignRequest, access
from campaigns.web.responses import dialog
from combat.table.week import PartyWeek


@access()
def party_week(request: CampaignRequest) -> HttpResponse:
    week = PartyWeek(request.campaign)
    return dialog(
        request, _("The party's week"), template="combat/table/week_dialog.html", week=week
    )
