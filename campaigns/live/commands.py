"""A command that comes up a socket goes through the view that its POST would reach.

The answer says only whether it is done. If not, the page sends that POST, with the same token, so
refusals, errors and retries have one path.
"""

import logging
from dataclasses import dataclass
from typing import Any

from django.conf import settings
from django.contrib.auth import get_user
from django.contrib.sessions.backends.db import SessionStore
from django.contrib.sessions.models import Session
from django.core.exceptions import PermissionDenied
from django.db.models import Exists, QuerySet
from django.db.models.functions import Now
from django.http import Http404, HttpRequest, QueryDict, parse_cookie
from django.urls import resolve

from campaigns.database.statements import prepared
from campaigns.journal.acts import Repeated
from campaigns.live.frames import Frame, frame
from campaigns.models import Member, User
from campaigns.rules.outcomes import Refusal
from campaigns.seats.models import seat_in
from campaigns.web.rates import exceeded_rate

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class SignIn:
    member: Member
    user: User  # As it was when its session was checked.
    session_key: str

    @classmethod
    def at(cls, campaign: str, cookie_header: bytes) -> "SignIn | None":
        """Channels' middleware would do, but it stays, and every message passes through it."""
        request: Any = HttpRequest()
        cookies = parse_cookie(cookie_header.decode("latin1"))
        request.session = SessionStore(cookies.get(settings.SESSION_COOKIE_NAME))
        user: Any = get_user(request)
        member = seat_in(campaign, user.pk or 0)
        return cls(member, user, request.session.session_key) if member else None

    def holds(self) -> bool:
        user = self.user
        return bool(_unchanged(user.pk, user.session_salt, self.session_key))


@prepared
def _unchanged(pk: int, salt: str, session: str) -> QuerySet[User, tuple[int]]:
    has_session = Exists(Session.objects.filter(pk=session, expire_date__gt=Now()))
    users = User.objects.filter(has_session, pk=pk, session_salt=salt)
    return users.order_by().values_list("pk")


def answer(sign_in: SignIn, path: str, data: str, token: str) -> Frame:
    return frame(answer=token, done=post(sign_in, path, data, token))


def post(sign_in: SignIn, path: str, data: str, token: str) -> bool:
    try:
        match, campaign = resolve(path), sign_in.member.campaign
        if match.kwargs.get("campaign") != campaign.key:
            return False
        if not (getattr(match.func, "on_the_socket", False) and sign_in.holds()):
            return False
        request: Any = HttpRequest()
        request.campaign = campaign
        request.method, request.user, request.resolver_match = "POST", sign_in.user, match
        request.POST, request.META["HTTP_IDEMPOTENCY_KEY"] = QueryDict(data), token
        return not exceeded_rate(request) and match.func(request, **match.kwargs).status_code == 204
    except Repeated:
        return True
    except (Refusal, PermissionDenied, Http404):
        return False
    except Exception:
        logger.exception("A command on a socket failed")
        return False
