from dataclasses import dataclass

from django.db.models import Sum

from campaigns.acts import Act
from campaigns.models import Blob, Upload
from campaigns.rules.outcomes import Refusal

MEGABYTE = 1024 * 1024
MOST_MEGABYTES = 200  # For one campaign.


@dataclass(frozen=True)
class Media:
    """A file that has been checked by its content, and is ready to store."""

    content: bytes
    content_type: str


def store_upload(act: Act, media: Media, purpose: str) -> Upload:
    uploads = Upload.objects.filter(campaign=act.campaign)
    size = len(media.content)
    if uploads.aggregate(used=Sum("size", default=0))["used"] + size > MOST_MEGABYTES * MEGABYTE:
        raise Refusal("uploads_full", megabytes=MOST_MEGABYTES)
    upload = act.create(Upload, purpose=purpose, content_type=media.content_type, size=size)
    Blob.objects.create(upload=upload, content=media.content)
    return upload
