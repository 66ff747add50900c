"""The intersession and the planner say what will happen, why, and what stands in the way."""

import pytest

from tests.buttons import accepted, offers, reads, tap
from tests.wording import worded

PAGE, CONFIRM = ("intersession", "aya"), ("intersession-confirm", "aya")
PLAN = ("sheet-plan", "aya", "manager")


@pytest.fixture(autouse=True)
def opened(cast):
    cast.start("aya")
    cast.end(xp=50)


def test_an_illegal_line_stands_beside_the_button_and_the_planner_is_not_all_set(cast):
    cast.buy("aya", "grow:office", "grow:office", "grow:blade", "buy:cat")
    assert "All is set" in reads(cast.owner, "#plan-next", PLAN)

    cast.gm.submit("item-edit", "cat", retired="on")

    why = str(worded("retired", item="Cat"))
    assert reads(cast.owner, "#obstacle span", PAGE) == f"Gain Cat: {why} Take it out to finish."
    assert cast.owner.page(*PAGE).select_one("#review")["title"] == why
    assert reads(cast.owner, "#plan-next [role=status]", PLAN) == (
        f"The basket cannot be confirmed: {why} Put that right in the intersession."
    )
    assert why in reads(cast.gm, "#unfinished-aya", ("dashboard",))
    tap(cast.owner, "#take-out-obstacle", PAGE)
    assert offers(cast.owner, "#review", PAGE)
    assert "All is set" in reads(cast.owner, "#plan-next", PLAN)


def test_a_change_of_job_lists_what_it_does_to_each_community(cast):
    cast.buy("aya", "grow:office")
    accepted(cast.gm.press("move-approve", "aya", "busker"))
    told = "Office Level 4 → 1 Street New, at level 3"
    assert reads(cast.owner, "#move-change-busker .shifts", PAGE) == told

    tap(cast.owner, "#choose-busker", PAGE)

    assert reads(cast.owner, ".shifts", CONFIRM) == told
    cast.confirm("aya")
    assert [cast.sheet("aya").traits[key].level for key in ("office", "street")] == [1, 3]


def test_a_transfer_that_takes_a_bonds_last_level_says_so(cast):
    cast.gm.submit("sheet-give", "aya", "community", item="board")
    cast.gm.submit("sheet-mark", "aya", key="board", change="minus")
    cast.gm.submit("sheet-mark", "aya", key="office", change="plus")
    cast.buy("aya", "transfer:board:office")

    assert reads(cast.owner, ".callout", CONFIRM) == "Lost by giving away its last level: Board"


@pytest.mark.parametrize(
    ("edit", "cause"),
    [
        ({"minus": "on"}, "Office has a minus mark."),
        ({"current": 0}, "Office is at 0."),
        ({"current": 0, "minus": "on"}, "Office is at 0, and has a minus mark."),
    ],
)
def test_a_rank_down_gives_its_actual_cause(cast, edit, cause):
    cast.gm.submit("sheet-trait", "aya", "office", **edit)

    assert f"{cause} That forces this move." in reads(cast.owner, "#outlook-job", PAGE)
    assert reads(cast.owner, ".callout", CONFIRM) == f"Rank-down: Clerk → Temp {cause}"
    assert "Office Lost, from level 3" in reads(cast.owner, ".shifts", CONFIRM)


def test_a_rank_down_that_nothing_can_prevent_says_who_can(cast):
    cast.gm.press("sheet-take", "aya", "office")
    cast.gm.submit("item-edit", "office", retired="on")

    outlook = reads(cast.owner, "#outlook-job", PAGE)

    assert "Office has been lost." in outlook
    assert "Only the GM can waive it." in outlook


def test_a_move_keeps_a_retired_community_that_is_held_and_grants_no_new_one(cast):
    cast.buy("aya", "grow:office", "grow:office")
    for community in ("office", "board"):
        cast.gm.submit("item-edit", community, retired="on")

    cast.confirm("aya")

    sheet = cast.sheet("aya")
    assert (sheet.traits["office"].level, "board" in sheet.traits) == (6, False)
    assert sheet.positions["job"].granted == {"office": 4}


def test_a_request_to_move_alerts_the_gm_and_its_answer_stays_in_sight(cast):
    accepted(cast.owner.press("move-ask", "aya", "busker"))
    assert "Aya asks you to approve a move to Busker." in reads(cast.gm, "#asks[data-my-turn]")
    assert "yet to answer about the move to Busker. If you" in reads(cast.owner, "form", CONFIRM)

    tap(cast.gm, "#asks [hx-post*=decline]")
    assert reads(cast.gm, "#asks") == ""
    assert reads(cast.owner, "#requests", PAGE) == "The GM has declined the move to Busker."
    assert "declined the move of Aya to Busker" in reads(cast.owner, ".log")

    cast.gm.press("move-approve", "aya", "busker")
    assert "approved the move to Busker, but it is not chosen" in reads(cast.owner, "form", CONFIRM)
    tap(cast.owner, "#choose-busker", PAGE)
    assert reads(cast.owner, "#requests", PAGE) == ""
