import threading
from collections.abc import Iterator
from contextlib import contextmanager

from django.db import connection, transaction

from campaigns.models import Campaign

# SQLite has one writer, and its busy handler polls. Queueing here is fairer and never times out.
_sqlite_writer = threading.RLock()


@contextmanager
def writing() -> Iterator[None]:
    if connection.vendor == "sqlite":
        with _sqlite_writer, transaction.atomic():
            yield
    else:
        with transaction.atomic():
            yield


@contextmanager
def locked(campaign: Campaign) -> Iterator[None]:
    """A transaction in which nobody else changes this campaign."""
    with writing():
        if connection.features.has_select_for_update:
            Campaign.objects.select_for_update(no_key=True).filter(pk=campaign.pk).exists()
        yield
