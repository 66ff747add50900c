"""A practice from its beginning to its end, of which nothing is left."""

from django.http import Http404
from django.utils import timezone, translation
from django.utils.translation import gettext as _

from campaigns.database.locks import locked, writing
from campaigns.journal.acts import acting
from campaigns.models import Campaign, Member, User
from campaigns.models.campaigns import PRACTICE_KEY
from campaigns.models.columns import new_key
from campaigns.rules.audiences import Role
from sheets.characters.commands import take_character
from sheets.models import Character, HouseRules
from tsukiyono.exchange.catalogue_file.importing import import_catalogue
from tsukiyono.hosting.purging import erase
from tsukiyono.practice.cast import Who, catalogue
from tsukiyono.practice.gm import Gm
from tsukiyono.practice.lessons import LAST, LESSONS
from tsukiyono.practice.models import Practice


def practice_in(campaign: Campaign) -> Practice:
    if practice := Practice.objects.filter(campaign=campaign).first():
        return practice
    raise Http404


def begin(user: User, seat: Member, language: str) -> Practice:
    """An unfinished one in this language is taken up again. Any other gives way."""
    with writing():
        User.objects.select_for_update(no_key=True).get(pk=user.pk)  # Two tabs take turns.
        old = Practice.objects.filter(user=user).select_related("campaign").first()
        if old and old.place < LAST and old.campaign.language == language:
            with locked(old.campaign):
                old.origin, old.touched_at = seat.campaign, timezone.now()
                old.save(update_fields=["origin", "touched_at"])
            return old
        if old:
            _shut(old.campaign)
        with translation.override(language):
            practice = _found(user, seat, language)
    if old:
        erase(old.campaign)
    return practice


def _found(user: User, seat: Member, language: str) -> Practice:
    key = PRACTICE_KEY + new_key()
    campaign = Campaign.objects.create(key=key, name=_("Practice"), language=language)
    with locked(campaign):
        gm = Member.objects.create(campaign=campaign, name=_("GM"), role=Role.GM)
        learner = Member.objects.create(campaign=campaign, name=seat.name, user=user)
        with acting(gm) as act:
            act.create(HouseRules)
            import_catalogue(act, catalogue())
        for pc in Character.objects.filter(campaign=campaign):
            with acting(learner if pc.silhouette == Who.SOTA else gm) as act:
                take_character(act, pc)
        practice = Practice.objects.create(user=user, campaign=campaign, origin=seat.campaign)
        go_to(practice, 0)
    return practice


def go_to(practice: Practice, place: int) -> None:
    """Inside its campaign's lock, so that the lesson and the table never disagree."""
    practice.place, practice.touched_at = place, timezone.now()
    practice.save(update_fields=["place", "touched_at"])
    if begins := LESSONS[place].begins:
        with translation.override(practice.campaign.language):
            begins(Gm(practice.campaign))


def discard(campaign: Campaign) -> None:
    _shut(campaign)
    erase(campaign)


def _shut(campaign: Campaign) -> None:
    with locked(campaign):
        Member.objects.filter(campaign=campaign).update(user=None)
        Practice.objects.filter(campaign=campaign).delete()


def sweep() -> None:
    """Discard those that were left half-way, and any whose erasing was cut off."""
    in_use = Practice.objects.filter(touched_at__gt=timezone.now() - Practice.LIFETIME)
    practices = Campaign.objects.filter(key__startswith=PRACTICE_KEY)
    for campaign in practices.exclude(pk__in=in_use.values("campaign")):
        discard(campaign)
