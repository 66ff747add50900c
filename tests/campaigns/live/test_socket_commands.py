"""A command on a socket meets the same access check, token and rates as its POST."""

import pytest
from django.contrib.sessions.models import Session
from django.core.cache import caches

from campaigns.database.locks import locked
from campaigns.models import Entry, Member, User
from tests.buttons import refusal
from tests.cast import Cast
from tests.rows import every_row
from tests.sockets import live_parts

LINE = {"text": "Good evening", "tab": "main"}


def wait(cast, who="aya"):
    return cast.gm.url("declare", cast.scene, who, "wait")


def test_a_step_and_a_line_are_done_once_however_they_are_sent_again(live, middle):
    socket, url = live.open(middle.owner), wait(middle)

    assert socket.post(url, once="a1")
    assert socket.post(middle.owner.url("say"), once="b2", **LINE)
    done = every_row()

    assert socket.post(url, once="a1")
    assert socket.post(middle.owner.url("say"), once="b2", **LINE)
    assert middle.owner.post(url, headers={"Idempotency-Key": "a1"})["Idempotent-Replayed"]
    assert every_row() == done
    assert middle.table.figures["aya"].ap == 9
    assert socket.shown() == live_parts(middle.owner.page("table"))


def test_what_a_post_would_refuse_is_not_done(live, middle):
    elsewhere = Cast("Elsewhere")
    elsewhere.start_middle()
    owner, spectator, say = (
        live.open(middle.owner),
        live.open(middle.spectator),
        middle.gm.url("say"),
    )
    before = every_row()

    assert not owner.post(wait(middle, "ren"))
    assert not spectator.post(wait(middle))
    assert not owner.post(middle.gm.url("leave", middle.npc("Door")))
    assert not owner.post(middle.gm.url("next-slot", 0))
    assert not owner.post(middle.gm.url("roll", middle.scene + 1))
    assert not owner.post(say, text="", tab="main")
    assert not owner.post(say, text="2D6+", tab="main")
    assert not owner.post(say, **LINE | {"tab": "gm"})
    assert not owner.post(say, **LINE, speaker="ren")
    assert not owner.post(wait(elsewhere))
    assert not owner.post(middle.gm.url("sheet-part", "aya", "name"), name="Forms stay on HTTP")
    assert not owner.post("/nowhere/")
    assert not owner.post(say, text="a\0", tab="main")

    assert every_row() == before
    assert (owner.close_code, spectator.close_code) == (None, None)
    assert refusal(middle.owner.press("roll", middle.scene + 1))


@pytest.mark.parametrize(
    "end_it",
    [
        lambda member: Session.objects.all().delete(),
        lambda member: User.objects.filter(pk=member.user_id).update(session_salt="new"),
        lambda member: Member.objects.filter(pk=member.pk).update(user=None, removed=True),
    ],
)
def test_a_socket_that_has_not_yet_heard_that_its_right_ended_can_do_nothing(
    live, middle, monkeypatch, end_it
):
    socket = live.open(middle.owner)
    monkeypatch.setattr("campaigns.live.relay.Relay.tell_soon", lambda *_: None)
    with locked(middle.campaign):
        end_it(middle.owner.member)
    entries = Entry.objects.count()

    assert not socket.post(middle.owner.url("say"), **LINE)
    assert not socket.post(wait(middle))
    assert Entry.objects.count() == entries


def test_lines_on_the_socket_and_over_http_count_against_one_rate(live, cast, settings):
    settings.RATES = {"say": (3, 60)}
    caches["rates"].clear()
    socket, say = live.open(cast.owner), cast.owner.url("say")

    assert cast.owner.press("say", **LINE).status_code == 204
    assert [socket.post(say, **LINE) for _ in range(3)] == [True, True, False]
    assert cast.owner.press("say", **LINE).status_code == 429
