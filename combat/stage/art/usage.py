"""Standing art is kept while someone has it, a line was spoken with it, or an undo may need it."""

from django.db.models import QuerySet

from campaigns.models import Campaign, Change, GameSession, Upload
from combat.models import Npc
from sheets.characters.portraits import is_in_the_log
from sheets.models import Character

WEARERS = (Character, Npc)


def seen_art(campaign: Campaign) -> set[str]:
    """The keys of the pictures that every member may fetch."""
    art = Upload.objects.filter(campaign=campaign, purpose=Upload.Purpose.ART, seen=True)
    return set(art.values_list("key", flat=True))


def unworn(campaign: Campaign) -> QuerySet[Upload]:
    wardrobes = (
        art
        for model in WEARERS
        for art in model.objects.filter(campaign=campaign).values_list("art", flat=True)
    )
    worn = {picture["upload"] for art in wardrobes for picture in art}
    uploads = Upload.objects.filter(campaign=campaign, purpose=Upload.Purpose.ART)
    return uploads.exclude(key__in=worn)


def is_needed(upload: Upload) -> bool:
    """Of one that nobody has."""
    played = GameSession.begun(upload.campaign_id)
    may_return = Change.objects.filter(
        entry__game_session__in=played.order_by("-started_at")[:1],
        entry__is_play=True,
        model__in=[model._meta.label_lower for model in WEARERS],
        before__icontains=upload.key,
    )
    return may_return.exists() or (upload.seen and is_in_the_log(upload))
