"""What commands say to the rooms, in this process or another. No message carries any content."""

from asgiref.sync import async_to_sync
from channels import DEFAULT_CHANNEL_LAYER
from channels.layers import channel_layers

from campaigns.models import User


def group_name(campaign_id: int) -> str:
    return f"campaign.{campaign_id}"


def campaign_changed(campaign_id: int) -> None:
    _send(campaign_id, {"type": "changed"})


def signed_out(user: User) -> None:
    """Make this user's sockets connect again, which only those still signed in can."""
    for campaign_id in user.memberships.values_list("campaign", flat=True):
        _send(campaign_id, {"type": "signed_out", "user": user.pk})


def _send(campaign_id: int, message: dict[str, object]) -> None:
    async_to_sync(channel_layers[DEFAULT_CHANNEL_LAYER].group_send)(
        group_name(campaign_id), message
    )
