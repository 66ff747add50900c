"""Removes for good what was deleted, once the time to restore it has run out.

Each transaction is short, and a purge that is cut off is taken up again by the next.
"""

from datetime import datetime, timedelta

from django.db.models import Model, QuerySet
from django.utils import timezone

from campaigns.database.locks import giving_way, locked
from campaigns.models import Campaign, Change, Member, Upload
from campaigns.models.campaigns import DAYS_TO_RESTORE
from campaigns.seats.models import SpareKey
from combat.stage.art import usage
from sheets.characters.portraits import is_shown
from sheets.models import Character, Item, Snapshot
from tsukiyono.exchange.archive import layout

ROWS_AT_ONCE: dict[type[Model], int] = {Upload: 1, Snapshot: 50}
OTHER_ROWS_AT_ONCE = 300


def purge() -> None:
    expiry = timezone.now() - timedelta(days=DAYS_TO_RESTORE)
    for campaign in Campaign.objects.filter(deleted_at__lt=expiry):
        if _unseat_everyone(campaign, expiry):
            erase(campaign)
    for character in Character.objects.filter(deleted_at__lt=expiry).select_related("campaign"):
        _purge_character(character, expiry)
    _purge_portraits()
    _purge_art()


def campaigns_in_use() -> QuerySet[Campaign]:
    """One with no seat taken is being imported or purged, and has only some of its rows."""
    return Campaign.objects.filter(pk__in=Member.objects.exclude(user=None).values("campaign"))


def _unseat_everyone(campaign: Campaign, expiry: datetime) -> bool:
    """So that nobody can restore half a campaign. False if a GM has just restored it."""
    with locked(campaign):
        if not Campaign.objects.filter(pk=campaign.pk, deleted_at__lt=expiry).exists():
            return False
        Member.objects.filter(campaign=campaign).update(user=None)
        SpareKey.objects.filter(member__campaign=campaign).delete()
    return True


def erase(campaign: Campaign) -> None:
    """Delete a campaign in which nobody has a seat."""
    for model in reversed(layout.of_models().order):
        if model is Change:
            continue  # They go with their entries, by which alone they can be found quickly.
        # The newest first: SQLite fills each gap from the end of its file.
        rows = layout.rows_of(model, campaign).reverse().values_list("pk", flat=True)
        while batch := list(rows[: ROWS_AT_ONCE.get(model, OTHER_ROWS_AT_ONCE)]):
            with giving_way(), locked(campaign):
                model._base_manager.filter(pk__in=batch).only("pk").delete()
    with locked(campaign):
        Campaign.objects.filter(pk=campaign.pk).delete()


def _purge_character(character: Character, expiry: datetime) -> None:
    with giving_way(), locked(character.campaign):
        still_deleted = Character.objects.filter(pk=character.pk, deleted_at__lt=expiry)
        # The others keep their connection to it, as to someone retired from the catalogue.
        Item.objects.filter(pc__in=still_deleted).update(pc=None)
        still_deleted.delete()


def _purge_portraits() -> None:
    """Such as a purged character's, or a former one whose last line has been deleted."""
    worn = Character.objects.exclude(portrait=None).values("portrait")
    spare = Upload.objects.filter(purpose=Upload.Purpose.PORTRAIT).exclude(pk__in=worn)
    for portrait in spare.filter(campaign__in=campaigns_in_use()).select_related("campaign"):
        if not is_shown(portrait):
            with giving_way(), locked(portrait.campaign):
                spare.filter(pk=portrait.pk).delete()


def _purge_art() -> None:
    """Such as a deleted NPC's."""
    for campaign in campaigns_in_use():
        for upload in usage.unworn(campaign):
            if not usage.is_needed(upload):
                with giving_way(), locked(campaign):
                    usage.unworn(campaign).filter(pk=upload.pk).delete()
