"""A command on a socket meets the same access check, token and rates as its POST."""

import pytest
from django.contrib.sessions.models import Session
from django.core.cache import caches

from campaigns.database.locks import locked
from campaigns.models import Entry, Member, User
from tests.buttons import every_row, refusal
from tests.cast import Cast
from tests.sockets import live as live
from tests.sockets import live_parts

LINE = {"text": "Good evening", "tab": "main"}


@pytest.fixture
def table(live, cast):
    cast.start_middle()
    return cast


def wait(cast, who="aya"):
    return cast.gm.url("declare", cast.scene, who, "wait")


def test_a_step_and_a_line_are_done_once_however_they_are_sent_again(live, table):
    socket, url = live.open(table.owner), wait(table)

    assert socket.post(url, once="a1")
    assert socket.post(table.owner.url("say"), once="b2", **LINE)
    done = every_row()

    assert socket.post(url, once="a1")
    assert socket.post(table.owner.url("say"), once="b2", **LINE)
    assert table.owner.post(url, headers={"Idempotency-Key": "a1"})["Idempotent-Replayed"]
    assert every_row() == done
    assert table.table.figures["aya"].ap == 9
    assert socket.shown() == live_parts(table.owner.page("table"))


def test_what_a_post_would_refuse_is_not_done(live, table):
    elsewhere = Cast("Elsewhere")
    elsewhere.start_middle()
    owner, spectator, say = live.open(table.owner), live.open(table.spectator), table.gm.url("say")
    before = every_row()

    assert not owner.post(wait(table, "ren"))
    assert not spectator.post(wait(table))
    assert not owner.post(table.gm.url("leave", table.npc("Door")))
    assert not owner.post(table.gm.url("next-slot", 0))
    assert not owner.post(table.gm.url("roll", table.scene + 1))
    assert not owner.post(say, text="", tab="main")
    assert not owner.post(say, text="2D6+", tab="main")
    assert not owner.post(say, **LINE | {"tab": "gm"})
    assert not owner.post(say, **LINE, speaker="ren")
    assert not owner.post(wait(elsewhere))
    assert not owner.post(table.gm.url("sheet-part", "aya", "name"), name="Forms stay on HTTP")
    assert not owner.post("/nowhere/")
    assert not owner.post(say, text="a\0", tab="main")

    assert every_row() == before
    assert (owner.close_code, spectator.close_code) == (None, None)
    assert refusal(table.owner.press("roll", table.scene + 1))


@pytest.mark.parametrize(
    "end_it",
    [
        lambda member: Session.objects.all().delete(),
        lambda member: User.objects.filter(pk=member.user_id).update(session_salt="new"),
        lambda member: Member.objects.filter(pk=member.pk).update(user=None, removed=True),
    ],
)
def test_a_socket_that_has_not_yet_heard_that_its_right_ended_can_do_nothing(
    live, table, monkeypatch, end_it
):
    socket = live.open(table.owner)
    monkeypatch.setattr("campaigns.live.relay.Relay.tell_soon", lambda *_: None)
    with locked(table.campaign):
        end_it(table.owner.member)
    entries = Entry.objects.count()

    assert not socket.post(table.owner.url("say"), **LINE)
    assert not socket.post(wait(table))
    assert Entry.objects.count() == entries


def test_lines_on_the_socket_and_over_http_count_against_one_rate(live, cast, settings):
    settings.RATES = {"say": (3, 60)}
    caches["rates"].clear()
    socket, say = live.open(cast.owner), cast.owner.url("say")

    assert cast.owner.press("say", **LINE).status_code == 204
    assert [socket.post(say, **LINE) for _ in range(3)] == [True, True, False]
    assert cast.owner.press("say", **LINE).status_code == 429
