"""What Safari, Firefox and a phone's keyboard need, as far as Chromium can be made to show it."""

import pytest
from playwright.sync_api import expect

from tests.browser.people import PHONE
from tests.faults.play import start_the_middle
from tests.faults.remote import Remote, accepted

# Safari's rule: a context runs only once it has been resumed inside a gesture.
SOUND_AS_IN_SAFARI = """
    window.heard = 0;
    window.AudioContext = class extends AudioContext {
        state = "suspended";
        held = 0;
        async resume() {
            if (!["click", "touchend", "keydown"].includes(window.event?.type)) return;
            [this.state, heard, this.held] = ["running", heard + this.held, 0];
        }
    };
    OscillatorNode.prototype.start = function () {
        if (this.context.state === "running") heard++;
        else this.context.held++;
    };
    OscillatorNode.prototype.stop = () => {};
"""


@pytest.mark.thorough
def test_the_chime_a_minus_and_an_outage(person, demo_server):
    gm, player = Remote(demo_server, demo_server.links[0]), person(device=PHONE)
    player.page.add_init_script(SOUND_AS_IN_SAFARI + 'localStorage["alert sound"] = true;')
    player.sign_in(demo_server.links[1])

    any_tap_unlocks_the_chime_and_one_that_was_missed_stays_silent(player, gm)
    assert player(".stage").evaluate("stage => stage.scrollWidth - stage.clientWidth") == 0
    no_handshake_is_tried_until_the_server_answers(player, demo_server)
    the_stepper_reads_a_japanese_minus(player, demo_server.links[0])


def any_tap_unlocks_the_chime_and_one_that_was_missed_stays_silent(player, gm):
    start_the_middle(gm, "chizuru")
    expect(player("[data-my-turn]")).to_be_visible()
    player("#waiting").tap()
    assert player.page.evaluate("heard") == 0

    accepted(gm.submit("figure-edit", "chizuru", ap=1))
    expect(player("[data-my-turn]")).to_have_count(0)
    accepted(gm.submit("figure-edit", "chizuru", ap=24))
    accepted(gm.submit("table-edit", count=24))
    expect(player("[data-my-turn]")).to_be_visible()
    assert player.page.evaluate("heard") == 2


def no_handshake_is_tried_until_the_server_answers(player, server):
    """Firefox makes a page pay for each one that fails."""
    handshakes = []
    player.page.on("websocket", lambda socket: handshakes.append(socket))
    server.kill()
    for _ in range(2):
        player.page.wait_for_event("requestfailed")
    assert handshakes == []

    server.start()
    expect(player("#offline")).to_be_hidden()
    assert len(handshakes) == 1
    player.forgive("net::ERR_CONNECTION_", "WebSocket connection")


def the_stepper_reads_a_japanese_minus(player, link):
    player.sign_in(link)
    player.open_for("chizuru", "[hx-get$='/figures/chizuru/']")
    ap = player("#dialog [name=ap]")
    expect(ap).to_have_attribute("inputmode", "text")
    ap.fill("ー３")
    player("#dialog [data-step='-1']").first.tap()
    expect(ap).to_have_value("-4")
    player.shoot("minus")
