from django.http import HttpResponse

from campaigns.rules.audiences import Role
from campaigns.web.access import CampaignRequest, access
from campaigns.web.responses import page


@access(Role.GM)
def dashboard(request: CampaignRequest) -> HttpResponse:
    return page(request, "tsukiyono/dashboard/page.html")
