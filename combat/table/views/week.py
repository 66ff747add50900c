from django.http import HttpResponse
from django.utils.translation import gettext as _

from campaigns.web.access import CampaignRequest, access
from campaigns.web.responses import dialog
from combat.table.store import load_board
from combat.table.week import PartyWeek
from sheets.models import SHELVED, Character


@access()
def party_week(request: CampaignRequest) -> HttpResponse:
    roster = Character.objects.filter(campaign=request.campaign).exclude(standing__in=SHELVED)
    week = PartyWeek(load_board(request.campaign), roster.select_related("job", "home", "portrait"))
    return dialog(request, _("The party's week"), template="combat/week_dialog.html", week=week)
