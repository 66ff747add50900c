"""The table as one screen, and the stage as it plays."""

import pytest
from playwright.sync_api import expect

from combat.rules.actions import Phase
from tests.browser.crowd import crowd
from tests.browser.people import BOX, DESKTOP
from tests.browser.screen import all_is_in_sight, height_of, resize, standing
from tests.faults.remote import Remote, accepted
from tests.servers import demo_in

# All that is ever put on the stage, and for how long each cut-in stays.
WATCH = """() => {
  Object.assign(window, { staged: "", cutIns: [] });
  const stage = document.getElementById("stage");
  new MutationObserver((changes) => {
    staged += stage.textContent;
    for (const { addedNodes, removedNodes } of changes) {
      for (const each of addedNodes) if (each.matches?.(".cut-in")) each.began = performance.now();
      for (const each of removedNodes) if (each.began) cutIns.push(each.dataset.sound);
    }
  }).observe(stage, { childList: true, subtree: true, characterData: true });
}"""
IS_PLAYING = """async () => {
  const { src } = document.querySelector("script[src*='/js/']");
  return (await import(src.replace(/\\/js\\/.*/, "/js/stage/stage.js"))).isPlaying();
}"""


@pytest.fixture
def server(demo_data, tmp_path):
    with demo_in("middle", demo_data, tmp_path) as server:
        yield server


@pytest.mark.thorough
def test_the_stage(person, server):
    """One test in several steps, since starting a server costs more than any of them."""
    gm, chizuru = Remote(server, server.links[0]), person()
    chizuru.sign_in(server.links[1])
    it_is_one_screen(chizuru)
    lines_are_typed_and_secrets_are_not(gm, chizuru)
    a_cut_in_plays_once_and_blocks_nothing(gm, chizuru)
    the_log_keeps_up_as_the_page_changes_shape(gm, chizuru)
    chizuru.context.close()


@pytest.mark.thorough
def test_lines_said_during_a_phases_cut_in_outlast_its_curtain(person, server):
    gm, chizuru = Remote(server, server.links[0]), person()
    chizuru.sign_in(server.links[1])
    chizuru.page.evaluate(WATCH)

    accepted(gm.submit("phase", Phase.CLIMAX))
    for text in ("Here it comes.", "Hold on tight."):
        accepted(gm.press("say", text=text, tab="main", speaker="genji"))

    chizuru.until(lambda: chizuru.page.evaluate("cutIns") == ["phase"])
    chizuru.until(lambda: not chizuru.page.evaluate(IS_PLAYING))
    expect(chizuru("#window .words")).to_have_text("Hold on tight.")
    chizuru.context.close()


@pytest.mark.thorough
def test_eight_pcs_and_twelve_npcs_are_usable(person, server):
    crowd(server)
    gm, chizuru = person(), person()
    for each, link in zip((gm, chizuru), server.links, strict=False):
        each.sign_in(link)
        expect(each(".cast > li")).to_have_count(20)
    all_is_in_sight(gm, ".turn > summary", "#next-phase")
    it_is_one_screen(chizuru)

    resize(chizuru, 1366, 650)
    for chip in chizuru(".cast > li").all():
        expect(chip).to_be_in_viewport(ratio=0.99)
    resize(chizuru, 360, 640)
    chizuru("#all-actions").click()
    expect(chizuru(".foe:last-of-type button").first).to_contain_text("%")
    chizuru.tap(".foe:last-of-type button")
    expect(chizuru("#roll")).to_be_in_viewport(ratio=1)
    for each in (gm, chizuru):
        each.context.close()


def it_is_one_screen(player):
    all_is_in_sight(player, ".foe button", "#trait-roll-chizuru")
    resize(player, 390, 664)
    assert height_of(player, "log") >= 200
    player(BOX).focus()
    resize(player, 390, 400)
    assert height_of(player, "log") >= 160
    expect(player(BOX)).to_be_in_viewport(ratio=1)
    resize(player, *DESKTOP["viewport"].values())


def lines_are_typed_and_secrets_are_not(gm, player):
    player.page.evaluate(WATCH)
    me = player("body").get_attribute("data-me")
    accepted(gm.press("say", text="psst, a whisper", tab="main", speaker="genji", to=me))
    accepted(gm.press("say", text="psst, off topic", tab="chatter", speaker="genji"))
    accepted(gm.press("say", text="psst, for GMs", tab="gm", speaker="genji"))
    player.say("S2D6 psst")
    expect(player("#log-main")).to_contain_text("S2D6 psst")

    accepted(gm.press("say", text="Tea, anyone? " * 20 + "@smile", tab="main", speaker="genji"))
    expect(player("#window .name")).to_have_text("Genji")
    expect(player(".actor.lit")).to_have_attribute("data-actor", "genji")
    expect(player(".actor.lit use[href$='#smile']")).to_be_attached()
    player("#window").click()
    expect(player("#window .untyped")).to_have_count(0)
    assert "psst" not in player.page.evaluate("staged")

    player.page.emulate_media(reduced_motion="reduce")
    player.say("2D6 " + "and on " * 40)
    player("[data-slot=dice] .pip").first.wait_for()
    assert player("#stage :is(.rolling, .untyped)").count() == 0
    assert player("#stage").evaluate("stage => stage.getAnimations({subtree: true}).length") == 0
    player.page.emulate_media(reduced_motion="no-preference")


def a_cut_in_plays_once_and_blocks_nothing(gm, player):
    gm.tap("[hx-post$='/give/']")
    expect(player(".cut-in")).to_have_css("pointer-events", "none")
    player.tap("[id^=do-chizuru-skirmish]")
    accepted(gm.press("join", player(".controls .body").get_attribute("id")[6:], "mio"))
    player.until(lambda: standing(player)[:2] == ["mio", "chizuru"] and len(standing(player)) == 3)
    player.until(lambda: player.page.evaluate("cutIns") == ["flag"])
    player.page.evaluate("dispatchEvent(new Event('online'))")  # Connects afresh.
    player.wait_until_live()
    assert player("#moments [data-beat]").count() == 0
    player.reload()
    assert player("#moments [data-beat]").count() == 0
    assert standing(player)[:2] == ["mio", "chizuru"]


def the_log_keeps_up_as_the_page_changes_shape(gm, player):
    resize(player, 390, 664)
    gm.tap("#cancel")
    expect(player(".foe").first).to_be_visible()
    player.panel("roster")  # Which covers the log, and must not go on doing so.
    accepted(gm.submit("end", xp=5))
    expect(player("#between")).to_be_attached()
    expect(player("#log-main > :last-child > :last-child")).to_be_in_viewport()
    assert height_of(player, "log") >= 200
