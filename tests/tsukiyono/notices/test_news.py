from datetime import timedelta
from io import BytesIO

import pytest
from django.utils import timezone

from campaigns.commands import rename_campaign, set_deleted
from campaigns.dates import commands as dates
from campaigns.game_sessions.commands import edit_game_session
from campaigns.models import Campaign, GameSession, Tab
from campaigns.rules.outcomes import event
from combat.table.commands import ends
from sheets.intersession import commands as intersessions
from tests.tsukiyono.archive.files import exported
from tsukiyono.exchange.archive.importing import import_campaign
from tsukiyono.notices.models import Notice

thorough = pytest.mark.thorough


def play(channel):
    channel.cast.start()
    channel.cast.end()


def write_up(channel, summary):
    channel.cast.gm.do(edit_game_session, GameSession.objects.get(number=1), summary=summary)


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


def test_a_recap_holds_only_what_a_spectator_reads(channel):
    def find(act, name, tell):
        act.address(Tab.MAIN)
        getattr(act, tell)(event("clue", name=name, text=name))

    channel.cast.start()
    channel.cast.gm.do(find, "a *ticket*", "announce")
    channel.cast.gm.do(find, "the culprit", "record")
    channel.cast.end()
    assert channel.after(minutes=20) == []
    write_up(channel, "｜月《つき》 rose.\n@everyone")

    (recap,) = channel.after(minutes=1)

    assert "\nWith Aya \\/ Ren\n> 月（つき） rose\\.\n> \\@everyone\n**Flags and clues**\n" in recap
    assert r"a \*ticket\*" in recap
    assert "culprit" not in recap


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
@pytest.mark.parametrize("make", [lambda it: it.offer(2), lambda it: it.fix(days=2), play])
def test_a_server_that_was_off_sends_nothing_stale(channel, make):
    make(channel)
    if make is play:
        channel.cast.confirm("aya", "ren")

    assert channel.after(days=15) == []
    assert not Notice.objects.exclude(due_at=None)


@thorough
def test_no_reminder_follows_an_early_start(channel):
    channel.fix(days=2)
    channel.cast.start()

    assert channel.after(days=1, hours=1) == []


@thorough
def test_an_end_that_is_taken_back_has_its_recap_only_after_the_real_one(channel):
    play(channel)
    channel.cast.gm.do(lambda act: ends.take_back_end(act, ends.last_end(act.campaign)))
    assert channel.after(days=4) == []

    channel.cast.end()
    assert len(channel.after(hours=1)) == 1
    write_up(channel, "Late.")
    assert channel.after(hours=1) == []


@thorough
def test_those_who_have_yet_to_finish_are_named_once(channel):
    play(channel)
    channel.after(hours=1)
    channel.cast.confirm("ren")

    assert channel.after(days=2) == []
    (said,) = channel.after(days=1)
    assert said.endswith("intersession:\n- Aya \\(Haru\\)")
    channel.cast.confirm("aya")
    channel.cast.gm.do(intersessions.reopen, channel.cast.character("aya"), "A slip")
    assert channel.after(days=7) == []


@thorough
def test_nobody_is_named_who_has_finished_or_sits_out(channel):
    play(channel)
    channel.after(hours=1)
    channel.cast.confirm("ren")
    ayas = channel.cast.character("aya").intersessions.get()
    channel.cast.gm.do(intersessions.sit_out, ayas, sits_out=True)

    assert channel.after(days=4) == []


@thorough
def test_a_near_date_brings_the_naming_forward(channel):
    play(channel)
    channel.fix(days=2)
    channel.after(hours=1)

    assert ["yet to finish" in each for each in channel.after(days=1)] == [False, True]


@thorough
def test_a_new_webhook_gets_no_backlog_but_what_lies_ahead(unpasted):
    play(unpasted)
    unpasted.cast.confirm("aya", "ren")
    unpasted.fix(days=5)
    unpasted.paste()
    unpasted.plan(title="Again")

    assert unpasted.after(days=3) == []
    (said,) = unpasted.after(days=1)
    assert "is coming up" in said

    assert unpasted.cast.gm.press("discord-send", "recap").status_code == 204
    assert len(unpasted.after(seconds=1)) == 1


@thorough
def test_a_notice_that_is_off_is_not_saved_up(channel):
    channel.cast.gm.submit("discord-choose", date=False)
    channel.fix(days=5)
    assert channel.after(minutes=1) == []

    channel.cast.gm.submit("discord-choose", date="on")
    assert channel.after(minutes=1) == []
    assert len(channel.after(days=4)) == 1


@thorough
def test_an_imported_campaign_sends_nothing(channel):
    channel.fix(days=5)
    gm = channel.cast.gm.member
    import_campaign(gm.user, BytesIO(exported(gm)))

    assert Campaign.objects.count() == 2
    assert len(channel.after(minutes=1)) == 1


@thorough
def test_a_deleted_campaign_sends_nothing(channel):
    channel.fix(days=5)
    channel.cast.gm.do(set_deleted, deleted=True)

    assert channel.after(minutes=1) == []


@thorough
def test_a_notice_is_in_the_campaigns_language_and_links_to_a_public_address(channel, settings):
    Campaign.objects.update(language="ja")
    channel.cast.gm.do(rename_campaign, name="月_夜")
    channel.offer(3)
    settings.PUBLIC_URL = "https://table.invalid"

    (said,) = channel.after(minutes=1)

    assert said.startswith("**月\\_夜**\n")
    assert "日程調整" in said
    assert said.endswith(f"\n<https://table.invalid{channel.cast.gm.url('dates')}>")


@thorough
def test_the_longest_recap_fits(channel):
    play(channel)
    write_up(channel, "*\n𠮷\n" * 2500)

    (said,) = channel.after(hours=1)

    assert 1000 < len(said.encode("utf-16-le")) // 2 <= 2000
