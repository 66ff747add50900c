"""How to play, terms that explain themselves, and the rules' contents."""

import pytest
from playwright.sync_api import expect

from tests.browser.people import PHONE
from tests.faults.remote import Remote
from tests.servers import demo_in

NOTE = "#term-note"
HEIGHT = "document.documentElement.scrollHeight"
# Words that the edge of their picture cuts.
CUT_OFF = """() => [...document.querySelectorAll("figure :is(p, b, small)")].filter((each) => {
  const [is, frame] = [each, each.closest("figure")].map((e) => e.getBoundingClientRect());
  return ["left", "top"].some((side) => is[side] < frame[side] - 1)
    || ["right", "bottom"].some((side) => is[side] > frame[side] + 1);
}).map((each) => each.textContent)"""


@pytest.mark.thorough
def test_learning_the_game(person, demo_data, tmp_path):
    with demo_in("middle", demo_data, tmp_path) as server:
        gm, english, japanese = Remote(server, server.links[0]), person(), person("ja", PHONE)
        english.sign_in(server.links[1])
        japanese.sign_in(server.links[2])
        a_note_outlasts_a_push_and_takes_no_tap(gm, english)
        terms_work_by_keyboard_in_a_panel_and_a_dialog(english)
        an_ability_says_what_the_catalogue_does(english)
        a_glossary_that_did_not_come_is_asked_for_again(japanese)
        for each in (english, japanese):
            how_to_play_fits_a_phone(each)
            the_contents_lead_there_and_back(each)
            each.context.close()


def a_note_outlasts_a_push_and_takes_no_tap(gm, player):
    fetched = []
    player.page.on("request", lambda it: it.url.endswith("/glossary/") and fetched.append(it))
    player("#turn [data-term]").click()
    expect(player.page.get_by_role("dialog", name="Turn")).to_contain_text("One run of the count")
    gm.tap("[hx-post$='/give/']")
    expect(player("#flags-held")).to_be_attached()
    expect(player(NOTE)).to_be_focused()

    player(f"{NOTE} [data-term=ap]").click()
    with player.context.expect_page() as opened:
        player(NOTE).get_by_role("link", name="Read the rule").click()
    expect(opened.value.locator(":target")).to_have_text("Actions")
    opened.value.close()

    expect(player(NOTE)).to_be_visible()
    player.tap("[id^=do-chizuru-skirmish]")
    expect(player(NOTE)).to_be_hidden()
    gm.tap("#cancel")
    assert len(fetched) == 1
    assert not any("One run of the count" in frame for frame in player.frames)


def terms_work_by_keyboard_in_a_panel_and_a_dialog(player):
    keys = player.page.keyboard
    player("#my-sheet").click()
    life = player("#panel [data-term=life]")
    for leave in (["Escape"], ["Shift+Tab"], ["Tab"] * 5):
        life.press("Enter")
        expect(player(NOTE)).to_be_focused()
        for key in leave:
            keys.press(key)
        expect(player(NOTE)).to_be_hidden()
        expect(life).to_be_focused()
    player.close_panel()

    player.open("#trait-roll-chizuru")
    player.fill(bets=1)
    player.page.get_by_role("button", name="Explain: Raises").press("Space")
    expect(player(NOTE)).to_be_focused()
    expect(player(NOTE)).to_contain_text("takes 4 off")
    keys.press("Escape")
    expect(player("#dialog [data-term=raises]")).to_be_focused()
    expect(player("#dialog [name=bets]")).to_have_value("1")
    keys.press("Escape")
    expect(player("#dialog")).to_be_hidden()


def an_ability_says_what_the_catalogue_does(player):
    player("#my-sheet").click()
    player("#panel [data-term=ability]").first.click()
    note = player.page.get_by_role("dialog", name="Muscle")
    expect(note).to_contain_text("Lifting, running and standing your ground")
    expect(note).to_contain_text("A trait roll adds the score")
    player("#close-term").click()
    player.close_panel()


def a_glossary_that_did_not_come_is_asked_for_again(player):
    player.page.route("**/glossary/", lambda route: route.abort(), times=1)
    player(".table > [data-term=count]").tap()
    expect(player("#notices > *")).to_be_visible()
    player.forgive("net::ERR_FAILED")
    player(".table > [data-term=count]").tap()
    expect(player("#term-name")).to_have_text("カウント")
    expect(player(NOTE)).to_be_in_viewport(ratio=1)
    player("#close-term").tap()


def how_to_play_fits_a_phone(reader):
    reader.page.set_viewport_size({"width": 360, "height": 640})
    reader(".top .menu > summary").click()
    reader.follow(".top .menu a[href$='/how-to-play/']")
    for width in (360, 390):
        reader.page.set_viewport_size({"width": width, "height": 640})
        assert reader.page.evaluate(HEIGHT) < 3000
        assert reader.page.evaluate(CUT_OFF) == []
        reader.shoot(f"how-to-play-{reader('html').get_attribute('lang')}-{width}", whole=True)


def the_contents_lead_there_and_back(reader):
    reader.follow(".lessons a[href$='#trait-rolls']")
    expect(reader("#trait-rolls")).to_be_in_viewport()
    expect(reader("#to-contents")).to_be_in_viewport()
    reader("#to-contents").click()
    expect(reader("#contents-title")).to_be_in_viewport()
    reader("#contents [href='#step-3-outline-moves']").click()
    expect(reader("#step-3-outline-moves")).to_be_in_viewport()
    reader("#step-3-outline-moves ~ * [popovertarget=source-H]").first.click()
    expect(reader("#source-H")).to_be_in_viewport(ratio=1)


@pytest.mark.thorough
def test_how_to_play_is_in_sight_and_no_top_link_is_cut(demo):
    expect(demo.mio("#first-visit a")).to_be_in_viewport()

    gm = demo.gm
    gm.open("#start")
    gm.submit()
    gm(".brand span").evaluate("name => name.textContent = 'A long name '.repeat(5)")
    expect(gm(".top nav a").last).to_be_in_viewport(ratio=1)
    for width in range(1220, 1460, 20):
        gm.page.set_viewport_size({"width": width, "height": 860})
        assert gm(".top nav").evaluate("nav => nav.scrollWidth <= nav.clientWidth"), width
