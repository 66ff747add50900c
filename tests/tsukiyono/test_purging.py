from datetime import timedelta
from itertools import chain, repeat
from unittest import mock

import pytest
from django.db import OperationalError
from django.urls import reverse
from django.utils import timezone

from campaigns.database.locks import giving_way
from campaigns.media.uploads import Media, store_upload
from campaigns.models import Blob, Campaign, Entry, Upload
from combat.chat.commands import say
from sheets.models import Character
from tests.cast import soup
from tsukiyono.hosting import purging

LONG_AGO = timezone.now() - timedelta(days=31)


def test_a_purge_that_is_cut_off_cannot_be_restored_and_is_finished_by_the_next(cast):
    Campaign.objects.update(deleted_at=LONG_AGO)
    turns = chain((giving_way() for _ in range(3)), repeat(OperationalError))
    with (
        mock.patch.object(purging, "giving_way", side_effect=turns),
        pytest.raises(OperationalError),
    ):
        purging.purge()

    assert "Moonrise" not in soup(cast.gm.get("/")).text
    assert cast.gm.post(reverse("campaign-restore", args=[cast.campaign.key])).status_code == 404
    assert Entry.objects.exists()
    purging.purge()
    assert not Campaign.objects.exists()


def test_a_portrait_is_purged_once_no_character_has_it_and_no_line_shows_it(cast):
    def wear(key, name):
        portrait = cast.gm.do(store_upload, Media(b"face", "image/png"), "portrait", name)
        Character.objects.filter(key=key).update(portrait=portrait)

    wear("aya", "replaced unseen")
    wear("aya", "spoken with")
    cast.owner.do(say, "Hello", speaker="aya")
    wear("aya", "worn")
    wear("mio", "of a purged character")
    cast.gm.do(store_upload, Media(b"view", "image/png"), "picture", "in the library")
    Character.objects.filter(key="mio").update(deleted_at=LONG_AGO)

    purging.purge()

    assert [each.name for each in Upload.objects.all()] == ["spoken with", "worn", "in the library"]
    assert Blob.objects.count() == 3
