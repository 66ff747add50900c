"""kill -9, again and again, in the middle of play and of intersession confirms."""

import re
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from http.client import HTTPException
from random import Random
from threading import Event
from uuid import uuid4

import pytest
from playwright.sync_api import expect

from tests.cast import form_data
from tests.faults.books import Books
from tests.faults.play import start_the_middle, wait_a_scene
from tests.faults.remote import Remote, accepted
from tests.machine import PATIENCE
from tests.servers import running

KILLS = 20
SHOPPERS = ("chizuru", "mio")
ABILITIES = ("muscle", "knack")


class Evening:
    """Each pastime goes on until the server dies, and notes what the server acknowledged."""

    def __init__(self, gm):
        self.gm, self.reasons, self.scenes, self.confirms = gm, [], 0, Counter()
        self.confirming = Event()
        self.confirm_seconds = 0.03

    def until_killed(self, pastime, *args):
        with suppress(OSError, HTTPException):
            while True:
                pastime(*args)

    def play(self):
        accepted(self.gm.award(reason := uuid4().hex, "genji", "renta"))
        self.reasons.append(reason)
        wait_a_scene(self.gm)
        self.scenes += 1

    def shop(self, key):
        accepted(self.gm.award(reason := uuid4().hex, key, amount=200))
        self.reasons.append(reason)
        accepted(self.gm.press("open-intersessions", characters=key, months=0))
        wishes = " ".join(f"grow_ability:{ability}:" for ability in ABILITIES)
        answer = self.gm.press("basket-add", key, version=0, purchases=wishes)
        assert answer.status in (204, 409)  # It is full already if its confirm was cut short.
        form = form_data(self.gm.page("intersession-confirm", key))
        self.confirming.set()
        began = time.monotonic()
        accepted(self.gm.press("intersession-confirm", key, **form))
        self.confirm_seconds = time.monotonic() - began
        self.confirms[key] += 1

    def kill_the_server(self, random):
        """At some point in a confirm or just after one, however fast this machine is."""
        self.confirming.clear()
        with ThreadPoolExecutor(1 + len(SHOPPERS)) as pool:
            pastimes = [(self.play,), *((self.shop, key) for key in SHOPPERS)]
            threads = [pool.submit(self.until_killed, *each) for each in pastimes]
            self.confirming.wait(PATIENCE)
            time.sleep(random.uniform(0, 1.5) * self.confirm_seconds)
            self.gm.server.kill()
        for thread in threads:
            thread.result()


def scores(books, key):
    character = books.character(key)["id"]
    rows = books.rows("sheets.score")
    return sum(row["value"] for row in rows if row["character_id"] == character)


def check_the_confirms(books, key, acknowledged, scores_before):
    """The journal, the ledger, the sheet and the snapshots all tell of the same confirms."""
    character = books.character(key)
    told = [e for e in books.events("intersession_confirmed") if e["who"] == character["name"]]
    paid = [line["amount"] for line in books.ledger(key) if line["amount"] < 0]
    closed, snapshots = (
        [row for row in books.rows(model) if row["character_id"] == character["id"]]
        for model in ("sheets.intersession", "sheets.snapshot")
    )
    assert len(told) >= acknowledged > 0
    assert len(told) == len(snapshots) == sum(not row["is_open"] for row in closed)
    assert len(paid) == scores(books, key) - scores_before == len(told) * len(ABILITIES)
    assert -sum(paid) == sum(each["xp"] for each in told)


@pytest.mark.thorough
def test_kills_lose_nothing_and_half_apply_nothing(person, tmp_path):
    with running("demo", tmp_path / "data", "--language", "en") as server:
        books, random, watcher = Books(server), Random(9), person()
        evening = Evening(Remote(server, server.links[0]))
        before = {key: scores(books, key) for key in SHOPPERS}
        start_the_middle(evening.gm, "genji", "renta")
        watcher.sign_in(server.links[1])
        for key in SHOPPERS:
            evening.shop(key)
        evening.play()

        for _ in range(KILLS):
            evening.kill_the_server(random)
            server.start()

        accepted(evening.gm.award("After the last kill"))
        expect(watcher("#log")).to_contain_text("After the last kill")
        expect(watcher("#offline")).to_be_hidden()
        recovered = shown(watcher)
        watcher.visit(watcher.page.url)
        assert recovered == shown(watcher)
        watcher.context.close()
        watcher.forgive("WebSocket connection", "net::ERR_CONNECTION_", "net::ERR_EMPTY_RESPONSE")

    books.audit()
    journal = books.reasons()
    assert set(evening.reasons) <= set(journal)
    assert len(journal) == len(set(journal))
    awarded = [[line["reason"] for line in books.ledger(key)] for key in ("genji", "renta")]
    assert awarded[0][:-1] == awarded[1]  # Both or neither. The very last award passed Renta by.
    assert len(books.events("acted")) >= evening.scenes
    for key in SHOPPERS:
        check_the_confirms(books, key, evening.confirms[key], before[key])


def shown(person):
    """The table, and as much of the log as a fresh page has."""
    regions = [re.sub(r"\s+", " ", each) for each in person("[data-region]").all_text_contents()]
    lines = person("#log [data-line]").evaluate_all("all => all.map(line => line.dataset.line)")
    return regions, lines[-30:]
