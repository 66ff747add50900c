"""Reading a replay, by keyboard and on a phone."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.axe import findings_on
from tests.browser.crowd import in_the_shell
from tests.browser.people import PHONE
from tests.servers import demo_in

pytestmark = pytest.mark.thorough


def an_evening():
    from campaigns.journal.acts import acting
    from campaigns.models import Member
    from combat.chat.commands import say
    from combat.stage.atmosphere.commands import set_mood
    from sheets.models import Character

    gm = Member.objects.filter(role="gm").last()
    mio = Character.objects.get(campaign=gm.campaign, key="mio")

    def do(command, *args, **values):
        with acting(gm) as act:
            command(act, *args, **values)

    do(set_mood, title="The shore", backdrop="lake")
    do(say, "First words", name="Ferryman")
    do(say, "A whisper", to=mio.owner)
    do(say, "2D6 for luck", name="Ferryman")
    do(set_mood, title="The bath", backdrop="bathhouse")
    for count in range(110):
        do(say, f"Line {count}.", name="Keeper")
    do(say, "On and on. " * 60 + "The last word.", narrates=True)


@pytest.fixture(scope="module")
def server(demo_data, tmp_path_factory):
    with demo_in("middle", demo_data, tmp_path_factory.mktemp("replay")) as server:
        in_the_shell(server, "from tests.browser.test_replay import an_evening; an_evening()")
        yield server


def open_the_replay(who, link):
    who.sign_in(link)
    who.visit(f"{who.page.url}journal/recap/?all")
    who.follow(".episode:last-child a[href*='/replays/']")
    expect(who("#replay-cover")).to_be_visible()


def jump(who, cue):
    who("#replay-contents").click()
    who("#replay-cues").get_by_text(cue, exact=True).click()
    expect(who("#window")).to_contain_text(cue)


def step_to(who, words, key="ArrowRight"):
    """Past the typing of a line, too."""
    who.page.keyboard.press(key)
    expect(who("#replay-said")).to_contain_text(words)
    expect(who("#window")).to_contain_text(words)
    expect(who("#window .untyped")).to_have_count(0)


def expect_the_stage(who, backdrop, actor):
    expect(who("#backdrop img:last-child")).to_have_attribute("src", re.compile(backdrop))
    expect(who("[data-actor]")).to_have_attribute("data-actor", actor)


def test_by_keyboard_the_stage_is_right_after_any_jump_and_the_address_keeps_the_place(
    server, person
):
    reader = person()
    open_the_replay(reader, server.links[1])
    expect(reader("#mute")).to_be_checked()

    jump(reader, "The bath")
    step_to(reader, "Line 0.")
    expect_the_stage(reader, "bathhouse", "Keeper")
    step_to(reader, "The bath", "ArrowLeft")
    step_to(reader, "for luck", "ArrowLeft")
    expect_the_stage(reader, "lake", "Ferryman")
    expect(reader("#moments .pip")).to_have_count(2)
    step_to(reader, "First words", "ArrowLeft")  # The whisper was for another.
    expect(reader("#moments .pip")).to_have_count(0)

    step_to(reader, "The bath", "Shift+ArrowRight")
    reader.page.go_back()
    expect(reader("#window")).to_contain_text("First words")
    reader.page.reload()
    expect_the_stage(reader, "lake", "Ferryman")
    assert findings_on(reader.page) == []

    reader("#replay-speed").select_option("4")
    reader.page.keyboard.press("Space")
    expect(reader("#replay-cue")).to_have_text("The bath")
    reader.page.keyboard.press("Space")
    expect(reader("#replay-play")).to_have_accessible_name("Play")


def test_on_a_phone_taps_read_a_whisper_turn_pages_and_outlast_a_lost_connection(server, person):
    mio = person(device=PHONE | {"reduced_motion": "reduce"})
    open_the_replay(mio, server.links[2])
    jump(mio, "The shore")
    for words in ("First words", "A whisper"):
        mio("#window").tap()
        expect(mio("#window")).to_contain_text(words)
    expect(mio("#window .private")).to_contain_text("Whisper to")
    expect(mio("#replay-said")).to_have_text(re.compile(r"\sGM\s+A whisper"))  # No face's initial.
    assert findings_on(mio.page) == []

    mio.page.evaluate("dispatchEvent(new Event('offline'))")  # Its reconnect must raise no error.
    mio.wait_until_live()
    mio.page.route("**/spool/*", lambda request: request.abort())
    mio("#replay-seek").fill(mio("#replay-seek").get_attribute("max"))
    expect(mio("#replay-unreachable")).to_be_visible()
    mio.page.unroute("**/spool/*")
    mio.forgive("ERR_FAILED")
    mio("[data-do=retry]").tap()
    expect(mio("#window")).to_contain_text("The last word.")

    mio("#window").tap()
    assert mio("#window").evaluate("it => it.scrollTop") > 0
    expect(mio("#replay-end")).to_be_hidden()
    mio("#window").evaluate("it => it.scrollTop = it.scrollHeight")
    mio("#window").tap()
    expect(mio("#replay-end")).to_contain_text("as far as it has come")


def test_the_light_theme_leaves_every_colour_on_the_stage_as_it_was(server, person):
    """Half a palette gave the window white dice with white numbers."""
    reader = person()
    open_the_replay(reader, server.links[3])
    colours = """(stage, theme) => {
      document.documentElement.dataset.theme = theme;
      const light = [...document.styleSheets].flatMap((sheet) => [...sheet.cssRules])
        .find((rule) => rule.selectorText === '[data-theme="light"]');
      const names = [...light.style].filter((name) => name !== "--shadow");
      return names.map((name) => [name, getComputedStyle(stage).getPropertyValue(name)]);
    }"""

    dark, light = (reader("#stage").evaluate(colours, theme) for theme in ("dark", "light"))

    assert "--ground" in dict(dark)
    assert light == dark
