"""DATABASE_URL and REDIS_URL: whatever is wrong with them takes one line to say."""

import pytest
from environ import Env

from tests.faults.club import given
from tests.machine import free_port
from tests.servers import run
from tsukiyono.hosting import services

GOOD = {"DATABASE_URL": "postgres://gm:hunter2@localhost/club", "REDIS_URL": "redis://localhost"}


def configure(monkeypatch, name, url):
    monkeypatch.setenv(name, url)
    return (
        services.channel_layers(Env()).get("default")
        if "REDIS" in name
        else services.database(Env(), None)
    )


@pytest.mark.parametrize(
    ("name", "url"),
    [
        ("DATABASE_URL", "mysql://gm:hunter2@localhost/club"),
        ("DATABASE_URL", "postgres://gm:hunter2/@localhost/club"),
        ("DATABASE_URL", "postgres://gm:hunter2@[::1/club"),
        ("DATABASE_URL", "club"),
        ("REDIS_URL", "localhost:6379"),
        ("REDIS_URL", "redis://:hunter2@localhost:port"),
        ("REDIS_URL", "redis://:hunter2@localhost/club"),
    ],
)
def test_a_bad_url_is_named_and_not_repeated(monkeypatch, name, url):
    with pytest.raises(SystemExit, match=f"^{name} must ") as stopped:
        configure(monkeypatch, name, url)
    assert "hunter2" not in str(stopped.value)


@pytest.mark.parametrize("name", GOOD)
def test_a_missing_extra_is_named(monkeypatch, name):
    monkeypatch.setattr(services, "find_spec", lambda module: None)

    with pytest.raises(SystemExit, match=rf"^{name} needs .*tsukiyono\[club\]"):
        configure(monkeypatch, name, GOOD[name])


def test_postgresql_is_pooled_and_keeps_the_urls_options(monkeypatch):
    monkeypatch.setattr(services, "find_spec", lambda module: True)

    config = configure(monkeypatch, "DATABASE_URL", f" {GOOD['DATABASE_URL']}?sslmode=require\r")

    assert (config["NAME"], config["OPTIONS"]["sslmode"]) == ("club", "require")
    assert config["OPTIONS"]["pool"]["max_size"] == services.POOL_SIZE


@pytest.mark.club
@pytest.mark.parametrize(
    ("name", "url"),
    [
        ("DATABASE_URL", "postgres://gm:hunter2@127.0.0.1:{}/club"),
        ("REDIS_URL", "redis://:hunter2@127.0.0.1:{}"),
    ],
)
def test_a_service_that_does_not_answer_stops_the_start(monkeypatch, tmp_path, name, url):
    given(f"TEST_{name}")
    monkeypatch.setenv(name, url.format(free_port()))

    result = run("serve", "--data", tmp_path, "--port", 0)

    (line,) = result.stderr.splitlines()
    assert (result.returncode, name in line, "hunter2" in line) == (1, True, False)
