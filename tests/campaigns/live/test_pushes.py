import re

from django.conf import settings

from campaigns.live.rooms import TRY_AGAIN
from campaigns.rules.dice import scripted
from combat.models import NpcSkill
from combat.table.commands import scenes
from tests.sockets import live_parts


def a_scene_and_an_intersession(cast):
    """Yields after each command."""
    yield cast.start()
    yield cast.gm.submit("phase", "middle")
    yield cast.owner.press("declare", cast.scene, "aya", "investigate", cast.npc("Door"))
    yield cast.other.press("join", cast.scene, "ren")
    yield cast.owner.do(scenes.roll, cast.scene, scripted(2, 4))
    yield cast.other.do(scenes.support, cast.scene, 0, "ren", scripted(5))
    yield cast.owner.press("destroy", cast.scene, NpcSkill.objects.filter(name="Lock").last().key)
    yield cast.gm.submit("end")
    yield cast.owner.press("basket-add", "aya", version=0, purchases="buy:cat:")
    yield cast.owner.submit("intersession-confirm", "aya")


def test_after_every_command_a_live_page_equals_a_fresh_one(live, cast):
    cast.other.cookies[settings.LANGUAGE_COOKIE_NAME] = "ja"
    pages = [(each, "table") for each in (cast.gm, cast.owner, cast.other, cast.spectator)]
    pages += [(cast.owner, "intersession", "aya"), (cast.spectator, "sheet", "aya")]
    sockets = [live.open(*page) for page in pages]

    for response in a_scene_and_an_intersession(cast):
        assert response is None or response.status_code == 204
        for socket, (browser, *page) in zip(sockets, pages, strict=True):
            assert socket.shown() == live_parts(browser.page(*page))

    assert "Cat" in sockets[-1].regions["sheet.aya"]


def test_what_happened_while_a_page_loaded_or_was_offline_arrives_once_in_order(live, cast):
    def rename(*numbers):
        for number in numbers:
            cast.gm.submit("sheet-part", "ren", "name", name=f"Take {number}")

    page = cast.owner.page("table")
    cast.start_middle()
    rename(1, 2)
    socket = live.attach(cast.owner, page)
    rename(3, 4)
    assert socket.shown() == live_parts(cast.owner.page("table"))
    socket.close()
    rename(5, 6)
    socket = live.attach(cast.owner, page)
    rename(7)

    assert socket.shown() == live_parts(cast.owner.page("table"))
    assert re.findall(r"now called <b>Take (\d)", "".join(socket.lines)) == list("1234567")


def test_a_members_new_name_reaches_the_lines_that_they_wrote_before(live, cast):
    socket = live.open(cast.spectator)

    cast.owner.submit("member-edit", cast.owner.member.key, name="Haruka")

    assert socket.shown() == live_parts(cast.spectator.page("table"))


def test_only_what_changed_is_sent_and_a_refusal_sends_nothing(live, cast):
    socket = live.connect(cast.owner, cast.campaign, "members", "sheet.aya", "sheet.ren")

    cast.other.submit("sheet-part", "ren", "profile", profile="Tall")
    assert [frame["region"] for frame in socket.news()] == ["sheet.ren"]
    assert cast.other.press("take-character", "aya").status_code == 409
    assert socket.news() == []


def test_a_push_that_fails_makes_pages_connect_again(live, cast, monkeypatch, caplog):
    socket = live.open(cast.owner, "members")

    with monkeypatch.context() as patch:
        patch.setattr("campaigns.live.rooms.updates", lambda *_: 1 / 0)
        cast.gm.submit("member-edit", cast.other.member.key, name="Renamed")
        socket.news()

    assert socket.close_code == TRY_AGAIN
    assert "ZeroDivisionError" in caplog.text
    assert "Renamed" in live.open(cast.owner, "members").regions["members"]
