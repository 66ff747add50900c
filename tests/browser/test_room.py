"""On a small screen, what a player needs next is neither cramped nor covered."""

import pytest
from playwright.sync_api import expect

from tests.browser.axe import findings_on
from tests.browser.people import BOX, PHONE
from tests.browser.screen import resize
from tests.faults.play import handout_keys, start_the_middle
from tests.faults.remote import Remote, accepted

pytestmark = pytest.mark.thorough

SHORT_PHONE, ON_ITS_SIDE, KEYBOARD_UP, LAPTOP = (360, 640), (740, 360), (360, 400), (1280, 640)
# Whether a finger would land on it, at the middle of its top edge and of its foot.
IS_UNCOVERED = """it => {
    const { x, width, top, bottom } = it.getBoundingClientRect();
    const isHit = (y) => it.contains(document.elementFromPoint(x + width / 2, y));
    return isHit(top + 3) && isHit(bottom - 3);
}"""


def test_a_phone_from_the_lobby_to_its_turn(person, demo_server):
    gm, phone = Remote(demo_server, demo_server.links[0]), person(device=PHONE)
    phone.sign_in(demo_server.links[1])

    the_lobby_has_the_room_until_the_chat_is_given_it(phone)
    the_short_chat_grows_for_a_refusal_and_for_an_unsent_line(phone)
    start_the_middle(gm, "chizuru")
    expect(phone("[data-my-turn]")).to_be_visible()
    expect(phone(".more-chat")).to_be_hidden()
    a_long_handout_leaves_the_actions_and_the_box_in_reach(gm, phone)
    the_short_chat_grows_for_a_refusal_and_for_an_unsent_line(phone)
    a_panel_says_that_it_covers_a_turn(gm, phone)
    phone.context.close()


def height(person, selector):
    return person(selector).bounding_box()["height"]


def expect_in_reach(person, *selectors):
    person.until(lambda: all(person(each).first.evaluate(IS_UNCOVERED) for each in selectors))


def the_lobby_has_the_room_until_the_chat_is_given_it(phone):
    resize(phone, *ON_ITS_SIDE)
    assert height(phone, ".lobby") > 220
    resize(phone, *SHORT_PHONE)
    assert height(phone, ".lobby") > 350
    phone.say("Is it tonight?")
    expect(phone("#log-main .e-said").last).to_be_in_viewport(ratio=1)
    phone("#alerts > summary").tap()
    expect(phone("#alerts > div")).to_be_in_viewport(ratio=1)

    phone(".more-chat[aria-expanded=false]").tap()
    assert height(phone, "#scroll-main") > 200
    assert findings_on(phone.page) == []
    phone(".more-chat[aria-expanded=true]").tap()
    assert height(phone, ".lobby") > 350


def the_short_chat_grows_for_a_refusal_and_for_an_unsent_line(phone):
    phone.say("2D6+")
    expect(phone("#refused-line")).to_be_in_viewport(ratio=1)
    expect(phone(BOX)).to_be_in_viewport(ratio=1)
    phone.shoot("short-chat-refused")

    phone.context.set_offline(True)
    phone.say("I may be a little late, since the last tram has not come and it is raining.")
    expect(phone("#outbox [data-state=stalled]")).to_be_visible()
    for each in ("#outbox .text", "#outbox [data-action=discard]", BOX):
        expect(phone(each)).to_be_in_viewport(ratio=1)
    phone.shoot("short-chat-unsent")
    phone.context.set_offline(False)
    expect(phone("#outbox li")).to_have_count(0)
    phone.wait_until_live()
    phone.forgive("422", "WebSocket", "net::ERR_")


def a_long_handout_leaves_the_actions_and_the_box_in_reach(gm, phone):
    letter = handout_keys(gm)[0]
    accepted(gm.submit("handout-edit", letter, text="Do you remember the tree? " * 60))
    accepted(gm.press("handout-show", letter))
    expect(phone("#reader")).to_be_visible()

    for size in (LAPTOP, ON_ITS_SIDE, KEYBOARD_UP, SHORT_PHONE):
        resize(phone, *size)
        expect_in_reach(phone, "#waiting", "[id^=do-chizuru]", BOX, "#reader [data-dismiss]")
        assert height(phone, "#reader") > 200, size
    assert height(phone, "#reader") > 330


def a_panel_says_that_it_covers_a_turn(gm, phone):
    phone.panel("handouts")
    expect_in_reach(phone, "#waiting", "#close-panel", "#reader [data-dismiss]")
    assert findings_on(phone.page) == []

    accepted(gm.submit("figure-edit", "chizuru", ap=1))

    expect(phone("#waiting")).to_be_hidden()
