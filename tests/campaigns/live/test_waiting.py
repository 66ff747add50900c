"""Readers wait for no writer, and one table for no other."""

import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaigns.database.locks import locked
from campaigns.live import rooms
from campaigns.models import Member
from tests.cast import Cast
from tests.machine import PATIENCE
from tests.sockets import live_parts


@contextmanager
def a_slow_command(campaign):
    has_written, may_end = threading.Event(), threading.Event()

    def command():
        with locked(campaign):
            Member.objects.filter(name="Haru").update(name="Unfinished")
            has_written.set()
            was_let_go = may_end.wait(PATIENCE)
        connection.close()
        return was_let_go

    with ThreadPoolExecutor(1) as thread:
        ended = thread.submit(command)
        has_written.wait(PATIENCE)
        try:
            yield
        finally:
            may_end.set()
    assert ended.result()


def test_pages_and_pushes_go_on_while_a_command_holds_the_lock(live, cast):
    cast.start_middle()
    cast.gm.page("table")  # The day's first request renews its sign-in.

    with a_slow_command(cast.campaign), CaptureQueriesContext(connection) as queries:
        pages = [cast.gm.page(*each) for each in (["table"], ["dashboard"], ["sheet", "aya"])]
        socket = live.attach(cast.gm, pages[0])
        assert socket.shown() == live_parts(pages[0])

    assert "Unfinished" not in str(pages)
    assert not any("IMMEDIATE" in each["sql"] or "FOR " in each["sql"] for each in queries)
    assert "Unfinished" in socket.shown()[0]["presence"]


def test_a_room_that_is_slow_holds_up_no_other(live, cast, monkeypatch):
    other = Cast("Elsewhere")
    slow, quick = live.open(cast.gm, "members"), live.open(other.gm, "members")
    real, other_is_done, waits = rooms.updates, threading.Event(), []

    def updates(campaign_id, *rest):
        if campaign_id == cast.campaign.pk:
            waits.append(other_is_done.wait(PATIENCE))
        frames = real(campaign_id, *rest)
        other_is_done.set()
        return frames

    monkeypatch.setattr(rooms, "updates", updates)
    for each in (cast, other):
        each.gm.submit("member-edit", each.owner.member.key, name="Renamed")

    assert all("Renamed" in socket.shown()[0]["members"] for socket in (slow, quick))
    assert waits == [True]
