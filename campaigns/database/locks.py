import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from weakref import WeakValueDictionary

from django.db import transaction

from campaigns.database.readings import Memory, memories, present_moment, watched
from campaigns.database.statements import database, update
from campaigns.live.signals import campaign_changed
from campaigns.models import Campaign

# SQLite has one writer, and its busy handler polls. Queueing here is fairer and never times out.
_sqlite_writer = threading.RLock()
_turns: "WeakValueDictionary[int, threading.Lock]" = WeakValueDictionary()


@contextmanager
def writing() -> Iterator[None]:
    if database().vendor == "sqlite":
        with _sqlite_writer, transaction.atomic():
            yield
    else:
        with transaction.atomic():
            yield


@contextmanager
def locked(campaign: Campaign) -> Iterator[Campaign]:
    """A transaction in which nobody else changes this campaign. Write its rows only in one."""
    connection = database()
    if (moment := present_moment(campaign.pk)) and connection.in_atomic_block:
        with transaction.atomic():
            yield moment.campaign
        return
    with _turn_at(campaign), writing():
        if connection.features.has_select_for_update:
            Campaign.objects.select_for_update(no_key=True).filter(pk=campaign.pk).exists()
        with watched(campaign.pk, memories.get(campaign.pk) or Memory()) as moment:
            yield moment.campaign
        if moment.written:
            moment.campaign.edition += 1
            update(moment.campaign, "stamps", "edition")
            transaction.on_commit(partial(campaign_changed, moment.campaign), robust=True)


@contextmanager
def giving_way() -> Iterator[None]:
    """Around each short transaction of a long job: leave the database free for as long again.

    Python's locks are not fair, and a write that takes none, such as a sign-in's, only polls.
    """
    began = time.monotonic()
    yield
    if database().vendor == "sqlite" and not database().in_atomic_block:
        time.sleep(time.monotonic() - began)


@contextmanager
def _turn_at(campaign: Campaign) -> Iterator[None]:
    """Queue without a pooled connection, or one busy table would take them all from the others."""
    # Inside a transaction there may be a row lock that the head of the queue is waiting for.
    connection = database()
    if connection.vendor == "sqlite" or connection.in_atomic_block:
        yield
        return
    turn = _turns.setdefault(campaign.pk, threading.Lock())
    if not turn.acquire(blocking=False):
        connection.close()
        turn.acquire()
    try:
        yield
    finally:
        turn.release()
