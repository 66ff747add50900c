from django.http import HttpRequest
from django.http.response import HttpResponseBase
from django.middleware.gzip import GZipMiddleware

TEXT_TYPES = ("text/", "application/javascript", "application/json", "image/svg+xml")


class GZipTextMiddleware(GZipMiddleware):
    """Leaves pictures, sound and downloads as they are."""

    def process_response(
        self, request: HttpRequest, response: HttpResponseBase
    ) -> HttpResponseBase:
        is_text = response.get("Content-Type", "").startswith(TEXT_TYPES)
        if not is_text or response.has_header("Content-Disposition"):
            return response
        return super().process_response(request, response)
