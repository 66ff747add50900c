import pytest
from playwright.sync_api import expect

from tests.browser.people import BOX, PHONE
from tests.faults.play import handout_keys
from tests.faults.remote import Remote, accepted
from tests.media import photo

TITLE = "#reader h2"


@pytest.mark.thorough
def test_a_handout_opens_once_and_leaves_the_keyboard_alone(person, demo_server):
    gm, player = Remote(demo_server, demo_server.links[0]), person()
    accepted(gm.submit("start"))
    ticket, note, _timetable = handout_keys(gm)
    player.sign_in(demo_server.links[1])
    wire, ime = player.wire_up(), player.context.new_cdp_session(player.page)

    player(BOX).focus()
    ime.send("Input.imeSetComposition", {"text": "きっ", "selectionStart": 2, "selectionEnd": 2})
    accepted(gm.press("handout-show", ticket))
    accepted(gm.press("handout-show", note))
    expect(player("#reader-more")).to_contain_text("Next handout (1)")
    expect(player(TITLE)).to_have_text("A Wet Ticket")
    ime.send("Input.insertText", {"text": "切符"})
    expect(player(BOX)).to_have_value("切符")
    expect(player(BOX)).to_be_focused()

    accepted(gm.submit("handout-edit", ticket, text="<i>One way.</i>"))
    expect(player("#reader .leaf")).to_have_text("<i>One way.</i>")
    accepted(gm.press("handout-hide", ticket))
    expect(player(TITLE)).to_have_text("Fumi's Note")
    expect(player("#reader-more")).to_be_hidden()
    assert "One way" not in player.page.content()
    player.page.keyboard.press("Escape")
    expect(player("#reader")).to_be_hidden()

    # Only the one that was shown while the connection was down is news.
    wire.loses = lambda frame: wire.connects == 1
    accepted(gm.press("handout-show", ticket))
    wire.cut()
    expect(player(TITLE)).to_have_text("A Wet Ticket")
    accepted(gm.press("handout-put-away", note))
    expect(player(".handouts [data-handout]")).to_have_count(1)
    accepted(gm.press("handout-put-back", note))
    expect(player(".handouts [data-handout]")).to_have_count(2)
    expect(player("#reader-more")).to_be_hidden()
    player.reload()
    expect(player("#reader")).to_be_hidden()

    row = player(f"[role=log] [data-handout='{note}']")
    row.press("Enter")
    expect(player(TITLE)).to_have_text("Fumi's Note")
    expect(player("#reader .leaf")).to_be_focused()
    accepted(gm.press("handout-put-away", note))
    expect(row).to_be_focused()
    row.press("Enter")
    expect(player("#dialog .leaf")).to_contain_text("persimmon")

    accepted(gm.press("handout-put-back", note))
    accepted(gm.press("handout-hide", ticket))
    expect(player(f"#handout-{ticket}")).to_have_count(0)
    accepted(gm.press("handout-show", ticket))
    expect(player("#reader")).to_be_visible()
    player.page.keyboard.press("Escape")  # It is for the dialog, and the reader waits behind it.
    expect(player("#dialog")).to_be_hidden()
    expect(player(TITLE)).to_be_visible()


def view(person):
    """The picture's width, and how far it is panned."""
    return person("#zoom .pane").evaluate("p => [p.firstChild.width, p.scrollLeft]")


def touch(person, *strokes):
    """Each stroke is one finger's, from one x to another."""
    screen = person.context.new_cdp_session(person.page)
    for kind, share in (("touchStart", 0), ("touchMove", 0.5), ("touchMove", 1)):
        points = [{"x": a + (b - a) * share, "y": 370, "id": n} for n, (a, b) in enumerate(strokes)]
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


@pytest.mark.thorough
def test_a_picture_zooms_by_finger_wheel_button_and_key_until_it_is_taken_back(person, demo_server):
    gm, phone = person(), person(device=PHONE)
    gm.sign_in(demo_server.links[0])
    phone.sign_in(demo_server.links[1])
    gm.open("#start")
    gm.submit()
    gm.panel("handouts")
    gm.open("#add-handout")
    gm.attach("new_picture", photo(size=(1600, 900)))
    gm.submit(name="Chart")
    gm.tap(".handouts > li:has-text('Chart') [hx-post$='/show/']")

    phone("#reader [data-zoom]").tap()
    phone.until(lambda: view(phone) == [360, 0])
    expect(gm("#reader")).to_be_hidden()
    touch(phone, (130, 30), (230, 330))
    phone.until(lambda: view(phone) == pytest.approx([1080, 360], abs=4))
    touch(phone, (200, 100))
    phone.until(lambda: view(phone) == pytest.approx([1080, 460], abs=4))
    phone.shoot("zoom")
    phone("#zoom [aria-label='Fit to the screen']").tap()
    phone("#zoom [aria-label='Zoom in']").tap()
    assert view(phone) == [540, 90]

    table = gm.another_tab()
    gm.follow("#region-handouts a[href$='/shelf/']")
    gm(".shelved [data-zoom]").click()
    gm.until(lambda: view(gm) == [1360, 0])
    gm.page.mouse.move(1000, 400)
    gm.page.mouse.wheel(0, -120)
    gm.until(lambda: view(gm) == [2040, 500])
    gm.page.keyboard.press("ArrowRight")
    assert view(gm) == [2040, 560]
    gm.page.keyboard.press("-")
    assert view(gm) == [1360, 0]
    gm.page.keyboard.press("Escape")
    expect(gm(".shelved [data-zoom]")).to_be_focused()

    table.page.on("dialog", lambda question: question.accept())
    table.panel("handouts")
    table.tap(".handouts > li:has-text('Chart') [hx-post$='/hide/']")
    expect(phone("#zoom")).to_be_hidden()
    expect(phone("#reader")).to_be_hidden()
