from django.http import HttpResponse

from campaigns import log
from campaigns.access import CampaignRequest, access
from campaigns.responses import page


@access()
def older(request: CampaignRequest, before: str) -> HttpResponse:
    lines = log.page(log.table_log(request.campaign), request.viewer, before=before)
    return page(request, "campaigns/log_page.html", page=lines)
