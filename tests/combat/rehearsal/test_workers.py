import os
import subprocess
import sys
from threading import Timer

import pytest

from combat.rehearsal import workers
from combat.rehearsal.tally import play_batch
from combat.rehearsal.workers import Busy, Pool, WorkerLost
from tests.combat.rehearsal.builders import rehearsal
from tests.combat.rules.builders import npc, pc

FIGHT = rehearsal(pc("aya"), climax=[npc("boss")])
FEW, ENDLESS = range(5), range(10**9)


@pytest.fixture
def pool():
    pool = Pool(1)
    yield pool
    pool.stop()


def test_workers_start_when_needed_and_share_a_batch_at_low_priority(pool):
    pool.size = 2
    assert pool.workers == []

    assert pool.play("moon", FIGHT, FEW) == play_batch(FIGHT, FEW)

    lowered = min(os.nice(0) + workers.NICENESS, 19)
    priorities = [os.getpriority(os.PRIO_PROCESS, each.process.pid) for each in pool.workers]
    assert priorities == [lowered, lowered]


def test_a_worker_that_dies_costs_at_most_the_batch_that_it_was_playing(pool):
    pool.play("moon", FIGHT, FEW)
    pool.workers[0].process.kill()
    pool.workers[0].process.join()
    assert pool.play("moon", FIGHT, FEW).played == 5

    Timer(0.2, pool.workers[0].process.kill).start()
    with pytest.raises(WorkerLost):
        pool.play("moon", FIGHT, ENDLESS)
    assert pool.play("moon", FIGHT, FEW).played == 5


def test_a_worker_that_takes_too_long_is_stopped(pool, monkeypatch):
    monkeypatch.setattr(workers, "SECONDS_A_BATCH", 0)
    with pytest.raises(WorkerLost):
        pool.play("moon", FIGHT, ENDLESS)
    assert pool.workers == []


def test_a_campaign_has_one_place_in_the_queue_and_nobody_waits_for_long(pool, monkeypatch):
    def ask_during_a_batch(rehearsal, seeds):
        monkeypatch.setattr(workers, "SECONDS_IN_QUEUE", 10**6)
        with pytest.raises(Busy):
            pool.play("moon", rehearsal, seeds)
        monkeypatch.setattr(workers, "SECONDS_IN_QUEUE", 0)
        with pytest.raises(Busy):
            pool.play("sun", rehearsal, seeds)
        return "played"

    monkeypatch.setattr(pool, "_share_out", ask_during_a_batch)
    assert [pool.play(campaign, FIGHT, FEW) for campaign in ("moon", "moon")] == ["played"] * 2


SERVER = """
import sys
from combat.rehearsal.workers import Worker
worker = Worker()
print("django" in sys.modules, flush=True)
input()
"""


def test_workers_need_no_django_and_end_quietly_when_the_server_is_killed():
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([sys.executable, "-c", SERVER], text=True, **pipes) as server:
        imported_django = server.stdout.readline()
        server.kill()
        # The worker shares these pipes, so they close only once it has ended too.
        assert server.communicate(timeout=60) == ("", "")
    assert imported_django == "False\n"
