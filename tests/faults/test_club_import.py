"""An import belongs to one process, and the others tell how it stands."""

from contextlib import ExitStack

import pytest

from tests.faults.books import Books
from tests.faults.club import given, new_database
from tests.hosting.clients import Visitor, send_archive
from tests.hosting.rigging import HELD_IMPORTS, rigged
from tests.machine import until
from tests.servers import running
from tests.wording import worded

pytestmark = pytest.mark.club


def test_only_the_death_of_its_own_process_ends_an_import(tmp_path):
    data = tmp_path / "data"
    with new_database() as database_url, rigged(HELD_IMPORTS), ExitStack() as servers:
        urls = {"DATABASE_URL": database_url, "REDIS_URL": given("TEST_REDIS_URL")}
        here = servers.enter_context(running("demo", data, environment=urls))
        gm, books = Visitor(here.port), Books(here)
        table = gm.submit(here.links[0]).headers["Location"]
        archive = gm.request("GET", f"{table}archive/download/").content
        (data / "hold").touch()
        progress = send_archive(gm, archive)
        until(lambda: len(books.rows("campaigns.campaign")) == 2)

        gm.port = servers.enter_context(running("demo", data, environment=urls)).port
        assert gm.page(progress).select_one("#importing")

        here.kill()
        here.start()
        assert worded("import_interrupted").is_in(gm.page(progress).select_one(".error").text)
        assert len(books.rows("campaigns.campaign")) == 1

        (data / "hold").unlink()
        progress = send_archive(gm, archive)
        until(lambda: gm.request("GET", progress).status == 302)
        assert len(gm.page("/").select(".tile b")) == 2
