from datetime import timedelta

import pytest
from django.utils import timezone

from campaigns.models import Entry, GameSession
from combat.chat.commands import say
from combat.table.commands import undo
from sheets.characters import standing
from sheets.maps.pace import load_pace
from sheets.models import Character, Intersession, Snapshot
from tests.buttons import accepted, offers, reads, refusal, words
from tests.cast import Browser
from tests.combat.play import LOSE, adjust, check
from tests.random_play.take_backs import rows_of
from tests.tsukiyono.archive.files import exported, imported
from tests.wording import worded
from tsukiyono.hosting.forgetting import forget
from tsukiyono.hosting.purging import purge


@pytest.fixture
def worn(cast):
    """Aya has lost her blade, spent her doctor, and has both marks on the office."""
    cast.start_middle()
    adjust(cast, "aya", destroyed=["blade"])
    accepted(cast.gm.submit("sheet-trait", "aya", "doctor", current=0))
    accepted(cast.gm.submit("sheet-trait", "aya", "office", plus="on", minus="on"))
    return cast


def is_offered(cast):
    (answer,) = {offers(cast.gm, "#take-back-end", [page]) for page in ("table", "dashboard")}
    return answer


def take_back(cast):
    assert is_offered(cast)
    accepted(cast.gm.submit("end-take-back"))
    assert not is_offered(cast)


def why_not_taken_back(cast):
    assert not is_offered(cast)
    return refusal(cast.gm.press("end-take-back"))


def test_the_table_the_sheets_and_the_xp_are_as_before_and_it_can_be_ended_afresh(worn):
    before, sheet, steps = rows_of(worn.campaign), worn.sheet("aya"), undo.steps(worn.campaign)
    assert "cannot be undone" not in worn.gm.page("end").get_text()
    worn.end(xp=150, months=2)
    worn.buy("aya", "grow:blade")
    worn.other.press("move-ask", "ren", "busker")
    worn.owner.do(say, "That much?")
    forget()
    assert not offers(worn.owner, "#take-back-end")
    dialog = worn.gm.page("end-take-back")
    assert "The 150 XP is taken back from Aya, Ren." in words(dialog, "#what-goes")
    assert "Months that no longer pass: 2." in words(dialog, "#what-goes")
    assert "of Aya, Ren are discarded" in words(dialog, "#what-is-lost")

    take_back(worn)

    assert (rows_of(worn.campaign), worn.sheet("aya")) == (before, sheet)
    assert undo.reach(worn.campaign).steps == steps
    assert not Snapshot.objects.exists()
    assert "Game session 1 is over" in reads(worn.owner, "#log .undone")
    assert "took back the end of game session 1" in reads(worn.owner, "#log .line:not(.undone)")
    assert [line.amount for line in worn.character("aya").ledger.all()] == [20, 150, -150]
    started = Entry.objects.exclude(game_session=None).first()
    assert not Entry.objects.filter(number__gt=started.number, game_session=None).exists()

    worn.end(xp=15, months=1)
    assert (worn.sheet("aya").xp, worn.sheet("aya").traits["doctor"].current) == (35, 1)
    assert (Snapshot.objects.count(), load_pace(worn.campaign).xp) == (2, 15)
    assert standing.xp_behind(worn.character("mio")) == 35
    take_back(worn)
    assert rows_of(worn.campaign) == before


def test_a_confirm_closes_the_way_back_and_reopening_it_opens_it_again(worn):
    assert why_not_taken_back(worn) == worded("game_session_running")
    sheet = worn.sheet("ren")
    worn.end(xp=10)
    form = worn.gm.form("end-take-back")
    worn.buy("ren", "grow:deck")
    worn.confirm("ren")

    assert why_not_taken_back(worn) == worded("confirmed_since", names=["Ren"])
    response = worn.gm.press("end-take-back", **form)
    assert refusal(response) == worded("confirmed_since", names=["Ren"])

    accepted(worn.gm.submit("intersession-reopen", "ren", reason="Wrong XP"))
    take_back(worn)
    assert worn.sheet("ren") == sheet


