"""Live pages without a browser: the real ASGI application, driven from synchronous tests.

The server's event loop runs only while a test looks at a socket, so nothing here waits on a clock.
Commits must be real, so the `live` fixture takes the place of `db`.
"""

import asyncio
import json
import re
from urllib.parse import urlencode

import pytest
from bs4 import BeautifulSoup
from channels.testing import WebsocketCommunicator

from campaigns.models.columns import new_key
from tsukiyono.asgi import application

ORIGIN = "http://localhost:8000"


class Regions(dict):
    """A page's regions by address, put together from their parts as static/js/regions.js does."""

    def __init__(self):
        self._parts = {}

    def apply(self, frame):
        known, used = self._parts.get(frame["region"], {}) | frame["parts"], {}

        def assembled(part):
            used[part] = known[part]
            return re.sub(r"<!--part:(.*?)-->", lambda marker: assembled(marker[1]), known[part])

        self[frame["region"]], self._parts[frame["region"]] = assembled(""), used
        return self[frame["region"]]


class Socket:
    """One page's socket. It applies frames as static/js/live.js does."""

    def __init__(self, runner, communicator):
        self._runner, self._communicator = runner, communicator
        self.accepted = False
        self.close_code = None
        self.frames = []
        self._regions = Regions()
        self.tabs = {}
        self.present = []
        self._send({"type": "websocket.connect"})
        self.news()

    def news(self):
        """Let the server finish its work, and give the frames that came since the last look."""
        self._runner.run(_let_the_server_work())
        seen, messages = len(self.frames), self._communicator.output_queue
        while not messages.empty():
            self._receive(messages.get_nowait())
        return self.frames[seen:]

    @property
    def regions(self):
        return live_parts(BeautifulSoup("".join(self._regions.values()), "html.parser"))[0]

    @property
    def lines(self):
        return [line for lines in self.tabs.values() for line in lines.values()]

    def say(self, *messages):
        for message in messages:
            text = message if isinstance(message, str) else json.dumps(message)
            self._send({"type": "websocket.receive", "text": text})
        self._runner.run(_let_the_server_work())

    def post(self, url, once=None, **data):
        """Send a command as a page would, and give whether it is done."""
        once = once or new_key()
        self.say({"post": url, "data": urlencode(data), "once": once})
        answers = [each["done"] for each in self.news() if each.get("answer") == once]
        assert len(answers) == 1 or self.close_code
        return any(answers)

    def shown(self):
        """The regions and the log as they stand now, to compare with `live_parts`."""
        self.news()
        return self.regions, self.lines

    def close(self):
        if not self._communicator.future.done():
            self._runner.run(self._communicator.disconnect(timeout=30))
        self._communicator.future.result()

    def _send(self, message):
        self._runner.run(self._communicator.send_input(message))

    def _receive(self, message):
        if message["type"] == "websocket.accept":
            self.accepted = True
        elif message["type"] == "websocket.close":
            self.close_code = message.get("code", 1000)
        else:
            for frame in json.loads(message["text"]):
                self.frames.append(frame)
                self._apply(frame)

    def _apply(self, frame):
        if "region" in frame:
            self._regions.apply(frame)
        page = BeautifulSoup(frame.get("html") or frame.get("log", ""), "html.parser")
        lines = {each["id"].removeprefix("line-"): str(each) for each in page.select("[data-line]")}
        if "log" in frame:
            self.tabs[frame["tab"]] = lines
        elif "line" in frame and (frame["new"] or frame["line"] in self.tabs[frame["tab"]]):
            if frame["new"] or not lines:  # A card moves down, and a withdrawn line goes.
                self.tabs[frame["tab"]].pop(frame["line"], None)
            self.tabs[frame["tab"]] |= lines
        self.present = frame.get("present", self.present)


class Loop(asyncio.SelectorEventLoop):
    """Knows when the server has nothing left to do but wait for a timer."""

    def __init__(self):
        super().__init__()
        self.in_threads = set()

    def run_in_executor(self, *args):
        self.in_threads.add(work := super().run_in_executor(*args))
        work.add_done_callback(self.in_threads.discard)
        return work


async def _let_the_server_work():
    loop = asyncio.get_running_loop()
    await asyncio.sleep(0)
    while loop.in_threads or loop._ready:
        await (asyncio.wait(set(loop.in_threads)) if loop.in_threads else asyncio.sleep(0))


def live_parts(page):
    """A page's regions by address, and its log lines in order, as HTML."""
    regions = {
        each["data-region"]: str(each) for each in page.find_all(attrs={"data-region": True})
    }
    return regions, [str(each) for each in page.find_all(attrs={"data-line": True})]


class Live:
    def __init__(self, runner):
        self._runner = runner
        self.sockets = []

    def connect(self, client, campaign, *regions, origin=ORIGIN, **query):
        """A socket with this client's cookies."""
        cookies = "; ".join(f"{name}={each.value}" for name, each in client.cookies.items())
        headers = {"host": "localhost:8000", "origin": origin, "cookie": cookies}
        query = urlencode({"language": "en", "region": regions, **query}, doseq=True)
        communicator = WebsocketCommunicator(
            application,
            f"{campaign.get_absolute_url()}live/{query}",
            [(name.encode(), value.encode()) for name, value in headers.items() if value],
        )
        self.sockets.append(Socket(self._runner, communicator))
        return self.sockets[-1]

    def attach(self, browser, page):
        """The socket that this page, loaded earlier, would open."""
        query = {"language": page.html["lang"]}
        for tab in page.select("[data-tab]"):
            oldest = tab.select_one("[data-line]") or {}
            query.setdefault("log", []).append(f"{tab['data-tab']}:{oldest.get('data-line', '')}")
        regions, _lines = live_parts(page)
        return self.connect(browser, browser.member.campaign, *regions, **query)

    def open(self, browser, name="table", *args):
        return self.attach(browser, browser.page(name, *args))


@pytest.fixture
def live(transactional_db, monkeypatch):
    monkeypatch.setattr("campaigns.live.read_marks.PAUSE_SECONDS", 0)
    with asyncio.Runner(loop_factory=Loop) as runner:
        sockets = Live(runner)
        yield sockets
        for socket in sockets.sockets:
            socket.close()
        runner.run(_let_the_server_work())
