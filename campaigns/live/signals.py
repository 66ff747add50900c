"""What commands say to the rooms, in this process or another. No message carries any content."""

from typing import Any

from django.core.handlers.asgi import ASGIHandler
from django.core.signals import request_started
from django.dispatch import receiver

from campaigns.live.relay import Relay
from campaigns.models import User


def campaign_changed(campaign_id: int) -> None:
    Relay.tell_soon(campaign_id, {"type": "changed"})


def signed_out(user: User) -> None:
    """Make this user's sockets connect again, which only those still signed in can."""
    for campaign_id in user.memberships.values_list("campaign", flat=True):
        Relay.tell_soon(campaign_id, {"type": "signed_out", "user": user.pk})


@receiver(request_started, sender=ASGIHandler)
async def _start_relay(**kwargs: Any) -> None:
    """A process with no sockets still has others to tell, and daphne has no start-up event."""
    Relay.start()
