"""What is told after a game session, and what holds for every kind of notice."""

from io import BytesIO

import pytest

from campaigns.commands import rename_campaign, set_deleted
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
@pytest.mark.parametrize("make", [lambda it: it.offer(2), lambda it: it.fix(days=2), play])
def test_a_server_that_was_off_sends_nothing_stale(channel, make):
    make(channel)
    if make is play:
        channel.cast.confirm("aya", "ren")

    assert channel.after(days=15) == []
    assert not Notice.objects.exclude(due_at=None)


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
