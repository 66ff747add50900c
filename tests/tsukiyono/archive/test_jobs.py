"""An import runs behind a progress page, and is seen whole or not at all."""

import errno
from contextlib import contextmanager
from itertools import count

import pytest
from django.apps import apps
from django.urls import reverse

from campaigns.models import Campaign
from tests.cast import APPS, form_data, soup
from tests.tsukiyono.archive.files import Files, exported, newcomer, upload
from tests.wording import worded
from tsukiyono.exchange.archive import importing, jobs, progress
from tsukiyono.exchange.archive.models import Import


class Killed(BaseException):
    """Nothing catches it, as nothing would a kill."""


@pytest.fixture
def before_each_write(monkeypatch):
    def call(function):
        numbers = count()

        @contextmanager
        def giving_way():
            function(next(numbers))
            yield

        monkeypatch.setattr(importing, "giving_way", giving_way)

    return call


def failing(at, error):
    def fail(number):
        if number == at:
            raise error

    return fail


def row_counts():
    models = (each for each in apps.get_models() if each._meta.app_label in APPS)
    return {model: model._base_manager.count() for model in models}


def test_until_it_is_whole_there_is_only_its_progress(cast, before_each_write, monkeypatch):
    client, content, shown = newcomer(), exported(cast.gm.member), []
    monkeypatch.setattr(progress, "REPORT_SECONDS", 0)
    monkeypatch.setattr(progress, "ROWS_A_SHEET", 0)

    def look(number):
        if number % 15:
            return
        jobs.sweep()
        (tile,) = soup(client.get("/")).select(".tile")
        assert tile.get_text(" ", strip=True) == "campaign.zip Importing…"
        shown.append(int(soup(client.get(tile["href"])).progress["value"]))
        assert client.get(Campaign.objects.last().get_absolute_url()).status_code == 404
        text = soup(upload(client, content)).select_one(".error").text
        assert worded("import_running").is_in(text)

    before_each_write(look)
    response = upload(client, content)

    assert 0 < shown[0] < shown[1] < shown[2] < 100
    assert response.url == reverse("unclaimed-seats", args=[Campaign.objects.last().key])
    assert [tile.b.text for tile in soup(client.get("/")).select(".tile")] == ["Moonrise"]
    polled = client.get(Import.objects.get().get_absolute_url(), headers={"hx-request": "true"})
    assert polled["HX-Refresh"] == "true"


@pytest.mark.parametrize("writes", [0, 12, 30])
def test_a_killed_import_leaves_only_word_of_it(cast, before_each_write, writes):
    client, content = newcomer(), exported(cast.gm.member)
    before = row_counts()
    before_each_write(failing(writes, Killed))
    with pytest.raises(Killed):
        upload(client, content)
    assert row_counts() != before

    jobs.sweep()

    assert row_counts() == before
    page = soup(client.get(soup(client.get("/")).select_one(".tile")["href"]))
    assert worded("import_interrupted").is_in(page.select_one(".error").text)
    assert upload(client, content).status_code == 302


@pytest.mark.parametrize(
    ("error", "cause"),
    [
        (OSError(errno.ENOSPC, "No space"), worded("import_has_no_room")),
        (KeyError(), worded("import_failed")),
    ],
)
def test_a_failure_half_way_is_named_and_undone(cast, before_each_write, error, cause):
    client = newcomer()
    before = row_counts()
    before_each_write(failing(20, error))

    assert cause.is_in(soup(upload(client, exported(cast.gm.member))).select_one(".error").text)
    assert row_counts() == before


def test_a_form_sent_again_imports_once_unless_it_was_refused(cast):
    client, files = newcomer(), Files(exported(cast.gm.member))
    (once,) = form_data(soup(client.get(reverse("archive-import"))))["once"]

    assert upload(client, b"cut short", once=once).status_code == 200
    first, second = (upload(client, files.zipped(), once=once) for _ in range(2))

    assert (first.url, Campaign.objects.count()) == (second.url, 2)


def test_an_import_is_forgotten_after_a_day_and_its_campaign_is_not(cast):
    upload(newcomer(), exported(cast.gm.member))
    Import.objects.update(begun_at=Import.objects.get().begun_at - jobs.REMEMBERED)

    jobs.sweep()

    assert (Import.objects.count(), Campaign.objects.count()) == (0, 2)
