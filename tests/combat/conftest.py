import pytest
from django.db import transaction

from tests.cast import Cast


@pytest.fixture(scope="module")
def shared_cast(django_db_setup, django_db_blocker):
    with django_db_blocker.unblock(), transaction.atomic():
        yield Cast()
        transaction.set_rollback(True)


@pytest.fixture
def cast(shared_cast, db):
    """Made once a file, as Django's `setUpTestData` would. What each test does is rolled back."""
    return shared_cast
