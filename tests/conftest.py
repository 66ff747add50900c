import gc

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")
pytest.register_assert_rewrite(
    "tests.buttons", "tests.cast", "tests.servers", "tests.browser.people"
)


def pytest_collection_finish():
    gc.freeze()  # The imports and the collected tests are most of what a collection would walk.


def pytest_itemcollected(item):
    if {"db", "transactional_db"} & set(item.fixturenames) or item.get_closest_marker("django_db"):
        item.add_marker("database")


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(items):
    # Playwright leaves an event loop running, under which Django refuses to use its database.
    items.sort(key=lambda item: "browser" in item.fixturenames)


@pytest.fixture
def cast(db):
    from tests.cast import Cast

    return Cast.restored()
