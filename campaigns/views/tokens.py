from django.http import JsonResponse

from campaigns.models import Entry
from campaigns.web.access import CampaignRequest, access


@access()
def used(request: CampaignRequest) -> JsonResponse:
    """Whether a form that got no answer went through, for a browser that still has its draft."""
    token = request.GET.get("once", "")
    own = Entry.objects.filter(campaign=request.campaign, author=request.member).exclude(token="")
    return JsonResponse({"used": own.filter(token=token).exists()})
