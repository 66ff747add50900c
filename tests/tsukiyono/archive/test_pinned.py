"""What an earlier release wrote, this one opens. See pin.py."""

import shutil

import pytest
from bs4 import BeautifulSoup

from tests.servers import running
from tests.tsukiyono.archive.campaign import GREETING
from tests.tsukiyono.archive.files import Files, newcomer, upload
from tests.tsukiyono.archive.pin import ARCHIVE, DATABASE, PINNED, SIGN_IN
from tests.tsukiyono.surfing import Surfer

PAGES = {
    "": "Investigate",
    "dashboard/": "Natsu",
    "journal/": GREETING,
    "characters/aya/": "Locket",
    "characters/aya/history/": "Grow Blade",
    "characters/mio/intersession/": "Grow Reflex",
    "scenarios/heist/": "secret door notes",
}

every_format = pytest.mark.parametrize("name", sorted(each.name for each in PINNED.iterdir()))


def parsed(content):
    return BeautifulSoup(content, "html.parser")


def check_campaign(get):
    """`get` gives what the GM's browser finds at a path."""
    table = parsed(get("/")).select_one("a.tile")["href"]
    for path, text in PAGES.items():
        assert text in parsed(get(table + path)).get_text(), path
    portrait = parsed(get(f"{table}characters/aya/")).select_one("image")["href"]
    assert get(portrait).startswith(b"RIFF")
    return table


@every_format
@pytest.mark.django_db
def test_the_archive_imports(name):
    client = newcomer()

    assert upload(client, (PINNED / name / ARCHIVE).read_bytes()).status_code == 302

    check_campaign(lambda path: client.get(path).content)


@every_format
@pytest.mark.thorough
def test_the_server_starts_on_the_database(name, tmp_path):
    (data := tmp_path / "data").mkdir()
    shutil.copy(PINNED / name / DATABASE, data)

    with running("serve", data) as server:
        gm = Surfer(server)
        gm.submit("/sign-in/", **SIGN_IN)

        table = check_campaign(gm.read)
        archive = Files(gm.read(f"{table}archive/download/"))
        assert archive.manifest["campaign"]["name"] == "Moonrise"
