"""The planner on a sheet's map, and its one tap."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from sheets.maps.pace import Pace, load_pace
from sheets.models import Condition, Item
from sheets.xp.ledger import award_xp
from tests.buttons import Button
from tests.cast import problem
from tests.wording import worded


def shown(browser, target, selector="#plan"):
    return " ".join(browser.page("sheet-plan", "aya", target).select_one(selector).text.split())


def tap(browser, target):
    button = browser.page("sheet-plan", "aya", target).select_one("#plan-add")
    return Button.of(browser, button).press()


def basket(cast):
    intersession = cast.character("aya").intersessions.get(is_open=True)
    return [
        f"{line.verb} {line.item.key}" for line in intersession.basket.all()
    ], intersession.chosen


def play(cast, xp):
    cast.start()
    cast.end(xp=xp)


def test_a_node_leads_to_its_plan_which_is_drawn_on_the_map(cast):
    link = cast.spectator.page("sheet-map", "aya").select_one("#node-manager a")["href"]
    page = cast.spectator.page("sheet-plan", "aya", "manager")

    assert link == cast.gm.url("sheet-plan", "aya", "manager") + "#plan"
    assert [arrow["class"] for arrow in page.select(".arrow.planned")] == [
        ["arrow", "up", "planned"]
    ]
    assert "Rank-up Manager" in shown(cast.spectator, "manager")
    assert "Grow Office ×2 20 XP" in shown(cast.spectator, "manager")


@pytest.mark.parametrize(
    ("target", "words"),
    [
        ("manager", "No intersession is open."),
        ("clerk", "Aya is here already."),
        ("busker", "The GM has to approve this move."),
        ("sofa", "let Family take a minus mark"),
    ],
)
def test_the_plan_says_what_it_needs(cast, target, words):
    assert words in shown(cast.owner, target)


def test_a_target_out_of_reach_or_a_sheet_with_no_job_says_so(cast):
    cast.gm.submit("sheet-outline", "aya", "job", outline="busker")

    assert worded("plan_no_way", name="Clerk").is_in(shown(cast.owner, "clerk"))
    text = cast.gm.page("sheet-plan", "mio", "clerk").text
    assert worded("plan_no_outline", who="Mio").is_in(text)


def test_one_tap_completes_the_basket_and_a_second_does_nothing(cast):
    play(cast, 0)
    cast.buy("aya", "grow:office")

    assert tap(cast.owner, "manager").status_code == 204
    response = cast.owner.press("basket-towards", "aya", "manager", version=1)
    assert problem(response) == worded("basket_changed")
    response = cast.owner.press("basket-towards", "aya", "manager", version=3)
    assert problem(response) == worded("plan_nothing_to_add")
    assert basket(cast) == (["grow office"] * 2, [])
    assert "All is set" in shown(cast.owner, "manager")
    cast.confirm("aya")
    assert cast.character("aya").job.key == "manager"


def test_only_the_affordable_part_goes_in(cast):
    play(cast, 0)
    cast.buy("aya", "grow:blade")

    tap(cast.gm, "manager")

    assert basket(cast) == (["grow blade", "grow office"], [])
    assert shown(cast.owner, "manager", "#plan-time") == "about 1"
    assert "Keep the XP" in shown(cast.owner, "manager")


def test_a_change_is_chosen_once_approved_and_dropped_for_another_plan(cast):
    play(cast, 0)
    page = cast.owner.page("sheet-plan", "aya", "busker")
    assert not page.select("#plan-add")
    cast.owner.post(page.select_one("#plan-ask")["hx-post"])
    assert "Waiting for the GM" in shown(cast.owner, "busker")
    cast.gm.post(cast.gm.page("sheet-plan", "aya", "busker").select_one("#plan-approve")["hx-post"])

    tap(cast.owner, "busker")
    assert basket(cast) == ([], ["busker"])

    assert "Drop the change to Busker." in shown(cast.owner, "manager")
    tap(cast.owner, "manager")
    assert basket(cast) == (["grow office"] * 2, [])


def test_others_neither_see_the_basket_nor_fill_it(cast):
    response = cast.owner.press("basket-towards", "aya", "manager", version=0)
    assert problem(response) == worded("no_intersession")
    play(cast, 0)
    before = shown(cast.other, "manager")
    cast.buy("aya", "grow:office")

    for browser in (cast.other, cast.spectator):
        assert shown(browser, "manager") == before
        assert browser.press("basket-towards", "aya", "manager", version=1).status_code == 403


def test_the_pace_is_the_mean_award_of_the_ended_game_sessions(cast):
    aya = cast.character("aya")
    cast.gm.do(award_xp, [aya], 99, "before any play")
    assert load_pace(cast.campaign) == Pace(15, measured=False)

    play(cast, 0)
    assert load_pace(cast.campaign) == Pace(15, measured=False)
    cast.gm.do(award_xp, [aya], 12, "late")
    cast.gm.do(award_xp, [aya], -2, "too much")
    cast.confirm("aya", "ren")
    with CaptureQueriesContext(connection) as early:
        shown(cast.gm, "manager")
    queries = len(early)
    play(cast, 30)
    cast.confirm("aya", "ren")
    with CaptureQueriesContext(connection) as late:
        assert "at 20 XP each" in shown(cast.gm, "manager")
    assert len(late) == queries

    cast.start()
    cast.gm.do(award_xp, [aya], 99, "not ended")
    assert load_pace(cast.campaign) == Pace(20, measured=True)


def test_one_tap_adds_a_purchase_and_the_change_that_needs_it(cast):
    Condition.objects.filter(item=None).update(item=Item.objects.get(key="charm"))
    play(cast, xp=10)

    assert tap(cast.owner, "busker").status_code == 204

    assert basket(cast) == (["buy charm"], ["busker"])
