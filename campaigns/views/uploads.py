from django.http import HttpResponse
from django.utils.cache import patch_cache_control

from campaigns.access import CampaignRequest, access, find
from campaigns.models import Upload

A_YEAR = 365 * 24 * 60 * 60


def serve(upload: Upload) -> HttpResponse:
    """An upload never changes, so a browser may keep it. A proxy may not."""
    response = HttpResponse(bytes(upload.blob.content), content_type=upload.content_type)
    patch_cache_control(response, private=True, max_age=A_YEAR, immutable=True)
    return response


@access()
def portrait(request: CampaignRequest, key: str) -> HttpResponse:
    return serve(find(request, Upload, key, purpose=Upload.Purpose.PORTRAIT))
