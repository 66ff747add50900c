"""What is typed into a form stays until it is saved, and is saved once."""

import pytest
from playwright.sync_api import expect

from tests.browser.people import BOX

NOTE = ".draft-note"
PROFILE = "#dialog [name=profile]"
STORY = "月夜の話。\n" * 300


def visit_sheet(demo, person, key):
    person.visit(f"{demo.url}characters/{key}/")


def edit_profile(person):
    person.open("[hx-get$='/edit/profile/']")


def press_submit(person):
    person("#dialog footer .row > button:last-child").click()


@pytest.mark.thorough
def test_nothing_typed_in_a_dialog_is_lost_or_doubled(demo):
    a_dialog_keeps_its_text_until_it_is_saved(demo)
    a_form_or_button_whose_reply_is_lost_counts_once(demo)


def a_dialog_keeps_its_text_until_it_is_saved(demo):
    gm, player = demo.gm, demo.chizuru
    for each in (gm, player):
        visit_sheet(demo, each, "chizuru")
    edit_profile(player)
    saved = player(PROFILE).input_value()
    player.fill(profile=STORY)
    for leave in (
        lambda: player.page.keyboard.press("Escape"),
        player("#dialog [aria-label=Close]").click,
        player.reload,
    ):
        leave()
        edit_profile(player)
        expect(player(PROFILE)).to_have_value(STORY)
        expect(player(NOTE)).to_contain_text("Your unsaved draft is back.")
    player(f"{NOTE} button").click()
    expect(player(PROFILE)).to_have_value(saved)

    player.fill(profile="x" * 25_000)
    press_submit(player)
    expect(player("#dialog .error")).to_be_visible()
    expect(player(NOTE)).to_have_count(0)
    player.page.keyboard.press("Escape")
    edit_profile(player)
    expect(player(PROFILE)).to_have_value("x" * 25_000)

    player.fill(profile="Mine")
    player("#dialog button:text-is('Cancel')").click()
    edit_profile(gm)
    gm.submit(profile="The GM's")
    edit_profile(player)
    expect(player(f"{NOTE} [data-outdated]")).to_be_visible()
    player.shoot("draft-outdated")
    press_submit(player)
    expect(player("#dialog .error")).to_contain_text("The GM's")
    player.submit()
    expect(gm("main")).to_contain_text("Mine")
    assert "Mine" not in player.stored()


def a_form_or_button_whose_reply_is_lost_counts_once(demo):
    gm = demo.gm

    def award_unanswered(reason):
        gm.fill(amount=5, reason=reason)
        with gm.losing_replies("**/xp/*"):
            press_submit(gm)
            expect(gm("#dialog")).to_contain_text("The server did not answer.")

    gm.open("#award")
    award_unanswered("Sent twice")
    gm.submit()
    expect(gm("#notices")).to_contain_text("already gone through")

    gm.open("#award")
    award_unanswered("Left")
    gm.page.keyboard.press("Escape")
    gm.open("#award")
    expect(gm("#dialog")).to_contain_text("already gone through")
    expect(gm("#dialog [name=reason]")).to_have_value("")

    award_unanswered("Reworded")
    gm.fill(reason="Another")
    press_submit(gm)
    expect(gm("#dialog")).to_contain_text("may not be saved")
    gm.submit()
    for reason in ("Another", "Sent twice", "Left", "Reworded"):
        expect(gm(".ledger").get_by_text(reason)).to_have_count(1)

    gm.visit(demo.url)
    gm.start_the_middle()
    gm.panel("story")
    button = gm("[hx-post$='/give/']").first
    button.evaluate("button => document.body.append(button)")  # Out of the push's reach.
    button = gm("body > button")
    with gm.losing_replies("**/give/"):
        button.click()
        expect(gm("#notices")).to_contain_text("The server did not answer.")
    with gm.page.expect_response("**/give/") as answer:
        button.click()
    assert answer.value.headers["idempotent-replayed"] == "true"
    expect(gm("#notices")).to_contain_text("already gone through")
    gm.forgive("409")


@pytest.mark.thorough
def test_drafts_off_the_beaten_path(demo):
    a_page_form_survives_back_and_is_empty_once_saved(demo)
    a_draft_is_for_one_thing_only(demo)
    each_tab_keeps_its_own_draft(demo)
    drafts_outlive_the_browser_and_the_server(demo)
    without_storage_a_draft_lasts_as_long_as_its_page(demo)
    signing_out_leaves_nothing(demo)


def a_page_form_survives_back_and_is_empty_once_saved(demo):
    player = demo.mio
    player.visit(f"{demo.url}new-character/")
    name, profile = player("main [name=name]"), player("main [name=profile]")
    profile.fill("A lamplighter")
    player.follow("main button.primary")
    expect(player("main .error")).to_be_visible()
    expect(player(NOTE)).to_have_count(0)
    player.visit(f"{demo.url}new-character/")
    name.fill("Akari")
    player.follow("main a[href$='/ccfolia/']")
    player("#paste textarea").fill("Not a character")
    player("#start-draft").click()
    expect(player("#paste .error")).to_be_visible()
    player.reload()
    expect(player("#paste textarea")).to_have_value("Not a character")
    player.page.go_back()
    expect(name).to_have_value("Akari")
    expect(profile).to_have_value("A lamplighter")
    player.shoot("draft-page-phone")

    player.follow("main button.primary")
    assert "lamplighter" not in player.stored()
    player.page.go_back()
    expect(profile).to_have_value("")

    name.fill("Hotaru")
    with player.losing_replies("**/new-character/"):
        player("main button.primary").click()
        expect(name).to_have_count(0)
    player.visit(f"{demo.url}new-character/")
    expect(player("#notices")).to_contain_text("already gone through")
    expect(name).to_have_value("")
    player.visit(f"{demo.url}characters/")
    for each in ("Akari", "Hotaru"):
        expect(player("main").get_by_text(each, exact=True)).to_have_count(1)


