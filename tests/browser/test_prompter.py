"""Playing a script at the table, by mouse, key and finger."""

import pytest
from playwright.sync_api import expect

from tests.browser.people import BOX, DESKTOP, PHONE
from tests.browser.screen import SIZES, all_is_in_sight, resize, standing
from tests.browser.scripted import give_script
from tests.servers import demo_in

SCRIPT = """
# The stop
@cast Old Haru
// Take it slowly.
One.

Two.

Three.

Four.

Five.
@phase middle
// Stop here.
{advice}

# Knocking
@when targeted Old Haru
Who is there?

# The lake
@phase climax
""".format(advice="\n// Let them search the stop, and ask each of them how they go about it.\n" * 5)


@pytest.mark.thorough
def test_playing_a_script(person, demo_data, tmp_path):
    """One test in several steps, since starting a server costs more than any of them."""
    with demo_in("opening", demo_data, tmp_path) as server:
        give_script(server, SCRIPT)
        gm, player = person(), person(device=PHONE)
        for each, link in zip((gm, player), server.links, strict=False):
            each.sign_in(link)
        a_double_click_plays_one_step(gm, player)
        the_key_waits_while_the_gm_types(gm)
        new_words_outlast_a_push(gm, player)
        a_line_taken_back_leaves_the_stage(gm, player)
        an_offer_reaches_any_screen(gm, player)
        for each in (gm, player):
            each.context.close()


def next_button(gm):
    return gm.page.get_by_role("button", name="Next", exact=True)


def comes(gm, text):
    expect(gm(".upcoming > span")).to_contain_text(text)


def a_double_click_plays_one_step(gm, player):
    expect(gm(".aside-note").first).to_be_visible()
    next_button(gm).hover()
    for count in (1, 2):
        gm.page.mouse.down(click_count=count)
        gm.page.mouse.up(click_count=count)
        comes(gm, "Two.")  # So the second click lands on the step that follows.
    expect(gm("#notices > *")).to_be_visible()
    expect(player("#window")).to_have_text("One.")
    (haru,) = standing(player)
    player.reload()
    player.until(lambda: standing(player) == [haru])
    assert len(gm.sent("post")) == 1


def the_key_waits_while_the_gm_types(gm):
    gm(BOX).press("n")
    expect(gm(BOX)).to_have_value("n")
    gm(BOX).blur()
    gm("body").dispatch_event("keydown", {"key": "n", "isComposing": True})
    assert len(gm.sent("post")) == 1
    gm.page.keyboard.press("n")
    comes(gm, "Three.")


def new_words_outlast_a_push(gm, player):
    gm.open("#script-reword")
    gm.fill(text="Three, in the rain.")
    player.say("Ahem.")
    expect(gm("#log-main")).to_contain_text("Ahem.")
    gm.submit()
    expect(player("#window")).to_have_text("Three, in the rain.")


def a_line_taken_back_leaves_the_stage(gm, player):
    comes(gm, "Four.")
    gm.tap("#script-back")
    expect(player("#window")).to_contain_text("Ahem.")
    expect(player("main")).not_to_contain_text("in the rain")


def an_offer_reaches_any_screen(gm, player):
    gm.open("#script-contents")
    gm("#dialog .cue-list [aria-current] button").click()
    gm.tap("#dialog .cue-step:has-text('Middle') button")
    comes(gm, "Middle")
    gm.tap("#script-next")
    expect(next_button(gm)).to_be_disabled()
    gm.close_panel()
    all_is_in_sight(gm, "#script-next", ".upcoming")
    resize(gm, 1366, 560)
    gm.panel("script")
    expect(gm(".aside-note:has-text('Stop here.')")).to_be_in_viewport(ratio=0.9)
    gm("#script-lines").evaluate("lines => lines.scrollTop = 150")

    player.tap(".foe:has-text('Old Haru') button")
    expect(gm(".cue-offer")).to_be_visible()
    assert gm("#script-lines").evaluate("lines => lines.scrollTop") == 150
    gm.close_panel()
    stage = gm("#stage")
    for width, height in SIZES:
        resize(gm, width, height)
        for each in (next_button(gm), gm("#take-offer")):
            expect(each).to_be_in_viewport(ratio=0.99)
        box, strip = stage.bounding_box(), gm(".prompter").bounding_box()
        assert (
            strip["y"] + 1 >= box["y"] + box["height"] or strip["x"] + 1 >= box["x"] + box["width"]
        )
    gm.panel("script")
    gm(".cue-offer [data-take]").press("Enter")
    expect(next_button(gm)).to_be_focused()
    gm.tap("#script-back")
    gm.close_panel()
    gm.tap("#take-offer")
    comes(gm, "Who is there?")
    resize(gm, *DESKTOP["viewport"].values())
    gm.tap("#script-next")
    comes(gm, "Climax")
