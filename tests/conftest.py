import gc

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")
pytest.register_assert_rewrite(
    "tests.buttons", "tests.cast", "tests.servers", "tests.browser.people"
)


@pytest.hookimpl(wrapper=True)
def pytest_cmdline_main(config):
    """The whole suite runs on several cores. Named files run in this process."""
    whole = config.args_source is pytest.Config.ArgsSource.TESTPATHS
    unsaid = config.getoption("numprocesses", 0) is None
    if whole and unsaid and not hasattr(config, "workerinput"):
        vars(config.option).update(numprocesses="auto", maxprocesses=4, dist="loadfile")
    return (yield)


def pytest_collection_finish():
    gc.freeze()  # The imports and the collected tests are most of what a collection would walk.


def pytest_itemcollected(item):
    if {"db", "transactional_db"} & set(item.fixturenames) or item.get_closest_marker("django_db"):
        item.add_marker("database")


@pytest.fixture
def cast(db):
    from tests.cast import Cast

    return Cast.restored()
