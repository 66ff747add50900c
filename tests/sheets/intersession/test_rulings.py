"""The GM's rulings on a move."""

from sheets.models import BasketLine
from tests.cast import problem
from tests.sheets.intersession.steps import ledger
from tests.wording import worded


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


def test_a_move_that_is_approved_under_an_open_confirm_is_not_passed_over(cast):
    cast.start("aya")
    cast.end()
    cast.owner.press("move-ask", "aya", "busker")
    confirm = cast.owner.form("intersession-confirm", "aya")
    cast.gm.press("move-approve", "aya", "busker")

    assert cast.owner.press("intersession-confirm", "aya", **confirm).status_code == 200

    assert cast.sheet("aya").in_intersession
