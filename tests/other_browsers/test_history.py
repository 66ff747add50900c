"""Each engine has its own ways of bringing back a page, and what was typed in it."""

import pytest
from selenium.webdriver import Keys

from tests.browser.people import BOX
from tests.faults.remote import Remote
from tests.other_browsers.browsers import firefox, webkit
from tests.other_browsers.player import Player

pytestmark = [
    pytest.mark.thorough,
    pytest.mark.filterwarnings("ignore:setting remote_server_addr"),  # Selenium warns itself.
]

PROFILE = "main [name=profile]"


class Writer(Player):
    def finds(self, selector, value):
        self.until(lambda _: self.value_of(selector) == value, f"No {value!r} in {selector}")

    def value_of(self, selector):
        return self.browser.execute_script("return arguments[0].value", self.sees(selector))

    def goes(self, steps):
        self.browser.execute_script("history.go(arguments[0])", steps)

    def picks(self, selector):
        """For a radio button, which is there but transparent."""
        self.browser.execute_script("return document.querySelector(arguments[0])", selector).click()


@pytest.mark.parametrize("launch", [firefox, webkit])
def test_back_reload_and_signing_out(launch, demo_server, tmp_path_factory):
    gm = Remote(demo_server, demo_server.links[0])
    with launch(tmp_path_factory.mktemp("profile")) as browser:
        writer = Writer(browser)
        browser.get(demo_server.links[1])
        writer.taps("main button.primary")
        writer.sees("body[data-live]")
        a_whisper_is_still_one(writer, gm)
        a_form_is_full_until_it_is_saved(writer, gm)
        nothing_is_left_for_the_next_person(writer, gm)


def a_whisper_is_still_one(writer, gm):
    writer.picks("[name=tab][value=chatter]")
    writer.taps("[data-shows=to]")
    writer.sees("[data-sets=to]", "Player 2").click()
    writer.types(BOX, "内緒の話")
    writer.taps("nav a[href$='/members/']")
    writer.sees("[data-region=members]")
    for step in (-1, 0):
        writer.goes(step)
        writer.finds(BOX, "内緒の話")
        writer.sees("body[data-live]")
        writer.sees("[data-shows=to]", "Player 2")
        writer.sees("[value=chatter]:checked")
    writer.types(BOX, Keys.ENTER)
    writer.sees("#log-chatter .secret", "内緒の話")
    assert "内緒" not in gm.page("table").text


def a_form_is_full_until_it_is_saved(writer, gm):
    writer.browser.get(gm.server.url + gm.url("character-new"))
    writer.types("main [name=name]", "あかり")
    writer.types(PROFILE, "点灯夫")
    writer.taps("main a[href$='/ccfolia/']")
    writer.sees("#paste")
    writer.goes(-1)
    writer.finds(PROFILE, "点灯夫")
    writer.finds("main [name=name]", "あかり")
    writer.taps("main button.primary")
    writer.sees("#roll")
    writer.goes(-1)
    writer.finds(PROFILE, "")


def nothing_is_left_for_the_next_person(writer, gm):
    writer.types(PROFILE, "秘密")
    writer.taps(".brand")
    writer.sees("main a[href^='/c/']")
    writer.taps(".top-tools summary")
    writer.taps("[hx-get$='/sign-out/']")
    writer.taps("#dialog footer .danger")
    writer.sees("main a[href$='/sign-in/']")
    assert "秘密" not in writer.browser.execute_script("return JSON.stringify(localStorage)")
    writer.goes(-1)
    writer.sees("main [type=password]")
