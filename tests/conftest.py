import gc
import os
import shutil
import sys
from datetime import timedelta

import pytest
from django.utils import timezone
from filelock import FileLock
from hypothesis import settings

# Many container images forbid bytecode, and then every worker and server compiles all afresh.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False
gc.set_threshold(20_000, 20, 100)  # As the server does.

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")
pytest.register_assert_rewrite("tests.buttons", "tests.browser.people")
pytest.register_assert_rewrite("tests.cast", "tests.servers", "tests.sockets")

# Only now are their asserts rewritten.
from tests.cast import Cast  # noqa: E402
from tests.servers import running  # noqa: E402
from tests.sockets import live  # noqa: E402, F401


@pytest.hookimpl(wrapper=True)
def pytest_cmdline_main(config):
    """The whole suite runs on several cores. Named files run in this process."""
    whole = config.args_source is pytest.Config.ArgsSource.TESTPATHS
    unsaid = config.getoption("numprocesses", 0) is None
    if whole and unsaid and not hasattr(config, "workerinput"):
        vars(config.option).update(numprocesses="auto", maxprocesses=4, dist="loadfile")
        config.option.loadscopereorder = False  # Or the files of one long test would come last.
    return (yield)


def pytest_collection_finish():
    gc.freeze()  # The imports and the collected tests are most of what a collection would walk.


def pytest_itemcollected(item):
    if {"db", "transactional_db"} & set(item.fixturenames) or item.get_closest_marker("django_db"):
        item.add_marker("database")


@pytest.fixture
def cast(db):
    return Cast.restored()


@pytest.fixture
def middle(cast):
    """The cast, as `start_middle` leaves it."""
    cast.start_middle()
    return cast


@pytest.fixture(scope="session")
def demo_data(tmp_path_factory, worker_id):
    """Copying a demo's folder is quicker than migrating and filling a new one."""
    own = tmp_path_factory.getbasetemp()
    folder = (own if worker_id == "master" else own.parent) / "demo"  # One for all workers.
    with FileLock(folder.with_suffix(".lock")):
        if not folder.exists():
            with running("demo", folder, "--language", "en"):
                pass
    return folder


@pytest.fixture
def demo_server(demo_data, tmp_path):
    with running("demo", shutil.copytree(demo_data, tmp_path / "data")) as server:
        yield server


@pytest.fixture
def time_passes(monkeypatch):
    """Moves Django's clock on, by the arguments of a timedelta."""

    def move(**by):
        later = timezone.now() + timedelta(**by)
        monkeypatch.setattr(timezone, "now", lambda: later)
        monkeypatch.setattr("axes.handlers.proxy.now", lambda: later)

    return move
