from datetime import timedelta

import pytest
from django.utils import timezone

from tests.sockets import live  # noqa: F401


@pytest.fixture
def time_passes(monkeypatch):
    """Moves Django's clock on, by the arguments of a timedelta."""

    def move(**by):
        later = timezone.now() + timedelta(**by)
        monkeypatch.setattr(timezone, "now", lambda: later)
        monkeypatch.setattr("axes.handlers.proxy.now", lambda: later)

    return move
