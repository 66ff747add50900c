import pytest
from playwright.sync_api import expect

from tests.browser.axe import findings_on
from tests.browser.people import PHONE
from tests.servers import demo_in

pytestmark = pytest.mark.thorough

PLAYED = "#log .scene-card:has(> .e-autoplayed)"


def test_absent_players_are_played_for_until_they_are_back(person, demo_data, tmp_path):
    with demo_in("middle", demo_data, tmp_path, "ja") as server:
        gm, mio = person("ja", PHONE), person("ja", PHONE)
        gm.sign_in(server.links[0])
        mio.sign_in(server.links[2])

        one_tap_begins_a_scene_which_waits_for_a_companion(gm, mio)
        a_players_page_carries_it_on_after_a_restart(server, gm, mio)
        the_gm_stops_it_and_a_player_takes_over(gm, mio)
        for each in (gm, mio):
            each.context.close()


def hand_over(gm, who):
    gm.details(who).locator("#app-hand-over").click()
    expect(gm(f"#figure-{who} .automatic")).to_have_count(1)
    gm.close_panel()


def one_tap_begins_a_scene_which_waits_for_a_companion(gm, mio):
    for who in ("genji", "renta"):
        hand_over(gm, who)
    for who in ("chizuru", "mio", "renta"):
        expect(gm(f"#app-turn-{who}")).to_be_in_viewport(ratio=1)
    gm.tap("#app-turn-renta")

    expect(mio("#stay-out-mio")).to_be_in_viewport(ratio=1)
    expect(mio("#join-mio")).to_be_in_viewport(ratio=1)
    expect(mio("#figure-genji .automatic")).to_be_visible()
    expect(mio("#left-to-app")).to_be_hidden()
    for name, each in (("gm", gm), ("player", mio)):
        each.shoot(f"autoplay-{name}")
        assert findings_on(each.page) == []
    mio.tap("#stay-out-mio")
    expect(mio("#stay-out-mio")).to_have_count(0)


def a_players_page_carries_it_on_after_a_restart(server, gm, mio):
    hand_over(gm, "chizuru")
    table = gm.page.url
    gm.page.goto("about:blank")
    server.kill()
    server.start()

    expect(mio(f"{PLAYED} .score")).to_have_count(1, timeout=30_000)
    expect(mio(".controls.mine .foe").first).to_be_visible(timeout=30_000)
    expect(mio(f"{PLAYED} > .e-autoplayed")).to_have_count(1)
    mio.forgive("WebSocket", "net::ERR_")
    gm.visit(table)


def the_gm_stops_it_and_a_player_takes_over(gm, mio):
    hand_over(gm, "mio")
    gm.tap("#app-stop")
    expect(mio(".automatic")).to_have_count(0)
    expect(gm("#app-go-on")).to_be_focused()

    mio.tap("#take-over-mio")
    expect(gm("#left-to-app small")).to_have_text("千鶴 · 源治 · 蓮太")
