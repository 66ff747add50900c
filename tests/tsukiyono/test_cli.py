import os
import shutil
import signal
import socket
import subprocess
import sys

import pytest

from tests.machine import ROOT
from tests.servers import Server, run, running
from tests.tsukiyono.surfing import Surfer
from tsukiyono.cli import main
from tsukiyono.hosting.startup import claim
from tsukiyono.starter.demo import seat_links

MANAGE = ROOT / "manage.py"


def test_serve_makes_its_data_and_offers_a_link_until_there_is_a_host(tmp_path):
    data = tmp_path / "月夜 の データ"

    with running("serve", data) as server:
        host, (link,) = Surfer(server), server.links
        assert server.url.startswith("http://127.0.0.1:")
        assert host.read("/healthz") == b"ok"
        assert {"secret_key", "tsukiyono.sqlite3"} <= {each.name for each in data.iterdir()}
        assert [each.stat().st_mode & 0o077 for each in (data, data / "secret_key")] == [0, 0]
        host.submit(link, name="Tomoe")

        server.kill()
        server.start()

        assert server.links == []
        assert "Tomoe" in host.page("/people/").main.get_text()

        second = run("serve", "--data", data, "--port", 0)
        assert (second.returncode, second.stdout) == (1, "")
        (line,) = second.stderr.splitlines()
        assert line.startswith(f"Another Tsukiyono is using {data}. ")

        locked_out, link = Surfer(server), run("link", "--data", data).stdout.split()[-1]
        assert link.startswith(f"{server.url}/link/")
        locked_out.submit(link)
        assert "Tomoe" in locked_out.page("/people/").main.get_text()
        assert len(list(data.glob("backups/daily-*.zip"))) == 1


def test_the_host_can_let_a_campaigns_only_gm_back_in(demo_server):
    assert (
        "No campaign has a GM called Kei"
        in run("link", "--gm", "Kei", "--data", demo_server.data).stderr
    )

    link = run("link", "--gm", "ｇｍ", "--data", demo_server.data).stdout.split()[-1]

    table = Surfer(demo_server).submit(link)
    assert table.select("[hx-get$='/start/']")
    assert table.select(".e-handed_over")


@pytest.mark.thorough
def test_the_demo_seats_the_gm_first_and_leaves_nothing_after_ctrl_c(tmp_path):
    temporary = tmp_path / "temporary"
    temporary.mkdir()
    server = Server("demo", tmp_path / "unused", environment={"TMPDIR": str(temporary)})
    server.arguments = ["demo"]
    server.start()
    try:
        tables = [Surfer(server).submit(link) for link in server.links]
        assert [bool(table.select("[hx-get$='/start/']")) for table in tables] == [1, 0, 0, 0, 0]
        assert len({table.body["data-me"] for table in tables}) == 5
        assert len(list(temporary.glob("*/tsukiyono.sqlite3"))) == 1

        server.process.send_signal(signal.SIGINT)

        assert server.process.wait(timeout=30) == 0
    finally:
        server.kill()
    assert (list(temporary.iterdir()), server.errors.read_text()) == ([], "")


def test_the_demo_carries_on_in_its_own_folder_unless_the_port_is_taken(demo_data, tmp_path):
    with running("demo", shutil.copytree(demo_data, tmp_path / "data")) as server:
        second = run("demo", "--data", server.data, "--port", server.port)
        assert (second.returncode, second.stdout) == (1, "")
        (line,) = second.stderr.splitlines()
        assert line.startswith(f"Cannot listen on 127.0.0.1:{server.port}: ")
        seat = Surfer(server).submit(server.links[1]).body["data-me"]

        server.kill()
        server.start()

        assert Surfer(server).submit(server.links[1]).body["data-me"] == seat


@pytest.mark.parametrize("spelling", ["{home}/real", "~/real"])
def test_the_demo_refuses_a_folder_with_other_data(tmp_path, monkeypatch, spelling):
    monkeypatch.setenv("HOME", str(tmp_path))
    real = tmp_path / "real"
    real.mkdir()
    (real / "secret_key").write_text("mine")

    # On a port that is taken, a demo that did start would stop by itself.
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        result = run("demo", f"--data={spelling.format(home=tmp_path)}", "--port", port)

    assert result.returncode == 1
    assert result.stderr == f"{real} holds other data. Give the demo an empty folder.\n"
    assert [each.name for each in real.iterdir()] == ["secret_key"]


@pytest.mark.parametrize("command", ["serve", "demo"])
def test_a_folder_that_cannot_be_made_is_named_in_one_line(tmp_path, command):
    file = tmp_path / "file"
    file.touch()

    result = run(command, "--data", file / "data", "--port", 0)

    assert result.returncode == 1
    assert result.stderr == f"Cannot keep data in {file / 'data'}: Not a directory\n"


@pytest.mark.parametrize("port", ["65536", "-1", "eighty"])
def test_a_port_that_is_not_one_is_named(capsys, port):
    with pytest.raises(SystemExit, match="2"):
        main(["serve", f"--port={port}"])

    assert f"invalid port value: '{port}'" in capsys.readouterr().err


def test_a_public_url_that_is_not_one_is_named(capsys, monkeypatch):
    monkeypatch.setenv("TSUKIYONO_PUBLIC_URL", "table.example")

    with pytest.raises(SystemExit, match="2"):
        main(["serve"])

    assert "'table.example' is not an address like https://" in capsys.readouterr().err


def test_a_folder_with_no_room_is_named_in_one_line(tmp_path):
    resource = pytest.importorskip("resource")

    def fill_the_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0))

    result = run("serve", "--data", tmp_path, "--port", 0, preexec_fn=fill_the_disk)

    assert result.returncode == 1
    assert result.stderr == f"Cannot keep data in {tmp_path}: File too large\n"
    assert list(tmp_path.iterdir()) == []


def test_the_demo_refuses_a_database_elsewhere_that_holds_other_data(cast, tmp_path, monkeypatch):
    monkeypatch.setattr("tsukiyono.starter.demo.uses_postgresql", lambda: True)
    (marker := tmp_path / "demo").touch()

    with pytest.raises(SystemExit, match="DATABASE_URL holds other data"):
        seat_links("en", marker)


def test_only_servers_with_postgresql_and_redis_share_a_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("DATABASE_URL", "postgres:///unused")
    monkeypatch.delenv("REDIS_URL", raising=False)
    with claim(tmp_path), pytest.raises(SystemExit, match="need REDIS_URL"), claim(tmp_path):
        pass

    monkeypatch.setenv("REDIS_URL", "redis://unused")
    with claim(tmp_path), claim(tmp_path):
        pass


def test_manage_py_works_as_usual(tmp_path):
    environment = {**os.environ, "TSUKIYONO_DATA": str(tmp_path)}
    environment.pop("DJANGO_SETTINGS_MODULE", None)

    output = subprocess.check_output([sys.executable, MANAGE, "check"], env=environment, text=True)

    assert "no issues" in output
