"""A scene's card, and runs of speech, as a reader meets them."""

import pytest
from playwright.sync_api import expect

from tests.faults.remote import Remote, accepted
from tests.servers import demo_in


@pytest.mark.thorough
def test_a_card_keeps_its_fold_and_is_heard_and_counted_once(person, demo_data, tmp_path):
    with demo_in("middle", demo_data, tmp_path) as server:
        gm, player = Remote(server, server.links[0]), person()
        player.sign_in(server.links[1])
        cards, unread = player("#log-main .played"), player("[data-unread=main]")
        before = cards.count()

        def say(text):
            accepted(gm.press("say", text=text, tab="main"))

        gm.tap("[hx-post*='/investigate/']:not([aria-disabled])")
        expect(cards).to_have_count(before + 1)
        cards.last.locator("summary").press("Enter")
        say("One")
        say("Two")
        expect(player("#log-main .runs-on").last).to_contain_text("Two")
        expect(player("#log-main > :last-child .token")).to_be_hidden()
        gm.tap("[hx-post*='/join/']")
        expect(player("#log-main > :last-child .e-accompanied")).to_be_visible()
        expect(cards.last.locator("summary")).to_be_focused()

        player("[name=tab][value=info]").check()
        player.look_away()
        gm.tap("[hx-post*='/scenes/'][hx-post$='/roll/']")
        expect(cards.last.locator("details[open] .e-check_rolled")).to_have_count(2)
        gm.tap("[hx-post$='/cancel/']")
        gm.tap("[hx-post$='/wait/']")
        expect(player("#log-main > :last-child .e-acted")).to_be_attached()
        expect(unread).to_have_text("1")
        expect(cards).to_have_count(before + 1)

        heard = player("#new-lines p").all_text_contents()
        signs = ("Investigate", "One", "Two", "comes along", "=", "called off", "Wait")
        assert [[sign for sign in signs if sign in each] for each in heard] == [[s] for s in signs]

        shown = player("#log-main [data-line]").last.get_attribute("data-line")
        player.reload()
        expect(player("#log-main [data-line]").last).to_have_attribute("data-line", shown)
        expect(cards.last.locator("details:not([open]) .die")).to_have_count(2)
        player.context.close()
