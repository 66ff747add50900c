import pytest
from playwright.sync_api import expect

from tests.browser.axe import findings_on

BOX, FINDS = "#memory-words", "[data-page=finds]"


@pytest.mark.thorough
def test_a_phone_looks_things_up_without_leaving_the_table(demo):
    gm, phone = demo.gm, demo.mio
    gm.open("#start")
    gm.submit()
    gm.panel("handouts")
    gm.open("#add-handout")
    gm.submit(name="キップ", text="One way.")
    gm.tap(".handouts > li:has-text('キップ') [hx-post$='/show/']")
    phone("#reader header [data-dismiss]").click()
    phone.panel("handouts")
    phone(BOX).focus()

    ime = phone.context.new_cdp_session(phone.page)
    ime.send("Input.imeSetComposition", {"text": "きっ", "selectionStart": 2, "selectionEnd": 2})
    expect(phone(f"{FINDS} .shelved")).to_contain_text("キップ")
    phone(BOX).dispatch_event("keydown", {"key": "Escape", "isComposing": True})
    ime.send("Input.insertText", {"text": "きっぷ"})
    expect(phone(BOX)).to_have_value("きっぷ")  # The composition was still open.
    expect(phone("#memory-status")).to_contain_text("きっぷ")
    expect(phone(f"{FINDS} .shelved .text")).to_be_hidden()
    phone(f"{FINDS} .shelved summary").click()
    expect(phone(f"{FINDS} .shelved .text")).to_be_visible()
    assert findings_on(phone.page) == []
    phone.shoot("memory-search")

    gm.page.on("dialog", lambda question: question.accept())
    gm.tap(".handouts > li:has-text('キップ') [hx-post$='/hide/']")
    expect(phone(FINDS)).to_contain_text("Nothing that you were shown")

    phone("[data-turns-to=people]").click()
    expect(phone("[data-page=people]")).to_contain_text("met nobody yet")
    gm.open("#next-phase")
    gm.submit()
    phone("[data-page=people] summary").first.click()
    expect(phone("[data-page=people] .to-log").first).to_be_visible()
    assert findings_on(phone.page) == []
    assert phone.page.url == demo.url

    phone(BOX).fill("Rails into the Lake")
    expect(phone(FINDS)).to_contain_text("Nothing that you were shown")
    gm.panel("story")
    gm.tap(".story [hx-post$='/give/']")
    expect(phone(FINDS)).to_contain_text("The night tram")


@pytest.mark.thorough
def test_nothing_is_looked_up_while_the_panel_is_closed(demo):
    phone, asked = demo.mio, []
    phone.page.on("request", lambda request: asked.append(request.url))
    phone.reload()
    demo.gm.open("#start")
    demo.gm.submit()
    expect(phone("#between")).to_have_count(0)
    phone.reload()

    assert [url for url in asked if "/memory/" in url] == []
    with phone.page.expect_request("**/memory/**"):
        phone.panel("handouts")
