from typing import Any

from django.http import HttpRequest


def membership(request: HttpRequest) -> dict[str, Any]:
    return {name: getattr(request, name, None) for name in ("campaign", "member", "viewer")}
