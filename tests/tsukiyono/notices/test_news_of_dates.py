"""What is told of a poll and a date, and when."""

from datetime import timedelta

import pytest
from django.utils import timezone

from campaigns.dates import commands as dates

thorough = pytest.mark.thorough


def test_a_date_is_told_once_and_again_the_day_before(channel):
    when = channel.fix(days=5)

    assert channel.after(seconds=5) == []
    assert channel.after(minutes=1) == [
        f"**Moonrise**\nThe date of Session 1 is fixed: {when} ({when.replace(':F', ':R')})"
    ]
    channel.plan(title="Heist")
    assert channel.after(days=3, hours=23) == []
    (reminder,) = channel.after(hours=1)
    assert f"is coming up: {when}" in reminder
    assert channel.after(hours=1) == []


@thorough
def test_a_poll_is_told_when_dates_are_added_and_at_no_other_change(channel):
    channel.offer(5)
    *_, last = channel.offer(6, 7)
    (poll,) = channel.after(minutes=1)
    assert poll.count("\n- <t:") == 3

    channel.cast.owner.do(dates.answer, last.key, "no")
    channel.cast.gm.do(dates.drop, last.key)
    assert channel.after(minutes=1) == []

    channel.offer(8)
    assert len(channel.after(minutes=1)) == 1


@thorough
def test_a_poll_that_is_decided_gives_way_to_the_date(channel):
    (offered,) = channel.offer(5)
    channel.cast.gm.do(dates.fix, offered.key)

    (said,) = channel.after(minutes=1)

    assert "is fixed" in said


@thorough
def test_a_date_that_changes(channel):
    channel.fix(days=3)
    mended = channel.fix(days=4)
    (said,) = channel.after(minutes=1)
    assert mended in said

    moved = channel.fix(days=9)
    (said,) = channel.after(minutes=1)
    assert f"has a new date: {moved}" in said
    assert channel.after(days=3, hours=1) == []

    channel.plan(planned_for=None)
    (said,) = channel.after(minutes=1)
    assert "is off" in said
    assert channel.after(days=5) == []


@thorough
def test_a_date_that_is_unfixed_sends_everyone_back_to_the_poll(channel):
    first, _second = channel.offer(3, 4)
    channel.after(minutes=1)
    channel.cast.gm.do(dates.fix, first.key)
    channel.after(minutes=1)

    channel.plan(planned_for=None)

    (said,) = channel.after(minutes=1)
    assert "is off, and the poll is open again" in said

    channel.cast.gm.do(dates.fix, first.key)

    (said,) = channel.after(minutes=1)
    assert "is fixed" in said


@thorough
def test_polling_after_a_date_has_passed_calls_nothing_off(channel):
    channel.fix(hours=5)
    channel.after(minutes=1)
    channel.after(days=2)

    channel.offer(3, 4)

    (said,) = channel.after(minutes=1)
    assert "When shall we play" in said
    assert not channel.cast.owner.page("dates").select("#called-off")


@thorough
def test_a_date_that_is_withdrawn_before_it_is_told_is_never_told(channel):
    channel.fix(days=3)
    channel.plan(planned_for=None)

    assert channel.after(minutes=1) == []


@thorough
def test_a_date_at_short_notice_has_no_reminder(channel):
    channel.fix(hours=20)

    assert len(channel.after(minutes=1)) == 1
    assert channel.after(hours=19) == []


@thorough
def test_a_day_without_a_time(channel):
    day = timezone.localdate() + timedelta(days=4)
    channel.plan(planned_for=day)

    (said,) = channel.after(minutes=1)
    assert said.endswith(f" {day.day}, {day.year}")
    assert sum(len(channel.after(hours=12)) for _ in range(10)) == 1


@thorough
def test_no_reminder_follows_an_early_start(channel):
    channel.fix(days=2)
    channel.cast.start()

    assert channel.after(days=1, hours=1) == []
