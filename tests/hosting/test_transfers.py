"""Large files pass through a real server without filling its memory."""

import re
from contextlib import closing
from http.client import HTTPConnection, IncompleteRead
from pathlib import Path

import pytest

from campaigns.media.uploads import MEGABYTE
from tests.hosting.clients import Visitor, send_archive
from tests.hosting.rigging import once_django_is_set_up, rigged
from tests.machine import until
from tests.servers import Server
from tests.tsukiyono.archive.files import Files
from tests.wording import worded

MEGABYTES = 100
# Each archive is large and says when it has been made. The second then fails.
LARGE_ARCHIVES = once_django_is_set_up(f"""
from tsukiyono.exchange.archive import views
def export_campaign(gm, made=[]):
    yield from (b"x" * {MEGABYTE} for _ in range({MEGABYTES}))
    made.append(print("Made", flush=True))
    assert len(made) != 2, "On purpose"
views.export_campaign = export_campaign
""")

pytestmark = pytest.mark.skipif(not Path("/proc/self").exists(), reason="Needs Linux's /proc.")


@pytest.fixture
def server(folder):
    server = Server("serve", folder)
    with rigged(LARGE_ARCHIVES):
        server.start()
    yield server
    server.kill()


def refusal_at(gm, progress):
    return until(lambda: gm.page(progress).select_one(".error")).text


def peak_megabytes(server):
    status = Path(f"/proc/{server.process.pid}/status").read_text()
    return int(re.search(r"VmHWM:\s*(\d+)", status)[1]) // 1024


def test_a_slow_download_and_a_large_upload_wait_on_disk(server, home):
    gm = Visitor(server.port)
    gm.cookies.update(home.gm.cookies)
    gm.page(f"{home.table}archive/")
    before = peak_megabytes(server)

    def download_once_it_is_made():
        with closing(HTTPConnection("127.0.0.1", server.port, timeout=60)) as connection:
            connection.request("GET", f"{home.table}archive/download/", headers=gm.headers)
            assert server.process.stdout.readline() == "Made\n"
            gm.page(f"{home.table}archive/")
            return len(connection.getresponse().read())

    assert download_once_it_is_made() == MEGABYTES * MEGABYTE
    with pytest.raises((IncompleteRead, ConnectionResetError)):
        download_once_it_is_made()
    progress = send_archive(gm, bytes(MEGABYTES * MEGABYTE))

    assert worded("archive_not_a_zip").is_in(refusal_at(gm, progress))
    assert peak_megabytes(server) - before < MEGABYTES / 3
    assert re.findall(r"(?m)^\w+Error.*", server.errors.read_text()) == [
        "AssertionError: On purpose"
    ]


def test_work_in_another_thread_speaks_its_askers_language(home):
    in_japanese = {"Accept-Language": "ja"}
    files = Files(home.gm.request("GET", f"{home.table}archive/download/").content)
    files.edit("sheets.character", mood="")

    book = home.gm.request("GET", f"{home.table}journal/book/", headers=in_japanese)
    progress = send_archive(home.gm, files.zipped(), in_japanese)

    assert b'<html lang="ja"' in book.content
    assert "このバージョン" in refusal_at(home.gm, progress)