def a_draft_is_for_one_thing_only(demo):
    gm = demo.gm
    visit_sheet(demo, gm, "mio")
    edit_profile(gm)
    gm.fill(profile="About Mio")
    visit_sheet(demo, gm, "genji")
    edit_profile(gm)
    expect(gm(PROFILE)).not_to_have_value("About Mio")

    gm.visit(demo.url)
    twin = gm.another_tab()
    twin.open("#start")
    gm.open("#start")
    gm.fill(title="The first night")
    gm.page.keyboard.press("Escape")
    twin.submit()
    twin.open("[hx-get$='/table/end/']", menu="#table-menu")
    twin.submit()
    twin.page.close()
    assert "The first night" in gm.stored()
    # The button waits for the intersession, but its form does not.
    gm("#start[aria-disabled=true]").evaluate("button => button.removeAttribute('aria-disabled')")
    gm.open("#start")
    expect(gm("#dialog [name=title]")).to_have_value("")
    gm.page.keyboard.press("Escape")


def each_tab_keeps_its_own_draft(demo):
    player = demo.chizuru
    visit_sheet(demo, player, "chizuru")
    twin = player.another_tab()
    for tab in (player, twin):
        edit_profile(tab)
    for tab, text in [(player, "Left"), (twin, "Right")]:
        tab.fill(profile=text)
        tab.page.keyboard.press("Escape")
    twin.page.close()
    edit_profile(player)
    expect(player(PROFILE)).to_have_value("Left")
    player(f"{NOTE} button").click()
    player.page.keyboard.press("Escape")
    edit_profile(player)
    expect(player(PROFILE)).to_have_value("Right")


def drafts_outlive_the_browser_and_the_server(demo):
    player, sheet = demo.chizuru, demo.chizuru.page.url
    demo.server.kill()
    press_submit(player)
    expect(player("#dialog")).to_contain_text("The server did not answer.")
    demo.server.start()
    player.restart_browser()
    player.visit(sheet)
    edit_profile(player)
    expect(player(PROFILE)).to_have_value("Right")
    player.submit()
    expect(player("main")).to_contain_text("Right")
    for each in (demo.gm, player, demo.mio):
        each.wait_until_live()
        each.forgive("net::ERR_", "WebSocket connection", "htmx:sendError", "htmx:afterRequest")


def without_storage_a_draft_lasts_as_long_as_its_page(demo):
    twin = demo.chizuru.another_tab()
    twin.page.add_init_script(
        """for (const name of ["localStorage", "sessionStorage"]) {
            Object.defineProperty(window, name, { get() { throw new DOMException("Off") } });
        }"""
    )
    twin.reload()
    edit_profile(twin)
    twin.fill(profile="In memory")
    expect(twin("#dialog")).to_contain_text("cannot store drafts")
    twin.page.keyboard.press("Escape")
    edit_profile(twin)
    expect(twin(PROFILE)).to_have_value("In memory")
    with twin.page.expect_event("dialog") as question:
        twin.page.evaluate("() => { setTimeout(() => location.assign('../../')) }")
    question.value.accept()
    expect(twin(BOX)).to_be_visible()
    twin.wait_until_live()
    twin.say("Heard all the same")
    expect(demo.gm("#log-main")).to_contain_text("Heard all the same")
    twin.page.close()


def signing_out_leaves_nothing(demo):
    gm, player = demo.gm, demo.chizuru
    gm.visit(f"{demo.server.url}/account/")
    gm.open("[hx-post$='/account/link/']")
    link = gm("#dialog [data-link]").inner_text()

    player.visit(f"{demo.server.url}/account/")
    player.open("[hx-get$='/password/']")
    player.fill(username="chizuru", password="a secret word")
    assert "secret" not in player.stored()
    player.visit(demo.url)
    twin = player.another_tab()
    twin(BOX).fill("A secret in the other tab")
    player(BOX).fill("A secret line")
    player.follow("nav a[href$='/members/']")
    assert player.stored().count("A secret") == 2

    player.sign_in(link)
    assert "secret" not in player.stored()
    expect(twin("[name=tab][value=gm]")).to_be_attached()
    expect(twin(BOX)).to_have_value("")
    player.page.evaluate("history.go(-3)")
    expect(player("[name=tab][value=gm]")).to_be_attached()
    expect(player(BOX)).to_have_value("")

    player(BOX).fill("The GM's secret")
    player.open("[hx-get$='/sign-out/']", menu=".top-tools .menu")
    player.follow("#dialog footer .danger")
    assert "secret" not in player.stored()
