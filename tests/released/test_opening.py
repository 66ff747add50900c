"""What people stored with a released version opens whole, and play goes on."""

import json
import shutil
import subprocess
import sys

import pytest

from campaigns.models import User
from tests.released.files import ARCHIVE, BACKUP, DATA, EXPECTED
from tests.released.observing import observe
from tests.servers import run, running
from tests.tsukiyono.archive.files import Files, exported
from tests.tsukiyono.surfing import Surfer
from tsukiyono.exchange.archive.importing import import_campaign

SECRETS = {
    "unheard whisper, edited": {"Haru", "Natsu"},
    "unheard roll": {"Natsu"},
    "for the GM's ears": {"Tomoe", "Haru"},
    "a note among GMs": {"Tomoe"},
    "Aya's private notes 𠮷": {"Tomoe", "Haru"},
    "secret handout text": {"Tomoe", "Haru"},
    "北口へ": {"Tomoe", "Haru", "Natsu", "Aki"},
}
PLACES = ("", "characters/aya/", "shelf/", "journal/?q=unheard", "journal/?q=ears")


def check_play(found):
    for name in ("uploads", "table", "characters", "middle", "before_confirm"):
        assert found[name] == EXPECTED[name], name
    assert found["supported"]["figures"]["Door"] == ["active", 10, 1, ["Alarm"]]
    assert found["supported"]["figures"]["Ren"][1:3] == [5, 0]
    assert found["reopened"]["figures"]["Door"] == ["active", 10, 1, ["Lock", "Alarm"]]
    assert found["reopened"]["dice"] == [9, 8]


def check_sign_ins_and_secrets(server):
    table, reads = f"/c/{EXPECTED['campaign']}/", {}
    for name, cookie in EXPECTED["cookies"].items():
        pages = (Surfer(server, cookie=cookie).page(table + place) for place in PLACES)
        reads[name] = " ".join(page.get_text() for page in pages)
    assert {s: {name for name in reads if s in reads[name]} for s in SECRETS} == SECRETS

    home = Surfer(server).submit("/sign-in/", **EXPECTED["password"]).get_text()
    assert all(name in home for name in EXPECTED["campaigns"])
    assert "Moonrise 🌙" in Surfer(server).page(EXPECTED["invite"]).get_text()
    newcomer = Surfer(server)
    newcomer.submit(EXPECTED["device_link"])
    assert "Aya's private notes" in newcomer.page(f"{table}characters/aya/").get_text()


def unpack(folder):
    shutil.unpack_archive(DATA, folder)


def restore(folder):
    assert run("restore", BACKUP, "--data", folder).returncode == 0


@pytest.mark.parametrize("bring", [unpack, pytest.param(restore, marks=pytest.mark.thorough)])
def test_a_data_folder_or_its_backup(bring, tmp_path):
    bring(folder := tmp_path / "data")

    with running("serve", folder) as server:
        check_sign_ins_and_secrets(server)

    observer = [sys.executable, "-m", "tests.released.observing", folder]
    found = json.loads(subprocess.run(observer, stdout=subprocess.PIPE, check=True).stdout)
    check_play(found)
    assert found["logs"] == EXPECTED["logs"]


@pytest.mark.django_db
def test_an_archive():
    with ARCHIVE.open("rb") as file:
        gm = import_campaign(User.objects.create_user("Kaguya"), file)

    found = observe(gm.campaign)

    check_play(found)
    for name, log in found["logs"].items():
        assert log.popitem()[1][-1] == [["campaign_imported", {}]]
        # Its GM could not read these, so they did not come along. A roll left a line that says so.
        unheard = {key for key, line in EXPECTED["logs"][name].items() if is_unheard(line)}
        assert without(log, unheard) == without(EXPECTED["logs"][name], unheard)
        assert "unheard" not in str(log)


def is_unheard(line):
    _tab, author, *_rest, events = line
    return "unheard" in str(events) or (author == "Natsu" and ["rolled_in_secret", {}] in events)


def without(log, keys):
    return [(key, line) for key, line in log.items() if key not in keys]


@pytest.mark.django_db
def test_the_notes_of_a_character_that_it_purged_do_not_live_on():
    assert b"the notes of Purged" in Files(ARCHIVE.read_bytes())["rows/campaigns.change.jsonl"]
    with ARCHIVE.open("rb") as file:
        gm = import_campaign(User.objects.create_user("Kaguya"), file)

    observe(gm.campaign)

    everything = b"".join(Files(exported(gm)).values())
    assert b"the notes of Purged" not in everything
    assert b"the notes of Binned" in everything
