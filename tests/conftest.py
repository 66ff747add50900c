import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")
pytest.register_assert_rewrite(
    "tests.buttons", "tests.cast", "tests.servers", "tests.browser.people"
)


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(items):
    # Playwright leaves an event loop running, under which Django refuses to use its database.
    items.sort(key=lambda item: "browser" in item.fixturenames)


def pytest_configure():
    from django.conf import settings

    # Otherwise every test client would scan the static files before its first request.
    settings.SERVESTATIC_AUTOREFRESH = True


@pytest.fixture
def cast(db):
    from tests.cast import Cast

    return Cast.restored()
