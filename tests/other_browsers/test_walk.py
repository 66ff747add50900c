"""A newcomer's first minutes, in the two engines that the other browser tests never meet."""

import pytest
from selenium.webdriver import Keys

from tests.browser.people import BOX
from tests.faults.play import start_the_middle
from tests.faults.remote import Remote, accepted
from tests.other_browsers.browsers import firefox, webkit
from tests.other_browsers.player import Player

pytestmark = [
    pytest.mark.thorough,
    pytest.mark.filterwarnings("ignore:setting remote_server_addr"),  # Selenium warns itself.
]

KEEP_WATCH = """
    window.faults = [];
    for (const kind of ["error", "unhandledrejection", "securitypolicyviolation"]) {
        addEventListener(kind, (e) => faults.push(`${e.message ?? e.reason ?? e.blockedURI}`));
    }
"""
IS_DRAWN = 'return document.querySelector(".actor use").getBBox().height > 500'
# The log grows again between its own scroll and the event of it, as it does in a burst of pushes.
LINES_IN_TWO_FRAMES = """
    const log = document.getElementById("log-main");
    const once = new ResizeObserver(() => {
        once.disconnect();
        setTimeout(() => (log.lastElementChild.style.height = "400px"));
    });
    log.lastElementChild.style.height = "200px";
    once.observe(log);
"""
AT_THE_END = """
    const { scrollHeight, scrollTop, clientHeight } = document.getElementById("scroll-main");
    const grown = document.querySelector("#log-main > :last-child").style.height === "400px";
    return grown && scrollHeight - scrollTop - clientHeight < 2;
"""


@pytest.mark.parametrize("launch", [firefox, webkit])
def test_joining_chat_a_check_and_an_outage(launch, demo_server, tmp_path_factory):
    gm = Remote(demo_server, demo_server.links[0])
    with launch(tmp_path_factory.mktemp("profile")) as browser:
        player = Player(browser)
        join(player, gm)
        browser.execute_script(KEEP_WATCH)
        chat(player, gm)
        make_a_check(player, gm)
        outlast_an_outage(player, gm)
        assert browser.execute_script("return window.faults") == []

        live = player.lines()
        browser.get(demo_server.url + gm.url("table"))
        assert player.lines() == live


def join(player, gm):
    accepted(gm.submit("sheet-part", "mio", "player", owner=""))
    player.browser.get(gm.server.url + gm.page("members").select_one("[data-link]")["data-link"])
    player.types("main [name=name]", "ふゆ")
    player.taps("main button.primary")
    player.sees("body[data-live]")
    player.taps("#free-mio button")
    player.sees("#ready-mio", "ふゆ")


def chat(player, gm):
    player.types(BOX, "こんばんは", Keys.ENTER)
    player.types(BOX, "２ｄ６＋１　攻撃", Keys.ENTER)
    player.sees("#log-main [data-line]", "2D6+1")
    assert gm.page("table").select_one("#log-main").text.count("こんばんは") == 1
    accepted(gm.press("say", text="ようこそ🌙", tab="main"))
    player.sees("#log-main [data-line]", "ようこそ🌙")
    player.sees("#window .words:not(:has(.untyped))", "ようこそ🌙")


def make_a_check(player, gm):
    start_the_middle(gm, "mio")
    accepted(gm.submit("table-edit", count=10))
    player.taps("[id^=do-mio-investigate]")
    player.sees(".duel")
    player.shoot("check")
    player.taps("#roll")
    player.sees("[data-slot=dice] .pip")
    player.taps(".pick")
    player.sees(".cast .icon:has([href='#i-cracked'])")
    player.sees(".broken")
    player.sees(".actor.lit[data-actor=mio]")
    player.until(lambda browser: browser.execute_script(IS_DRAWN), "No figure is drawn.")
    player.shoot("broken")
    player.browser.execute_script(LINES_IN_TWO_FRAMES)
    player.until(lambda browser: browser.execute_script(AT_THE_END), "The log stopped following.")


def outlast_an_outage(player, gm):
    player.types(BOX, "書きかけ")
    gm.server.kill()
    player.sees("#offline")
    player.shoot("offline")
    gm.server.start()
    accepted(gm.press("say", text="おかえり", tab="main"))
    player.sees("#log-main [data-line]", "おかえり")
    player.sees("body[data-live]")
    assert not player.shown("#offline")
    player.types(BOX, "の続き", Keys.ENTER)
    player.sees("#log-main [data-line]", "書きかけの続き")
