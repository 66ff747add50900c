import pytest
from playwright.sync_api import expect

from tests.browser.axe import findings_on

pytestmark = pytest.mark.thorough

SECRETS = {"HO1 The witness": "You saw the lamp.", "HO2 The heir": "You sold the bell."}


def card(person, name):
    return person(".pc-handout:visible", has_text=name).first


def test_a_handout_from_its_publishing_to_its_secret(demo):
    gm, mio, chizuru = demo.gm, demo.mio, demo.chizuru
    gm.visit(f"{demo.url}scenarios/")
    gm.open("[hx-get$='/new-scenario/']")
    gm.fill(name="The sunken bell", summary="A bell rings under the lake.")
    gm.follow("#dialog footer .primary")
    for name, secret in SECRETS.items():
        gm.open("#add-pc-handout")
        gm.submit(name=name, text="You heard it too.", secret=secret)
    gm.tap("#publish")
    expect(mio("#next-time")).to_contain_text("A bell rings under the lake.")
    assert findings_on(mio.page) == []

    mio.page.on("dialog", lambda question: question.accept())
    card(mio, "HO2").locator("button").click()
    card(mio, "HO2").locator("summary").click()
    expect(card(mio, "HO2").get_by_text("You sold the bell.")).to_be_visible()
    expect(card(chizuru, "HO2")).to_contain_text("Mio")
    mio.shoot("next-time")

    gm.visit(demo.url)
    gm.open("#start")
    gm.submit()
    gm.tap("#deal-now")
    mio("#own-handout-mio").click()
    expect(card(mio, "HO2")).to_be_visible()
    assert findings_on(mio.page) == []
    assert "sold the bell" not in "".join(chizuru.frames)

    mio.tap("[id^=reveal-]")
    expect(chizuru("#window")).to_contain_text("You sold the bell.")
    expect(chizuru("#log-main")).to_contain_text("You sold the bell.")

    gm.panel("handouts")
    gm("#open-pc-handouts").click()
    gm.tap("[id^=conceal-]")
    expect(chizuru("main")).not_to_contain_text("You sold the bell.")


def write_in(person):
    person.open("[id^=write-]")
    return person("#dialog textarea")


def test_nobodys_words_are_lost_in_a_note(demo):
    gm, mio = demo.gm, demo.mio
    for each in (gm, mio):
        each.visit(f"{demo.url}shelf/notes/")
    gm.open("#add-note")
    gm.submit(name="調査", text="湖は静かだ。車庫は暗い。")
    read = gm(".party-note .text").first

    # A push in the middle of a kana conversion.
    box = write_in(mio)
    box.focus()
    box.evaluate("box => box.setSelectionRange(2, 2)")
    ime = mio.context.new_cdp_session(mio.page)
    ime.send("Input.imeSetComposition", {"text": "けさ", "selectionStart": 2, "selectionEnd": 2})
    write_in(gm)
    gm.submit(text="湖は静かだ。車庫は明るい。")
    expect(mio(".party-note").first).to_contain_text("明るい")
    ime.send("Input.insertText", {"text": "今朝"})
    expect(box).to_have_value("湖は今朝静かだ。車庫は暗い。")

    # The draft, the day after. The GM now writes from the table.
    gm.visit(demo.url)
    gm.open("#start")
    gm.submit()
    gm.panel("handouts")
    gm("[data-turns-to=notes]").click()
    mio.restart_browser()
    write_in(gm)
    gm.submit(text="湖は静かだ。車庫は明るい。\n鍵")
    mio.visit(f"{demo.url}shelf/notes/")
    expect(write_in(mio)).to_have_value("湖は今朝静かだ。車庫は暗い。")
    mio.submit()
    expect(read).to_have_text("湖は今朝静かだ。車庫は明るい。\n鍵")

    # A reply that is lost, and more typed before the retry.
    box = write_in(mio)
    box.fill(f"{box.input_value()}\n縄")
    with mio.losing_replies("**/notes/*/"):
        mio("#dialog footer .primary").click()
        expect(mio("#dialog [data-notices]")).not_to_be_empty()
    box.fill(f"{box.input_value()}\n灯")
    mio("#dialog footer .primary").click()
    expect(mio("#dialog [data-notices]")).to_contain_text("had gone through")
    mio.submit()
    mio.forgive("409")
    expect(read).to_have_text("湖は今朝静かだ。車庫は明るい。\n鍵\n縄\n灯")
