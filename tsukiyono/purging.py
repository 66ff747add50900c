"""Removes for good what was deleted, once the time to restore it has run out."""

from datetime import timedelta

from django.utils import timezone

from campaigns.live.signals import campaign_changed
from campaigns.locks import locked
from campaigns.models import Campaign
from campaigns.models.campaigns import DAYS_TO_RESTORE
from sheets.models import Character, Item


def purge() -> None:
    expired = {"deleted_at__lt": timezone.now() - timedelta(days=DAYS_TO_RESTORE)}
    for campaign in Campaign.objects.filter(**expired):
        with locked(campaign):
            Campaign.objects.filter(pk=campaign.pk, **expired).delete()
    for campaign in Campaign.objects.filter(
        pk__in=Character.objects.filter(**expired).values("campaign")
    ):
        with locked(campaign):
            characters = Character.objects.filter(campaign=campaign, **expired)
            # The others keep their connection to it, as to someone retired from the catalogue.
            Item.objects.filter(pc__in=characters).update(pc=None)
            characters.delete()
        campaign_changed(campaign.pk)
