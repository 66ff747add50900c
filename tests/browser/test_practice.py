import pytest
from playwright.sync_api import expect

from tests.browser.axe import findings_on
from tests.browser.people import DESKTOP, PHONE
from tsukiyono.practice import story
from tsukiyono.practice.lessons import CONFIRM, LAST, LESSONS

pytestmark = pytest.mark.thorough

SMALL_PHONE = PHONE | {"viewport": {"width": 360, "height": 640}}
IS_UNCOVERED = """(element) => {
  const { x, y, width, height } = element.getBoundingClientRect();
  return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}"""


def begin(learner, server):
    learner.sign_in(server.links[1])
    table = learner.page.url
    learner.visit(f"{table}how-to-play/")
    learner.follow("#practice button")
    return table


def reach(learner, place):
    expect(learner("#coach")).to_have_attribute("data-place", str(place))


def tap_the_lit(learner, selector=""):
    control = learner(f"[data-coached]{selector}")
    expect(control).to_be_in_viewport()
    assert control.evaluate(IS_UNCOVERED)
    control.locator("button").or_(control).last.click()


def obey(learner, lesson):
    if not lesson.awaits:
        learner("#coach-next").click()
        return
    tap_the_lit(learner)
    if lesson.in_the_dialog:
        for name in ("bets", "raises"):
            learner(f"[data-coached] [name={name}]").wait_for()
            learner.shoot(f"practice-{name}")
            tap_the_lit(learner)
        assert findings_on(learner.page) == []
    if CONFIRM in lesson.points_at:
        tap_the_lit(learner, f":is({CONFIRM})")


def test_a_newcomer_on_a_small_phone_taps_only_what_the_coach_shows(demo_server, person):
    learner = person("ja", SMALL_PHONE)
    table = begin(learner, demo_server)

    for place, lesson in enumerate(LESSONS[:LAST]):
        reach(learner, place)
        if lesson.awaits == "basket-add":
            learner.shoot("practice-onward")
            learner.follow("[data-coached]")
        if lesson.awaits == "support":  # In the middle of a check.
            demo_server.kill()
            demo_server.start()
            learner.reload()
            learner.forgive("ERR_CONNECTION", "WebSocket")
        if lesson.page == "table":
            assert learner("#stage").bounding_box()["height"] >= 140
            assert learner("#scroll-main").bounding_box()["height"] >= 90
        expect(learner("#coach")).to_be_in_viewport(ratio=0.99)
        learner.shoot(f"practice-{place:02}")
        if lesson.awaits in ("join", "basket-add"):
            assert findings_on(learner.page) == []
        if lesson.begins is story.meet_the_fox:  # It would cover the next lesson's control.
            learner.panel("story")
        obey(learner, lesson)

    reach(learner, LAST)
    expect(learner("main")).to_contain_text("夜の屋台の店長")
    learner.shoot("practice-over")
    learner.follow("#coach-leave")
    assert learner.page.url == table


def test_by_keyboard_with_a_second_tab_and_stopping_half_way(demo_server, person):
    learner = person("en", DESKTOP)
    table = begin(learner, demo_server)
    other_tab = learner.another_tab()

    learner.page.bring_to_front()
    learner("#coach-next").focus()
    for place in range(1, 6):
        learner.page.keyboard.press("Enter")
        reach(learner, place)
    reach(other_tab, 5)
    learner.shoot("practice-desktop")
    practice = learner.page.url

    learner.page.once("dialog", lambda question: question.accept())
    learner.follow("#leave-practice")
    assert learner.page.url == table

    expect(other_tab("#refused")).to_contain_text("This practice is over.")
    expect(other_tab("#coach")).to_be_hidden()
    other_tab.shoot("practice-ended-elsewhere")
    other_tab.follow("#refused a")
    assert other_tab.page.url == table
    learner.visit(practice)
    expect(learner("h1")).to_have_text("Practice")
    learner.forgive("404")
