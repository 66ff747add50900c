from django.apps import apps
from django.test import Client
from django.urls import reverse

from campaigns.live.rooms import REFUSED
from campaigns.models import Campaign, Record, User
from sheets.models import Character
from tests.cast import Cast, problem, soup
from tests.wording import worded
from tsukiyono.hosting.purging import purge


def days_pass(time_passes, days):
    time_passes(days=days, minutes=1)
    purge()


def test_a_deleted_campaign_shuts_at_once_and_a_gm_can_restore_it(live, cast, time_passes):
    invite, socket = cast.campaign.invites.get().get_absolute_url(), live.open(cast.owner)
    restore = reverse("campaign-restore", args=[cast.campaign.key])
    assert "30 days" in cast.gm.page("campaign-delete").get_text()

    cast.gm.submit("campaign-delete")

    socket.news()
    assert socket.close_code == REFUSED
    assert cast.gm.get(cast.gm.url("table")).status_code == Client().get(invite).status_code == 404
    assert "Moonrise" not in soup(cast.owner.get("/")).get_text()
    assert cast.owner.post(restore).status_code == 404
    days_pass(time_passes, 29)
    assert soup(cast.gm.get("/")).select_one(f"[action='{restore}']")
    cast.gm.post(restore)
    assert "Aya" in cast.owner.page("characters").get_text()
    assert Client().get(invite).status_code == 200


def test_after_30_days_a_deleted_campaign_is_gone_and_no_other(cast, time_passes):
    other = Cast("Elsewhere")
    cast.start_middle()
    cast.owner.press("declare", cast.scene, "aya", "skirmish", cast.npc("Door"))
    cast.gm.submit("campaign-delete")

    days_pass(time_passes, 30)

    records = [model for model in apps.get_models() if issubclass(model, Record)]
    assert [m for m in records if m.objects.exclude(campaign=other.campaign).exists()] == []
    assert list(Campaign.objects.all()) == [other.campaign]
    assert User.objects.count() == 8


def test_a_deleted_character_comes_back_whole(cast, time_passes):
    before = cast.sheet("ren")
    cast.other.submit("sheet-delete", "ren")
    assert "Ren" not in cast.owner.page("characters").get_text()
    assert cast.gm.form("start")["characters"] == ["aya"]
    days_pass(time_passes, 29)

    cast.other.press("sheet-restore", "ren")

    assert (cast.sheet("ren"), cast.character("ren").in_play) == (before, True)


def test_a_purged_character_leaves_the_others_their_connection(cast, time_passes):
    cast.start()
    assert problem(cast.other.submit("sheet-delete", "ren")) == worded("seated")
    cast.end(xp=5)
    cast.other.submit("sheet-delete", "ren")

    days_pass(time_passes, 30)

    assert not Character.objects.filter(key="ren").exists()
    assert cast.sheet("aya").traits["ren"].name == "Ren"
    cast.confirm("aya")
    assert "Ren" in cast.owner.page("journal").get_text()
