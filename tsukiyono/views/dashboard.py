from django.http import HttpResponse

from campaigns.access import CampaignRequest, access
from campaigns.responses import page
from campaigns.rules.audiences import Role


@access(Role.GM)
def dashboard(request: CampaignRequest) -> HttpResponse:
    return page(request, "tsukiyono/dashboard.html")
