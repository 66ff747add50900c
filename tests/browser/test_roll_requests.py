import re

import pytest
from playwright.sync_api import expect

from tests.browser.axe import findings_on
from tests.browser.people import BOX, PHONE
from tests.servers import demo_in

pytestmark = pytest.mark.thorough

SHORT_PHONE = {**PHONE, "viewport": {"width": 360, "height": 600}}
ROLL = "#dialog footer .primary"


def test_a_request_from_the_ask_to_the_review_of_bonds(person, demo_data, tmp_path):
    with demo_in("middle", demo_data, tmp_path) as server:
        gm, mio = person(), person(device=SHORT_PHONE)
        gm.sign_in(server.links[0])
        mio.sign_in(server.links[2])

        a_prompt_leaves_a_half_typed_line_and_the_screen_whole(gm, mio)
        the_roll_takes_two_taps_and_shows_its_stakes(gm, mio)
        a_prompt_is_clear_of_a_handout_and_closes_with_its_request(gm, mio)
        the_review_follows_a_mark_and_keeps_the_xp(gm, mio)
        for each in (gm, mio):
            each.context.close()


def a_prompt_leaves_a_half_typed_line_and_the_screen_whole(gm, mio):
    mio(BOX).fill("Half a li")
    for count, sort in enumerate(("job", "home"), start=1):
        gm.open("#ask-for-roll")
        gm.submit(sort=sort, reason="Ask around")
        expect(mio(".strip[data-my-turn]")).to_have_count(count)

    expect(mio(BOX)).to_be_focused()
    expect(mio(BOX)).to_have_value("Half a li")
    expect(mio(BOX)).to_be_in_viewport(ratio=1)
    expect(mio.page).to_have_title(re.compile("^●"))
    assert findings_on(mio.page) == []
    mio.panel("roster")


def the_roll_takes_two_taps_and_shows_its_stakes(gm, mio):
    mio.open(".strip .primary")
    expect(mio(ROLL)).to_be_in_viewport(ratio=1)
    expect(mio("#brief")).to_be_in_viewport(ratio=1)
    expect(mio("#dialog")).to_have_class(re.compile("has-more"))
    mio.tap(ROLL)
    expect(gm(".strip .answer:is(.success, .failure)")).to_have_count(1)

    mio.close_panel()
    expect(mio(".strip[data-my-turn]")).to_have_count(1)
    mio.open(".strip .primary")
    mio("#pass-roll").dispatch_event("click", {"detail": 2})  # The rest of a double tap.
    expect(mio(".stakes dd").last).to_have_text("No mark without a raise")
    mio.fill(bets=1, raises=1)
    expect(mio(".stakes dd").last).to_contain_text("A minus on")
    assert findings_on(mio.page) == []
    mio.tap("#pass-roll")
    expect(mio("#dialog")).to_be_hidden()
    expect(gm(".strip .answer.passed")).to_have_count(1)


def a_prompt_is_clear_of_a_handout_and_closes_with_its_request(gm, mio):
    expect(mio("#notices > *")).to_have_count(0)  # Her own answers were no news.
    mio.panel("handouts")
    mio(".handouts [data-handout]").first.click()
    expect(mio("#reader")).to_be_visible()
    gm.open("#ask-for-roll")
    gm.submit(sort="connection", reason="Plead")
    prompt = mio(".strip.mine")
    expect(prompt).to_be_visible()
    reader = mio("#reader").bounding_box()
    assert reader["y"] + reader["height"] <= prompt.bounding_box()["y"]
    mio.shoot("prompt-and-handout")
    mio.open(".strip .primary")
    expect(mio("#dialog label:has([name=trait]:checked)")).to_contain_text("★")
    expect(mio("#dialog label:has([name=trait])").first).not_to_contain_text("★")

    gm.tap(".strip:has-text('Plead') [id^=close-]")

    expect(mio("#dialog")).to_be_hidden()
    expect(mio("#notices")).to_have_text("That roll is no longer asked for.")


def the_review_follows_a_mark_and_keeps_the_xp(gm, mio):
    gm.open("[hx-get$='/end/']", menu="#table-menu")
    gm.fill(xp=22)
    unmarked = gm("#review-mio li:has(.job):not(:has([aria-pressed=true]))").first
    cause = f"{unmarked.locator('b').inner_text()} has a minus mark."
    unmarked.locator(".minus").click()
    expect(gm("#review-mio .coming .bad")).to_contain_text(cause)
    expect(gm("#dialog [name=xp]")).to_have_value("22")
    assert findings_on(gm.page) == []

    gm.submit()

    expect(mio("#log")).to_contain_text("+22 XP")
    expect(mio(".strip")).to_have_count(0)
    gm.until(lambda: "bonds" not in gm.sent("watch")[-1])
