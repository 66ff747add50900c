"""The pictures and music that the GM has uploaded, and who may have which."""

from django.db.models import Exists, OuterRef, Q, QuerySet

from campaigns.models import Campaign, Member, Upload
from combat.models import Handout, Mood


def uploads_of(campaign: Campaign) -> QuerySet[Upload]:
    uploads = Upload.objects.filter(campaign=campaign).select_related("campaign")
    return uploads.exclude(purpose=Upload.Purpose.PORTRAIT).order_by("-pk")


def uploads_for(member: Member) -> QuerySet[Upload]:
    """All, for a GM. Otherwise what is at the table now, or on a handout that they may read."""
    uploads, this = uploads_of(member.campaign), OuterRef("pk")
    if member.is_gm:
        return uploads
    moods = Mood.objects.filter(Q(picture=this) | Q(music=this), table__game_session__ended_at=None)
    handouts = Handout.objects.filter(Q(shown=True) | Q(readers__member=member), picture=this)
    return uploads.filter(Exists(moods) | Exists(handouts))
