import pytest
from playwright.sync_api import expect

from tests.browser.people import BOX


def test_typing_survives_pushes_and_only_a_real_enter_sends(demo):
    gm, player = demo.gm, demo.chizuru
    ime = player.context.new_cdp_session(player.page)
    player(BOX).fill("前後")
    player(BOX).press("ArrowLeft")
    ime.send("Input.imeSetComposition", {"text": "つき", "selectionStart": 2, "selectionEnd": 2})
    expect(gm("#typing")).to_contain_text("Player 1")

    gm.say("Good evening")
    gm.open("#start")
    gm.submit()
    expect(player("#figure-chizuru")).to_be_visible()

    enter = {"type": "rawKeyDown", "key": "Enter", "code": "Enter"}
    ime.send("Input.dispatchKeyEvent", {**enter, "windowsVirtualKeyCode": 13})  # Still composing.
    ime.send("Input.insertText", {"text": "月"})
    ime.send("Input.dispatchKeyEvent", {**enter, "windowsVirtualKeyCode": 229})  # As Safari does.
    expect(player(BOX)).to_have_value("前月後")
    player.page.keyboard.insert_text("🌙𠮷")
    player.page.keyboard.press("Shift+Enter")
    player.page.keyboard.press("Enter")

    expect(gm("#log-main .e-said")).to_have_text(["Good evening", "前月🌙𠮷\n後"])
    expect(gm("#log-main .spoken .by b").last).to_have_text("Chizuru")
    expect(player(BOX)).to_have_value("")

    player.say("201D6 too many")
    expect(player("#refused-line")).to_contain_text("at most 200 dice")
    expect(player(BOX)).to_have_value("201D6 too many")
    player.shoot("chat-refused")
    player("#refused-line button").click()
    expect(gm("#log-main .e-said").last).to_have_text("201D6 too many")
    expect(player("#refused-line")).to_be_hidden()
    player.forgive("422")

    words_go_with_their_line(player, gm)


def words_go_with_their_line(player, gm):
    player.say("The butler did it")
    expect(gm("#new-lines")).to_contain_text("The butler did it")
    player.open("#log-main .line:has-text('butler') .edit")
    player.submit(text="The maid did it")
    expect(gm("#log-main")).to_contain_text("The maid did it")
    player.open("#log-main .line:has-text('maid') .edit")
    player.fill(text="The maid did it, or the cook")
    player.page.once("dialog", lambda question: question.accept())
    player("#dialog .danger").click()
    for each in (gm, player):
        expect(each(".e-line_deleted")).to_be_attached()
        expect(each("#dialog")).to_be_empty()
        assert "did it" not in each.page.content() + each.stored()


@pytest.mark.thorough
def test_an_evening_of_dice_whispers_unread_marks_turns_and_undo(demo):
    gm, player, phone = demo.gm, demo.chizuru, demo.mio
    gm.start_the_middle()
    expect(player.page).to_have_title("● Your turn · Table · Moonlit Mayugase")
    expect(phone.page).to_have_title("Table · Moonlit Mayugase")

    player("#palette summary").click()
    player("[data-palette-line]", has_text="Muscle").first.click()
    expect(player(BOX)).to_be_focused()
    player.page.keyboard.press("Enter")
    expect(gm("#log-main .e-dice_rolled")).to_contain_text("(3D6+3>=15)")
    player.say("：life－３")
    expect(gm.details("chizuru")).to_contain_text("21/24")
    player.say("S1D10 sneaking")
    expect(gm("#log-main .e-rolled_in_secret")).to_be_visible()
    player.shoot("chat-secret")
    player.tap("#log-main [hx-post$='/reveal/']")
    expect(gm("#log-main .e-revealed")).to_be_visible()

    player("[name=tab][value=chatter]").check()
    player("[data-shows=to]").click()
    player("[data-sets=to]", has_text="Player 2").click()
    player.say("Pizza?")
    expect(phone("[data-unread=chatter]")).to_have_text("1")
    phone.shoot("chat-phone")
    phone("[name=tab][value=chatter]").check()
    expect(phone("#log-chatter")).to_contain_text("Pizza?")
    expect(phone("[data-unread=chatter]")).to_be_empty()
    expect(gm("#log-chatter li")).to_have_count(0)

    player.tap("#do-chizuru-pass")
    expect(phone.page).to_have_title("● Your turn · Table · Moonlit Mayugase")
    gm.open("#undo")
    gm("[name=back_to]").nth(1).check()
    gm.shoot("undo")
    gm.submit()
    expect(player.details("chizuru")).to_contain_text("24/24")
    expect(phone("#log-main .undone")).to_have_count(2)
    expect(phone.page).to_have_title("Table · Moonlit Mayugase")


@pytest.mark.thorough
def test_the_sound_and_the_notification_come_when_asked_for(demo):
    gm, player = demo.gm, demo.mio
    gm.start_the_middle()
    player.reload()  # The new phase has a sound of its own, which a reload leaves behind.
    player.context.grant_permissions(["notifications"])
    player.page.evaluate("""() => {
        window.heard = [];
        document.hasFocus = () => false;
        OscillatorNode.prototype.start = () => heard.push("sound");
        OscillatorNode.prototype.stop = () => {};
        ServiceWorkerRegistration.prototype.showNotification = (title) => heard.push(title);
    }""")
    player("#alerts summary").click()
    player("[data-alert=sound]").check()
    player("[data-alert=notification]").check()
    player.page.evaluate("() => { heard.length = 0 }")

    demo.chizuru.tap("#do-chizuru-pass")

    player.page.wait_for_function("() => heard.includes('Your turn')")
    assert player.page.evaluate("() => heard") == ["sound", "sound", "Your turn"]