def test_a_basket_that_the_gm_was_not_warned_of_is_not_discarded(worn):
    worn.end(xp=10)
    form = worn.gm.form("end-take-back")
    worn.buy("aya", "grow:blade")

    again = worn.gm.press("end-take-back", **form)

    assert (again.status_code, worn.sheet("aya").in_intersession) == (200, True)
    assert b"changed since you opened" in again.content


def test_an_absentee_keeps_its_intersession_and_basket_and_loses_only_the_months(cast):
    cast.start("aya", "ren")
    cast.gm.submit("sheet-trait", "ren", "cat", current=0)
    cast.end(xp=10)
    cast.confirm("aya")
    cast.buy("ren", "grow:deck")
    accepted(cast.gm.press("sit-out", "ren"))
    cast.start("aya")
    before = rows_of(cast.campaign)
    cast.end(xp=5, months=1)
    assert cast.sheet("ren").traits["cat"].current == 1
    assert not cast.gm.page("end-take-back").select("#what-is-lost")

    take_back(cast)

    assert rows_of(cast.campaign) == before
    assert [each.game_session.number for each in cast.character("aya").snapshots.all()[:1]] == [1]


def test_what_was_edited_awarded_or_planned_since_stays(worn):
    worn.end(xp=10, months=1)
    accepted(worn.gm.submit("sheet-trait", "aya", "doctor", current=2))
    accepted(worn.gm.submit("award-xp", characters="aya", amount=3))
    accepted(worn.gm.submit("game-session-plan", planned_for="2097-01-31"))
    worn.gm.do(standing.retire, worn.character("ren"))
    assert "left that way: Aya: Doctor." in reads(worn.gm, "#what-stays", ["end-take-back"])

    take_back(worn)

    aya = worn.sheet("aya")
    assert (aya.xp, aya.traits["doctor"].current, aya.traits["blade"].destroyed) == (23, 2, True)
    assert not worn.table.figures["ren"].active
    assert [each.started_at is None for each in GameSession.objects.all()] == [False, True]
    assert all(each.events[0]["code"] != "end_taken_back" for each in undo.steps(worn.campaign))


def test_it_says_who_lacks_the_xp_or_has_been_deleted(worn):
    worn.end(xp=10)
    accepted(worn.gm.submit("award-xp", characters="aya", amount=-25))
    assert why_not_taken_back(worn) == worded("xp_below_zero", who="Aya", xp=5)
    accepted(worn.gm.submit("award-xp", characters="aya", amount=5))
    worn.gm.do(standing.delete, worn.character("ren"))
    assert why_not_taken_back(worn) == worded("player_deleted_since", who="Ren")

    Character.objects.filter(key="ren").update(deleted_at=timezone.now() - timedelta(days=31))
    purge()
    forget()

    take_back(worn)
    assert (worn.sheet("aya").xp, "ren" in worn.table.figures) == (0, False)


def test_only_the_latest_game_session_goes_on_again(cast):
    assert why_not_taken_back(cast) == worded("none_has_ended")
    cast.start("aya")
    cast.end(xp=10)
    form = cast.gm.form("end-take-back")
    accepted(cast.gm.press("sit-out", "aya"))
    cast.start("ren")
    assert why_not_taken_back(cast) == worded("game_session_running")
    cast.end()
    forget()

    assert cast.gm.press("end-take-back", **form).status_code == 200
    take_back(cast)

    assert GameSession.running(cast.campaign).number == 2
    assert (cast.sheet("aya").xp, Intersession.objects.get().sits_out) == (30, True)


def test_it_can_be_taken_back_after_moving_house_and_move_house_afterwards(worn):
    check(worn, "ren", "skirmish", worn.npc("Thug"), LOSE)
    accepted(worn.gm.press("cancel", worn.scene))
    before = worn.sheet("aya")
    worn.end(xp=10, months=1)

    def moved(gm):
        return Browser(imported(exported(gm.member)))

    accepted((gm := moved(worn.gm)).submit("end-take-back"))

    worn.gm = moved(gm)
    worn.campaign = worn.gm.member.campaign
    assert worn.sheet("aya") == before
    assert undo.can_undo(worn.campaign)
