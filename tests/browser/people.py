"""A person at a browser of their own."""

import json
import os
import time
from contextlib import contextmanager
from copy import copy
from functools import partial
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.wire import Wire

BOX = "#composer textarea"
DESKTOP = {"viewport": {"width": 1360, "height": 860}}
PHONE = {"viewport": {"width": 360, "height": 740}, "is_mobile": True, "has_touch": True}
HIDE = """() => {
    Object.defineProperty(document, "hidden", { value: true, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
    delete document.hidden;
}"""


class Person:
    def __init__(self, browser, locale, device):
        self._new_context = partial(browser.new_context, locale=locale, **device)
        self.errors = []
        self.frames, self.told = [], []  # Down and up the socket.
        self.posts = []  # The status of each.
        self._open_browser()

    def _open_browser(self, storage_state=None):
        self.context = self._new_context(storage_state=storage_state)
        self.context.set_default_timeout(15_000)
        self._open_page()

    def _open_page(self):
        self.page = self.context.new_page()
        self.page.on("console", self._hear)
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("response", self._note)
        self.page.on("websocket", self._listen)
        self.wire = Wire()  # In the way only after `wire_up`, since it slows every frame.

    def _hear(self, message):
        if message.type == "error":
            self.errors.append(message.text)

    def _note(self, response):
        if response.request.method == "POST":
            self.posts.append(response.status)

    def _listen(self, socket):
        socket.on("framereceived", lambda text: self.frames.append(text))
        socket.on("framesent", lambda text: self.told.append(json.loads(text)))

    def sent(self, kind):
        return [message[kind] for message in self.told if kind in message]

    def __call__(self, selector, **filters):
        return self.page.locator(selector, **filters)

    def forgive(self, *expected):
        """Drop the console errors that a test caused on purpose."""
        self.errors[:] = [e for e in self.errors if not any(part in e for part in expected)]

    def visit(self, url):
        self.page.goto(url)
        self.wait_until_live()

    def follow(self, selector):
        with self.page.expect_navigation():
            self(selector).first.click()
        self.wait_until_live()

    def wait_until_live(self):
        if self("[data-region]").count():
            self("body[data-live]").wait_for()

    def until(self, condition):
        deadline = time.monotonic() + 15
        while not condition():
            assert time.monotonic() < deadline, "It never happened."
            self.page.wait_for_timeout(20)  # Playwright tells of events only while it is called.

    def sign_in(self, link, **fields):
        self.page.goto(link)
        for name, value in fields.items():
            self(f"[name={name}]").fill(value)
        self.follow("main button.primary")

    def tap(self, selector):
        """Press a command's button, and wait for the server to accept it."""
        posts, frames = len(self.posts), len(self.frames)

        def is_done_by_socket():
            return any(
                each.get("done") for text in self.frames[frames:] for each in json.loads(text)
            )

        self(selector).first.click()
        self.until(lambda: self.posts[posts:] or is_done_by_socket())
        assert set(self.posts[posts:]) <= {204}, self.posts[posts:]

    def open(self, selector, *, menu=None):
        if menu:
            self(f"{menu} > summary").click()
        self(f"{menu or ''} {selector}").first.click()
        expect(self("#dialog")).to_be_visible()

    def panel(self, leaf):
        if not self(f"[data-leaf={leaf}]").is_visible():
            self(f".panel-buttons [data-opens={leaf}]").click()

    def details(self, figure):
        if not (region := self(f"[id='region-figure.{figure}']")).count():
            self.close_panel()  # On a phone it covers the cast.
            self(f"#figure-{figure} button").click()
        region.locator(".figure").wait_for()
        return region

    def close_panel(self):
        if self("#panel").is_visible():
            self("#close-panel").click()

    def open_for(self, figure, selector):
        """A dialog from that figure's panel."""
        self.details(figure).locator(selector).click()
        expect(self("#dialog")).to_be_visible()

    def fill(self, **fields):
        for name, value in fields.items():
            field = self(f"#dialog [name={name}]")
            if field.first.get_attribute("type") == "radio":
                self(f"#dialog [name={name}][value='{value}']").check()
            elif isinstance(value, bool):
                field.set_checked(value)
            elif field.evaluate("field => field.tagName") == "SELECT":
                field.select_option(value)
            else:
                field.fill(str(value))

    def attach(self, field, file):
        chosen = {"name": file.name, "mimeType": "application/octet-stream", "buffer": file.read()}
        self(f"#dialog [name={field}]").set_input_files(chosen)

    def submit(self, **fields):
        self.fill(**fields)
        self("#dialog footer .row > button:last-child").click()
        expect(self("#dialog")).to_be_hidden()

    def say(self, text):
        self(BOX).fill(text)
        self(BOX).press("Enter")

    def start_the_middle(self):
        """As the GM, from between game sessions."""
        for button in ("#start", "#next-phase"):
            self.open(button)
            self.submit()

    def another_tab(self):
        """The same person, in a second tab at the same page."""
        twin = copy(self)
        twin._open_page()
        twin.visit(self.page.url)
        return twin

    def restart_browser(self):
        """Only what a browser writes to disk is left."""
        kept = self.context.storage_state()
        kept["cookies"] = [each for each in kept["cookies"] if each["expires"] > 0]
        self.context.close()
        self._open_browser(kept)

    def look_away(self):
        """The page is told that its tab is hidden."""
        self.page.evaluate(HIDE)

    def reload(self):
        self.page.reload()
        self.wait_until_live()

    def wire_up(self):
        """Load the page again, with its socket going through a `Wire`."""
        self.page.route_web_socket("**/live/*", lambda page: self.wire.connect(page))
        self.reload()
        return self.wire

    @contextmanager
    def delaying(self, pattern):
        """A command is held up until the block ends, on the wire and as a POST."""
        held = self.wire.held = []
        self.page.route(pattern, lambda route: held.append(route.continue_))
        yield
        self.until(lambda: held)
        self.wire.held = None
        for let_go in held:
            let_go()
        self.page.unroute(pattern)

    @contextmanager
    def losing_replies(self, pattern):
        """A command reaches the server, and neither a POST's answer nor the wire's comes back."""

        def lose(route):
            if route.request.method != "POST":
                return route.continue_()
            route.fetch(max_redirects=0)
            self.context.clear_cookies(name="saved-draft")  # Which that fetch has let through.
            return route.abort()

        self.context.route(pattern, lose)
        self.wire.loses = lambda frame: "answer" in frame
        yield
        self.wire.loses = lambda frame: False
        self.context.unroute(pattern)
        self.forgive("net::ERR_FAILED", "htmx:sendError", "htmx:afterRequest")

    def stored(self):
        """All that a script, or the next person, could read out of this browser's storage."""
        return self.page.evaluate("JSON.stringify([localStorage, sessionStorage])")

    def shoot(self, name, *, whole=False):
        """Check that the page fits its width, and keep a picture if SCREENSHOTS names a folder."""
        assert (
            self.page.evaluate("document.documentElement.scrollWidth")
            <= self.page.viewport_size["width"]
        )
        if folder := os.environ.get("SCREENSHOTS"):
            path = Path(folder, f"{name}.png")
            self.page.screenshot(path=path, full_page=whole, animations="disabled")
