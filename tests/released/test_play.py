"""Release 0.1.0 told play by what an entry had changed. Its entries now say so themselves."""

import pytest
from django.db.models import Q

from campaigns.models import Change, Entry, User
from sheets.rules.stats import STAT_NAMES
from tests.released.files import ARCHIVE
from tsukiyono.exchange.archive.importing import import_campaign

ATMOSPHERE = Q(model__in=("combat.mood", "combat.handout", "combat.reader"))
NUMBERS = ["life", "life_max", "serious_at", *STAT_NAMES]
PLAY = (
    (Q(model__startswith="combat.") & ~ATMOSPHERE)
    | Q(model__in=("sheets.trait", "sheets.element", "sheets.score", "sheets.powerbox"))
    | Q(model="sheets.character", after__has_any_keys=NUMBERS)
)
NOT_PLAY = Q(model__in=("campaigns.gamesession", "sheets.intersession", "sheets.xpline"))


@pytest.mark.django_db
def test_play_is_what_that_release_could_undo():
    with ARCHIVE.open("rb") as file:
        import_campaign(User.objects.create_user("Kaguya"), file)

    def changing(kind):
        return set(Change.objects.filter(kind).values_list("entry", flat=True))

    played = Entry.objects.filter(tab="main", pk__in=changing(PLAY) - changing(NOT_PLAY))
    told = played.exclude(game_session=None)
    undoable = {each for each in told if each.events[0]["code"] != "undone"}

    assert len(undoable) == 77
    assert set(Entry.objects.filter(is_play=True)) == undoable
