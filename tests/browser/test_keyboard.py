"""Playing without a pointer, and what a screen reader is told meanwhile."""

import re

import pytest
from playwright.sync_api import expect

MOST_TABS = 120

# What is wrong with the focus, if anything. A hidden radio button lends its ring to its label.
FAULT = """() => {
  const focused = document.activeElement;
  if (focused === document.body) return "lost";
  const ringed = [focused, focused.nextElementSibling].filter(Boolean);
  if (ringed.every((each) => getComputedStyle(each).outlineStyle === "none")) return "no ring";
  const { left, right, top, bottom } = focused.getClientRects()[0];
  const middle = (Math.max(top, 0) + Math.min(bottom, innerHeight)) / 2;
  const uppermost = document.elementFromPoint((left + right) / 2, middle);
  if (!focused.contains(uppermost)) return `${focused.outerHTML.slice(0, 200)} is covered`;
}"""

# All that is put into the live regions, as a screen reader would get it.
LISTEN = """() => {
  window.heard = {};
  for (const id of ["announcer", "new-lines"]) {
    heard[id] = [];
    const hear = ({ addedNodes }) => addedNodes.forEach((node) => heard[id].push(node.textContent));
    const observer = new MutationObserver((changes) => changes.forEach(hear));
    observer.observe(document.getElementById(id), { childList: true, subtree: true });
  }
}"""


class Keyboard:
    """A person who has only Tab, Enter and Space, and must always see where they are."""

    def __init__(self, person):
        self.person, self.page = person, person.page

    def sees_the_focus(self):
        assert self.page.evaluate(FAULT) is None

    def reach(self, selector):
        target = self.person(selector).first.element_handle()
        for _ in range(MOST_TABS):
            position = target.evaluate("e => document.activeElement.compareDocumentPosition(e)")
            if position == 0:
                return
            self.page.keyboard.press("Shift+Tab" if position & 2 else "Tab")  # 2: it precedes.
            self.sees_the_focus()
        raise AssertionError(f"Tab does not reach {selector}")

    def press(self, selector, key="Enter", *, until):
        self.reach(selector)
        self.page.keyboard.press(key)
        expect(self.person(until).first).to_be_attached()
        self.page.wait_for_function("() => document.activeElement.closest('main, dialog[open]')")
        self.sees_the_focus()


@pytest.mark.thorough
def test_a_scene_and_an_intersession_by_keyboard(demo):
    start_the_middle(demo.gm)
    play_a_scene(demo.gm, demo.chizuru, demo.mio)
    hear_the_chat(demo.gm, demo.mio)
    end_the_game_session(demo.gm)
    do_the_intersession(demo.chizuru, "chizuru")
    do_the_intersession(demo.mio, "mio")


def start_the_middle(gm):
    keys = Keyboard(gm)
    keys.press("#start", until="dialog[open]")
    keys.press("#dialog .primary", until="body:not(:has(dialog[open])) #next-phase")
    gm.open("#next-phase")
    gm.submit()
    for who in ("chizuru", "mio"):
        gm.open_for(who, f"[hx-get$='/figures/{who}/']")
        gm.submit(ap=10, supports=1)


def play_a_scene(gm, chizuru, mio):
    keys = Keyboard(mio)
    expect(mio("#announcer[role=status]")).to_have_text(re.compile("10 Wait.*Chizuru.*Mio.* act"))
    mio.page.evaluate(LISTEN)

    keys.press("#figure-chizuru button", until="#open-sheet")
    keys.press("#open-sheet", until="#panel .sheet")
    mio.page.keyboard.press("Escape")
    expect(mio("#figure-chizuru button")).to_be_focused()
    keys.press("#trait-roll-mio", until="dialog[open]")
    keys.press("#dialog footer [data-close]", "Space", until="#trait-roll-mio:focus")
    keys.press("[id^=do-mio-investigate]", until="#roll")
    # A companion who may support holds the result open, for the GM to load the dice.
    Keyboard(chizuru).press("#join-chizuru", until="body:not(:has(#join-chizuru))")
    keys.press("#roll", "Space", until="#resolve")
    gm.open("#scene-edit")
    gm.submit(actor_die=9, target_die=2)
    expect(mio("#duel .hand:first-child .pip")).to_have_text("9")
    keys.press("#resolve", until=".pick")
    keys.press(".pick", until=".cast [href='#i-cracked']")
    expect(mio("#new-lines")).to_contain_text(mio("#log-main .e-clue").inner_text())

    heard = mio.page.evaluate("heard.announcer")
    changes = ("Mio.* to roll", "Chizuru.* may support", "Choose the skill", " to act")
    assert len(heard) == len(changes), heard
    assert all(map(re.search, changes, heard)), heard


def hear_the_chat(gm, mio):
    mio.page.evaluate("heard['new-lines'] = []; heard.announcer = []")
    gm.say("The last tram has gone.")
    expect(mio("#new-lines[aria-live=polite]")).to_contain_text("The last tram has gone.")

    mio.page.evaluate("dispatchEvent(new Event('online'))")  # Connects afresh.
    mio.wait_until_live()
    gm.say("Or has it?")
    expect(mio("#new-lines")).to_contain_text("Or has it?")

    assert mio.page.evaluate("heard") == {
        "announcer": [],
        "new-lines": ["The last tram has gone.", "Or has it?"],
    }


def end_the_game_session(gm):
    gm.open("[hx-get$='/end/']", menu="#table-menu")
    gm.submit(xp=15)


def do_the_intersession(person, key):
    keys = Keyboard(person)
    keys.reach(f"#mine-{key} a")
    with person.page.expect_navigation():
        person.page.keyboard.press("Enter")
    person.wait_until_live()

    grow = "[id^=offer-grow]:not([aria-disabled])"
    keys.press(grow, until="#basket-lines button")
    keys.press("#basket-lines button", "Space", until="#basket-lines .hint")
    keys.press(grow, "Space", until="#basket-lines button")
    if key == "chizuru":
        keys.press("#moves [aria-pressed=false]", until=".coming.change")
    keys.press("#review", until="dialog[open]")
    keys.press("#dialog .primary", until="body:not(:has(dialog[open])) #all-set")
    expect(person(":focus")).to_have_text("See the sheet")
