"""Behind each proxy and tunnel of the docs. No recipe tells the server about HTTPS itself."""

import json
import os
import re
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest
from websockets.exceptions import InvalidStatus

from tests.cast import problem
from tests.hosting.clients import Visitor, wait_for
from tests.hosting.proxies import NAME, Caddy, Nginx
from tests.hosting.tunnels import Cloudflare, Funnel
from tests.machine import ROOT
from tests.servers import running
from tsukiyono.hosting.proxies import _client

FRONTS = [
    pytest.param(Nginx("hosting.md"), id="nginx"),
    pytest.param(Nginx("several-processes.md"), id="nginx-for-several"),
    pytest.param(Caddy("internet.md"), id="caddy", marks=pytest.mark.thorough),
    pytest.param(Funnel(), id="like-funnel", marks=pytest.mark.thorough),
    pytest.param(Cloudflare(), id="like-cloudflare", marks=pytest.mark.thorough),
]


@pytest.fixture(scope="module", params=FRONTS)
def site(request, backup, tmp_path_factory):
    front, folder = request.param, tmp_path_factory.mktemp("proxy")
    shutil.unpack_archive(backup, folder / "data")
    (folder / "data" / "demo").touch()
    with (
        running("demo", folder / "data", "--public-url", front.address) as server,
        front.before(server, folder) as visitor,
    ):
        server.public, server.visitor, server.front = front.address, visitor, front
        server.gm = server.visitor()
        server.table = server.gm.submit(server.links[0]).headers["Location"]
        yield server


def test_links_are_public_and_cookies_secure(site):
    invite = site.gm.page(f"{site.table}members/").select_one("[data-link]").text

    assert all(link.startswith(f"{site.public}/") for link in [invite, *site.links])
    assert {cookie["secure"] for cookie in site.gm.cookies.values()} == {True}
    assert site.gm.request("GET", "/").headers["Strict-Transport-Security"]


def test_a_page_that_lost_its_socket_can_ask_whether_the_server_is_there(site):
    assert site.visitor().request("HEAD", "/healthz").status == 200


def test_someone_joins_and_the_gm_sees_it_live(site):
    invite = site.gm.page(f"{site.table}members/").select_one("[data-link]").text

    with site.gm.socket(site.table, "members") as live:
        assert live.response.headers["Sec-WebSocket-Extensions"].startswith("permessage-deflate")
        wait_for(live, '"present"')
        assert site.visitor().submit(invite, name="ふゆ").status == 302
        assert '"region":"members"' in wait_for(live, "ふゆ")


def test_a_roll_goes_up_the_socket_and_its_result_comes_down(site):
    command = {"post": f"{site.table}chat/", "data": "text=1D1%2B41&tab=main", "once": "roll1"}

    with site.gm.socket(site.table, "members&log=") as live:
        wait_for(live, '"present"')
        live.send(json.dumps(command))
        frames = json.loads(wait_for(live, '"answer"'))

    assert {"answer": "roll1", "done": True} in frames
    (line,) = (frame for frame in frames if "line" in frame)
    assert re.search(r"1D1\+41.*\b42\b", str(line)), line


@pytest.mark.parametrize("origin", ["https://elsewhere.example", f"https://{NAME}:1"])
def test_other_sites_may_neither_post_nor_listen(site, origin):
    response = site.gm.submit("/account/name/", {"Origin": origin}, name="Taken")

    assert (response.status, "--public-url" in problem(response)) == (403, True)
    with pytest.raises(InvalidStatus, match="403"), site.gm.socket(site.table, "members", origin):
        pass


def test_the_host_may_still_use_localhost(site):
    local = Visitor(site.port, "localhost")

    assert local.request("GET", "/healthz").content == b"ok"
    assert local.submit(site.links[1]).headers["Location"] == site.table
    with local.socket(site.table, "members") as live:
        assert wait_for(live, '"present"')


def test_plain_http_at_the_proxy_is_sent_to_https(site):
    response = Visitor(site.port).request("GET", "/sign-in/", None, {"X-Forwarded-Proto": "http"})

    assert (response.status, response.headers["Location"]) == (301, f"{site.public}/sign-in/")


def fail_to_sign_in(server, visitor, name):
    """Give the address that the failure is counted against."""
    visitor.submit("/sign-in/", {"X-Forwarded-For": "192.0.2.7"}, username=name, password="x")
    with closing(sqlite3.connect(server.data / "tsukiyono.sqlite3")) as database:
        query = "SELECT ip_address FROM axes_accessattempt WHERE username = ?"
        return database.execute(query, [name]).fetchone()[0]


def test_lock_outs_go_by_the_address_that_the_proxy_saw(site, home):
    assert fail_to_sign_in(site, Visitor(site.port), "as-the-proxy") == "192.0.2.7"
    assert fail_to_sign_in(site, site.visitor(), "through-the-proxy") == site.front.sees
    assert fail_to_sign_in(home, Visitor(home.port), "with-no-proxy") == "127.0.0.1"


@pytest.mark.parametrize(("peer", "claim"), [("192.168.1.9", b"192.0.2.7"), ("127.0.0.1", b"?")])
def test_a_claim_from_another_machine_or_of_no_address_is_ignored(peer, claim):
    assert _client({"client": (peer, 1), "headers": [(b"x-forwarded-for", claim)]}) == (peer, 1)


def test_the_deployment_check_finds_only_what_is_not_ours_to_decide(tmp_path):
    chosen = {"TSUKIYONO_DATA": str(tmp_path), "TSUKIYONO_PUBLIC_URL": f"https://{NAME}"}
    command = [ROOT / "manage.py", "check", "--deploy"]

    result = subprocess.run(
        [sys.executable, *command, "--settings=tsukiyono.settings"],
        env=os.environ | chosen,
        capture_output=True,
        text=True,
    )

    hsts_subdomains, hsts_preload = "security.W005", "security.W021"
    assert re.findall(r"\((\w+\.[EW]\d+)\)", result.stderr) == [hsts_subdomains, hsts_preload]
