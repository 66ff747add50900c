import re

from django.http import HttpRequest, HttpResponse
from django.utils.cache import get_conditional_response, patch_cache_control
from django.utils.http import quote_etag

from campaigns.access import CampaignRequest, access, find
from campaigns.models import Upload
from campaigns.uploads import MEGABYTE, read_part

A_YEAR = 365 * 24 * 60 * 60
HELPING = 2 * MEGABYTE  # For a browser that asks for "the rest". It comes back for more.
ONE_RANGE = re.compile(r"bytes=([0-9]{0,18})-([0-9]{0,18})")


@access()
def portrait(request: CampaignRequest, key: str) -> HttpResponse:
    """A portrait never changes, so a browser may keep it. A proxy may not."""
    response = _whole(find(request, Upload, key, purpose=Upload.Purpose.PORTRAIT))
    patch_cache_control(response, private=True, max_age=A_YEAR, immutable=True)
    return response


def lend(request: HttpRequest, upload: Upload) -> HttpResponse:
    """Serve what may be taken back: a browser has to ask again before each use of its copy."""
    etag = quote_etag(upload.key)
    response = get_conditional_response(request, etag=etag)
    if response is None:
        part = _wanted(request.headers.get("Range", ""), upload.size)
        response = _whole(upload) if part is None else _partial(upload, part)
    response["ETag"], response["Accept-Ranges"] = etag, "bytes"
    patch_cache_control(response, private=True, no_cache=True)
    return response


def _wanted(header: str, size: int) -> range | None:
    """None for anything but a single range, which HTTP lets a server answer with the whole."""
    found = ONE_RANGE.fullmatch(header)
    if not found or not any(found.groups()):
        return None
    first, last = found.groups()
    if not first:
        return range(max(size - int(last), 0), size)
    return range(int(first), min(int(last) + 1 if last else int(first) + HELPING, size))


def _whole(upload: Upload) -> HttpResponse:
    return HttpResponse(bytes(upload.blob.content), content_type=upload.content_type)


def _partial(upload: Upload, part: range) -> HttpResponse:
    if not part:
        return HttpResponse(status=416, headers={"Content-Range": f"bytes */{upload.size}"})
    headers = {"Content-Range": f"bytes {part[0]}-{part[-1]}/{upload.size}"}
    return HttpResponse(read_part(upload, part), upload.content_type, 206, headers=headers)
