"""One table across two daphne processes, on PostgreSQL and Redis."""

import copy
import re
import signal
from contextlib import ExitStack, contextmanager
from types import SimpleNamespace

import pytest
from django.urls import reverse
from websockets import ConnectionClosed

from campaigns.live.rooms import TRY_AGAIN
from tests.faults.books import Books
from tests.faults.club import OwnRedis, given, new_database
from tests.faults.play import start_the_middle, wait_a_scene
from tests.faults.race import race_300_commands
from tests.faults.remote import Remote, accepted
from tests.servers import Server

pytestmark = pytest.mark.club


@contextmanager
def two_processes(folder, redis_url):
    """The GM is at one process and Chizuru's player at the other, as is `gm_there`."""
    with new_database() as database_url, ExitStack() as started:
        urls = {"DATABASE_URL": database_url, "REDIS_URL": redis_url}
        here, there = (Server("demo", folder, "--language", "en", environment=urls) for _ in "12")
        for server in (here, there):
            server.start()
            started.callback(server.kill)
        gm, player = Remote(here, there.links[0]), Remote(there, there.links[1])
        gm_there = copy.copy(gm)
        gm_there.server = there
        yield SimpleNamespace(gm=gm, gm_there=gm_there, player=player, books=Books(here))
    assert "Traceback" not in here.errors.read_text()


@pytest.fixture(scope="module")
def club(tmp_path_factory):
    with two_processes(tmp_path_factory.mktemp("club") / "data", given("TEST_REDIS_URL")) as club:
        yield club


def present(count):
    return lambda frame: len(frame.get("present", ())) == count


def test_a_table_is_played_across_both(club):
    with club.player.watching("cast") as there:
        start_the_middle(club.gm, "chizuru", "renta")  # Its process has no socket at all.
        there.until_shown("figure-renta")
        with club.gm.watching("cast") as here:
            for gm in (club.gm, club.gm_there) * 2:
                wait_a_scene(gm)
                shown = [watch.until_shown("e-acted")["line"] for watch in (here, there)]
                assert shown[0] == shown[1]

    assert len(club.books.events("acted")) == 4
    club.books.audit()


def test_presence_and_typing_cross_over(club):
    with club.gm.watching() as here:
        with club.player.watching() as there:
            both = here.until(present(2))["present"]
            here.socket.send('{"typing": true}')
            typist = there.until(lambda frame: "typing" in frame)["typing"]
            assert both in [frame.get("present") for frame in there.frames]
        assert here.until(present(1))["present"] == [typist]


def test_300_racing_commands_at_both_each_count_once(club):
    race_300_commands(club.gm, club.gm_there)


def test_play_goes_on_when_postgresql_has_dropped_its_connections(club):
    with club.player.watching() as there:
        assert club.books.query(
            "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity"
            " WHERE datname = current_database() AND pid <> pg_backend_pid()"
        )
        accepted(club.gm.award("Connected again"))
        there.until_shown("Connected again")


@pytest.fixture
def redis(tmp_path):
    redis = OwnRedis(tmp_path)
    redis.start()
    yield redis
    redis.kill()


def test_redis_hangs_dies_and_comes_back(redis, tmp_path):
    """One test in several steps, since starting the servers costs more than any of them."""
    with two_processes(tmp_path / "data", redis.url) as club:
        accepted(club.gm.press("open-intersessions", characters="chizuru", months=0))
        with club.gm.watching() as here, club.player.watching("intersession.chizuru") as there:
            redis.process.send_signal(signal.SIGSTOP)
            play_goes_on(club, "While it hangs", here, there)
            redis.kill()
            play_goes_on(club, "While it is down", here, there)
            with club.gm_there.watching() as newcomer:
                assert "While it is down" in str(newcomer.frames)

            # A basket leaves nothing in the journal, so this one has to wait for Redis.
            accepted(club.gm.press("basket-add", "chizuru", version=0, purchases="grow:dojo:"))
            redis.start()
            there.until_shown("basket/take-out/")
            here.socket.send('{"typing": true}')
            there.until(lambda frame: "typing" in frame)
            play_goes_on(club, "Now that it is back", here, there)
            assert here.reasons() == there.reasons() == club.books.reasons()

        a_sign_out_outlasts_an_outage(club, redis)
        club.books.audit()
        assert re.search(r"(?s)cannot be reached.*reached again", club.gm.server.errors.read_text())


def play_goes_on(club, reason, *watches):
    accepted(club.gm.award(reason))
    for watch in watches:
        watch.until_shown(reason)


def a_sign_out_outlasts_an_outage(club, redis):
    with club.gm_there.watching() as there:
        redis.kill()
        club.gm.request(reverse("sign-out"), {})
        redis.start()
        with pytest.raises(ConnectionClosed) as closed:
            there.until(lambda frame: False)
    assert closed.value.rcvd.code == TRY_AGAIN
