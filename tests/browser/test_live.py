"""The live page: pushes, dropped connections, taps that collide, and the phone."""

import pytest
from playwright.sync_api import expect

CONNECTION_ERRORS = ("WebSocket connection", "ERR_INTERNET_DISCONNECTED", "ERR_CONNECTION_")


def start_the_middle(demo):
    """Chizuru and Mio are both due, at count 10."""
    gm = demo.gm
    gm.start_the_middle()
    gm.open("[hx-get$='/table/edit/']", menu="#table-menu")
    gm.submit(count=10)
    expect(gm("#log .e-table_changed")).to_be_attached()
    for each in (demo.chizuru, demo.mio):
        expect(each(".turn[open] .foe button").first).to_be_visible()


def lines(person):
    return person("#log [data-line]").evaluate_all("lines => lines.map(line => line.dataset.line)")


def roll_and_wait(mio, watcher):
    """Cause a push, and wait until it has reached the watcher."""
    rolls = watcher("#log .e-thrown")
    before = rolls.count()
    mio.open("#trait-roll-mio")
    mio.submit()
    expect(rolls).to_have_count(before + 1)


@pytest.mark.thorough
def test_the_live_table(demo):
    """One test in several steps, since starting a server costs more than any of them."""
    start_the_middle(demo)
    a_push_disturbs_nothing(demo)
    taps_that_collide_give_one_result(demo)
    a_plain_check_takes_three_taps_all_in_view_on_a_phone(demo)
    pages_catch_up_after_going_offline_and_after_a_restart(demo)


def a_push_disturbs_nothing(demo):
    gm, page = demo.gm, demo.gm.page
    gm.details("mio").locator("#open-sheet").click()
    gm(".trait .edit").last.focus()
    gm("#table-menu").evaluate("menu => menu.open = true")
    place = gm(".leaves").evaluate("leaves => leaves.scrollTop")
    assert place > 0
    roll_and_wait(demo.mio, gm)
    expect(gm("#table-menu")).to_have_attribute("open", "")
    expect(gm(".trait .edit").last).to_be_focused()
    assert gm(".leaves").evaluate("leaves => leaves.scrollTop") == pytest.approx(place, abs=2)

    gm.panel("story")
    gm.open("#add-flag")
    name = gm("#dialog [name=name]")
    name.press_sequentially("ab")
    name.press("ArrowLeft")
    keyboard = gm.context.new_cdp_session(page)
    keyboard.send(
        "Input.imeSetComposition", {"text": "つき", "selectionStart": 2, "selectionEnd": 2}
    )
    roll_and_wait(demo.mio, gm)
    keyboard.send("Input.insertText", {"text": "月"})
    page.keyboard.type("!")
    expect(name).to_have_value("a月!b")
    gm.submit()


def taps_that_collide_give_one_result(demo):
    gm, chizuru, mio = demo.gm, demo.chizuru, demo.mio
    mio.wire_up()
    with mio.delaying("**/declare/**"):
        mio("[id^=do-mio-skirmish]").first.click()
        chizuru.tap("[id^=do-chizuru-skirmish]")
        expect(mio(".duel")).to_be_visible()
    expect(mio("#notices")).to_have_text("The scene of Chizuru is already under way.")
    mio.forgive("409")
    gm.tap("#cancel")

    chizuru("#do-chizuru-wait").dblclick()
    expect(chizuru("#notices")).to_have_text("A double tap counts once.")
    expect(gm("#figure-chizuru .points")).to_have_text("AP 10")
    expect(mio("#log .e-acted")).to_have_count(1)
    expect(mio("#do-mio-wait")).to_be_visible()


def a_plain_check_takes_three_taps_all_in_view_on_a_phone(demo):
    mio = demo.mio
    for button in ("[id^=do-mio-investigate]", "#roll", ".pick"):
        for part in (button, "#count-marker", "#figure-mio .points"):
            expect(mio(part).first).to_be_in_viewport(ratio=1)
        mio.shoot("live-phone")
        mio.tap(button)
    expect(demo.gm(".cast [href='#i-cracked']")).to_have_count(1)


def pages_catch_up_after_going_offline_and_after_a_restart(demo):
    gm, mio = demo.gm, demo.mio
    everyone = (gm, demo.chizuru, mio)
    expect(gm(".presence .online")).to_have_count(3)

    mio.context.set_offline(True)
    expect(mio("#offline")).to_be_visible()
    expect(gm(".presence .online")).to_have_count(2)
    gm("#due-genji summary").click()
    gm.tap("[id^=do-genji-skirmish]")
    gm.tap("#join-mio")
    expect(gm("#log .e-accompanied")).to_be_attached()
    mio.context.set_offline(False)
    expect(mio("#offline")).to_be_hidden()
    assert lines(mio) == lines(gm)

    gm.tap("#roll")
    expect(mio("#support-mio")).to_be_visible()
    dice = mio(".duel").text_content()
    demo.server.kill()
    for each in everyone:
        expect(each("#offline")).to_be_visible()
    mio("#support-mio").click()
    expect(mio("#notices")).to_contain_text("The server did not answer.")
    demo.server.start()
    expect(gm(".presence .online")).to_have_count(3)
    assert mio(".duel").text_content() == dice

    mio.tap("#support-mio")
    expect(mio("#log .e-supported")).to_have_count(1)
    live = lines(mio)
    mio.visit(demo.url)
    assert live == lines(mio)
    for each in everyone:
        each.forgive(*CONNECTION_ERRORS, "htmx:sendError", "htmx:afterRequest")
