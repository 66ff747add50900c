import pytest

from sheets.models import BasketLine
from tests.cast import problem
from tests.wording import worded


@pytest.fixture
def falling(cast):
    """Aya's intersession is open with 30 XP, and a minus on the office threatens her job."""
    cast.start("aya")
    cast.gm.submit("sheet-mark", "aya", key="office", change="minus")
    cast.end(xp=10)
    return cast


def ledger(cast):
    return [(line.code, line.amount, line.reason) for line in cast.character("aya").ledger.all()][
        2:
    ]


def test_a_waived_move_does_not_happen_and_the_ledger_says_why(falling):
    falling.gm.submit("move-waive", "aya", "temp", reason="She saved the boss")
    falling.confirm("aya")

    assert falling.character("aya").job.key == "clerk"
    assert ledger(falling) == [("move_waived", 0, "She saved the boss")]


def test_a_waiver_needs_a_reason_and_a_forced_move(falling):
    assert falling.gm.submit("move-waive", "aya", "temp").status_code == 200
    response = falling.gm.submit("move-waive", "aya", "manager", reason="No")
    assert problem(response) == worded("not_forced")
    assert ledger(falling) == []


def test_only_the_gm_ends_a_waiver(falling):
    falling.gm.submit("move-waive", "aya", "temp", reason="Mercy")
    assert problem(falling.owner.press("move-ask", "aya", "temp")) == worded("already_ruled")

    falling.gm.press("move-decline", "aya", "temp")
    falling.confirm("aya")

    assert falling.character("aya").job.key == "temp"
    assert [code for code, *_ in ledger(falling)] == ["move_waived", "waiver_withdrawn"]


def test_reopening_restores_the_sheet_and_the_basket_and_refunds_in_a_line_of_its_own(falling):
    before = falling.sheet("aya")
    falling.buy("aya", "grow:blade", "buy:cat", "buy_box:locket")
    falling.confirm("aya")

    falling.gm.submit("intersession-reopen", "aya", reason="A misclick")

    assert falling.sheet("aya") == before
    assert [amount for _, amount, _ in ledger(falling)] == [-10, -8, -10, 28]
    assert ledger(falling)[-1] == ("xp_refund", 28, "A misclick")
    assert len(falling.owner.page("intersession", "aya").select("#basket-lines li")) == 3


def test_reopening_keeps_later_awards_and_edits_to_other_values(falling):
    falling.buy("aya", "grow:blade")
    falling.confirm("aya")
    falling.gm.submit("award-xp", amount=5, characters="aya")
    falling.gm.submit("sheet-damage", "aya", damage=3)

    falling.gm.submit("intersession-reopen", "aya", reason="Again")

    sheet = falling.sheet("aya")
    assert (sheet.xp, sheet.life, sheet.traits["blade"].level) == (35, 17, 2)


def test_reopening_names_a_value_that_has_changed_since(falling):
    falling.buy("aya", "grow:blade")
    falling.confirm("aya")
    falling.gm.submit("sheet-trait", "aya", "blade", level=5)
    before = falling.sheet("aya")

    response = falling.gm.submit("intersession-reopen", "aya", reason="Again")

    assert problem(response) == worded("changed_since", what="Aya: Blade", column="Level")
    assert falling.sheet("aya") == before


def test_reopening_is_over_once_the_character_plays_again(falling):
    falling.confirm("aya")
    falling.start("aya")
    response = falling.gm.submit("intersession-reopen", "aya", reason="Late")
    assert problem(response) == worded("seated_in_intersession")
    falling.end()
    response = falling.gm.submit("intersession-reopen", "aya", reason="Late")
    assert problem(response) == worded("nothing_to_reopen")


def test_an_absentee_can_still_be_reopened_and_a_newer_intersession_joins_it(falling):
    falling.buy("aya", "grow:blade")
    falling.confirm("aya")
    falling.start("ren")
    falling.end()
    falling.gm.submit("open-intersessions", characters="aya")
    falling.buy("aya", "grow:deck")

    falling.gm.submit("intersession-reopen", "aya", reason="Both at once")

    intersession = falling.character("aya").intersessions.get()
    assert [line.item.key for line in intersession.basket.all()] == ["blade", "deck"]
    assert falling.sheet("aya").xp == 30


def test_a_chosen_change_lapses_quietly_with_the_outline_that_it_left(falling):
    falling.buy("aya", "clear_minus:office")
    falling.gm.press("move-approve", "aya", "busker")
    assert (
        falling.owner.press("basket-change", "aya", "job", "busker", version=1).status_code == 204
    )
    falling.gm.submit("sheet-outline", "aya", "job", outline="")
    falling.owner.press("basket-take-out", "aya", BasketLine.objects.get().key, version=2)

    falling.confirm("aya")

    assert falling.character("aya").job is None


def test_a_second_tap_on_sit_out_says_so(falling):
    falling.gm.press("sit-out", "aya")

    assert problem(falling.gm.press("sit-out", "aya")) == worded("already_done")


def test_reopening_names_a_lost_community_that_has_been_given_back(falling):
    falling.confirm("aya")
    assert "office" not in falling.sheet("aya").traits
    falling.gm.submit("sheet-give", "aya", "community", item="office")
    given = falling.sheet("aya")

    refused = falling.gm.submit("intersession-reopen", "aya", reason="A slip")

    assert problem(refused) == worded("clashes_since", what="Aya: Office")
    assert falling.sheet("aya") == given
    falling.gm.press("sheet-take", "aya", "office")
    assert falling.gm.submit("intersession-reopen", "aya", reason="A slip").status_code == 204
    assert falling.sheet("aya").traits["office"].level == 3


def test_a_move_that_is_approved_under_an_open_confirm_is_not_passed_over(cast):
    cast.start("aya")
    cast.end()
    cast.owner.press("move-ask", "aya", "busker")
    confirm = cast.owner.form("intersession-confirm", "aya")
    cast.gm.press("move-approve", "aya", "busker")

    assert cast.owner.press("intersession-confirm", "aya", **confirm).status_code == 200

    assert cast.sheet("aya").in_intersession
