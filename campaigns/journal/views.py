from django.http import HttpResponse

from campaigns.journal import cards, log
from campaigns.web.access import CampaignRequest, access
from campaigns.web.responses import page


@access()
def older(request: CampaignRequest, before: str) -> HttpResponse:
    entries = log.table_log(request.campaign)
    tab = entries.filter(key=before).values_list("tab", flat=True).first()
    lines = log.page(entries.filter(tab=tab or ""), request.viewer, before=before)
    return page(
        request, "campaigns/journal/log_page.html", page=cards.Page.of(request.campaign, lines)
    )
