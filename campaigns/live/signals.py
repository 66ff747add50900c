"""What commands say to the rooms, in this process or another. No message carries any content."""

from campaigns.live.relay import Relay
from campaigns.models import Campaign, User
from campaigns.seats.models import seats_of


def campaign_changed(campaign: Campaign) -> None:
    Relay.tell_soon(campaign.pk, {"type": "changed", "edition": campaign.edition})


def signed_out(user: User) -> None:
    """Make this user's sockets connect again, which only those still signed in can."""
    for campaign_id in seats_of(user.pk).values_list("campaign", flat=True):
        Relay.tell_soon(campaign_id, {"type": "signed_out", "user": user.pk})
