"""Reopening an intersession is offered exactly when it would work, and drops nothing unsaid."""

import pytest

from sheets.catalogue import commands as catalogue
from sheets.characters import standing
from sheets.models import Outline, Route
from sheets.outlines import commands as outlines
from tests.buttons import accepted, offers, reads, refusal, tap
from tests.cast import problem
from tests.sheets.intersession.steps import ledger
from tests.wording import worded
from tsukiyono.hosting.forgetting import forget

SHEET = ("sheet", "aya")


@pytest.fixture
def ended(cast):
    cast.start("aya")
    cast.end(xp=30)
    return cast


def reopen(cast):
    assert offers(cast.gm, "#reopen", SHEET)
    accepted(cast.gm.submit("intersession-reopen", "aya", reason="A slip"))


def why_not_reopened(cast):
    assert not offers(cast.gm, "#reopen", SHEET)
    return refusal(cast.gm.submit("intersession-reopen", "aya", reason="A slip"))


def choose(cast, outline):
    tap(cast.gm, f"[hx-post*='/job/{outline}/']", ("intersession", "aya"))


def become_a_busker(cast):
    accepted(cast.gm.press("move-approve", "aya", "busker"))
    choose(cast, "busker")


def test_it_is_not_offered_once_seated_again_even_if_that_opened_no_intersession(ended):
    ended.confirm("aya")
    ended.start("aya")
    assert why_not_reopened(ended) == worded("seated_in_intersession")

    ended.gm.do(standing.retire, ended.character("aya"))
    ended.end()
    assert why_not_reopened(ended) == worded("standing_moved_on", standing="retired")
    ended.gm.do(standing.bring_back, ended.character("aya"))

    assert why_not_reopened(ended) == worded("nothing_to_reopen")


@pytest.mark.parametrize("forgotten", [False, True])
def test_the_outline_that_was_left_and_then_deleted_is_named(ended, forgotten):
    accepted(ended.gm.submit("sheet-outline", "ren", "job", outline="busker"))
    become_a_busker(ended)
    ended.confirm("aya")
    clerk = Outline.objects.get(key="clerk")
    for route in Route.objects.filter(target=clerk):
        ended.gm.do(outlines.remove_part, route)
    ended.gm.do(catalogue.delete_entry, clerk)
    if forgotten:
        ended.start("ren")
        forget()

    assert why_not_reopened(ended) == worded("gone_since", what="Clerk")
    assert worded("gone_since", what="Clerk").is_in(reads(ended.gm, "#cannot-reopen", SHEET))
    assert not reads(ended.owner, "#cannot-reopen", SHEET)


def test_a_job_that_was_set_by_hand_since_is_named(ended):
    become_a_busker(ended)
    ended.confirm("aya")
    accepted(ended.gm.submit("sheet-outline", "aya", "job", outline="manager"))

    assert why_not_reopened(ended) == worded("changed_since", what="Aya", column="Manager")


def test_a_trait_that_was_taken_away_since_is_named(ended):
    accepted(ended.gm.submit("sheet-trait", "aya", "doctor", current=1))
    ended.buy("aya", "recover:doctor")
    ended.confirm("aya")
    accepted(ended.gm.press("sheet-take", "aya", "doctor"))

    assert why_not_reopened(ended) == worded("gone_since", what="Aya: Doctor")


def test_a_power_that_was_given_since_keeps_its_box(ended):
    ended.buy("aya", "buy_box:locket")
    ended.confirm("aya")
    accepted(ended.gm.submit("sheet-give", "aya", "element", item="foresight"))

    assert why_not_reopened(ended) == worded("box_in_use_since", item="Foresight")

    accepted(ended.gm.press("sheet-take", "aya", "foresight"))
    reopen(ended)


def test_what_the_gm_has_already_put_back_by_hand_is_not_in_the_way(ended):
    before = ended.sheet("aya")
    ended.buy("aya", "grow:blade", "buy:cat")
    ended.confirm("aya")
    accepted(ended.gm.submit("sheet-trait", "aya", "blade", level=2, current=2))
    accepted(ended.gm.press("sheet-take", "aya", "cat"))

    reopen(ended)

    assert ended.sheet("aya") == before


def test_a_later_intersession_brings_its_chosen_change_and_its_approval_along(ended):
    ended.owner.press("move-ask", "aya", "busker")
    ended.confirm("aya")
    accepted(ended.gm.submit("open-intersessions", characters="aya"))
    become_a_busker(ended)
    accepted(ended.gm.press("sit-out", "aya"))

    reopen(ended)

    intersession = ended.character("aya").intersessions.get()
    assert (intersession.chosen, intersession.sits_out) == (["busker"], True)
    assert [each.verdict for each in intersession.rulings.all()] == ["approved"]
    ended.confirm("aya")
    assert ended.character("aya").job.key == "busker"


def test_a_later_change_that_led_on_from_the_one_taken_back_is_said_to_go(ended):
    busker, temp = (Outline.objects.get(key=key) for key in ("busker", "temp"))
    ended.gm.do(outlines.add_route, busker, outlines.Direction.CHANGE, temp, [])
    become_a_busker(ended)
    ended.confirm("aya")
    accepted(ended.gm.submit("open-intersessions", characters="aya"))
    choose(ended, "temp")

    assert "change to Temp" in reads(ended.gm, "#lost-choices", ("intersession-reopen", "aya"))
    reopen(ended)
    assert ended.character("aya").intersessions.get().chosen == ["busker"]


def test_a_second_gm_s_stale_dialog_does_not_reach_the_confirm_before(ended):
    ended.confirm("aya")
    accepted(ended.gm.submit("open-intersessions", characters="aya"))
    ended.confirm("aya")
    stale = ended.gm.form("intersession-reopen", "aya") | {"reason": "A slip"}
    reopen(ended)

    response = ended.gm.press("intersession-reopen", "aya", **stale)
    assert refusal(response) == worded("reopened_since")
    assert ended.character("aya").intersessions.count() == 2


def test_a_stale_dialog_does_not_reach_a_later_confirm(ended):
    ended.confirm("aya")
    stale = ended.gm.form("intersession-reopen", "aya") | {"reason": "A slip"}
    accepted(ended.gm.submit("open-intersessions", characters="aya"))
    ended.confirm("aya")

    response = ended.gm.press("intersession-reopen", "aya", **stale)
    assert refusal(response) == worded("another_confirmed", who="Aya")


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
