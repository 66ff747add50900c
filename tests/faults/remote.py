"""People at a real server without a browser: real HTTP, and real sockets."""

import json
from contextlib import contextmanager
from http.cookiejar import CookieJar
from typing import NamedTuple
from urllib.error import HTTPError
from urllib.parse import urlencode, urlsplit
from urllib.request import HTTPCookieProcessor, ProxyHandler, Request, build_opener

from bs4 import BeautifulSoup
from django.urls import reverse
from websockets.sync.client import connect

from tests.buttons import values_sent_by
from tests.cast import form_data
from tests.machine import PATIENCE
from tests.sockets import Regions


class Answer(NamedTuple):
    status: int
    content: bytes
    url: str

    @property
    def page(self):
        return BeautifulSoup(self.content, "html.parser")


class Remote:
    """A member, signed in by a link. As in `cast.Browser`, URLs go by name."""

    def __init__(self, server, link):
        self.server, self._cookies = server, CookieJar()
        self._opener = build_opener(ProxyHandler({}), HTTPCookieProcessor(self._cookies))
        path = urlsplit(link).path
        self.request(path)
        self.campaign = urlsplit(self.request(path, {}).url).path.split("/")[2]

    def request(self, path, data=None):
        token = "".join(each.value for each in self._cookies if each.name.startswith("csrf"))
        body = None if data is None else urlencode(data, doseq=True).encode()
        request = Request(self.server.url + path, body, {"X-CSRFToken": token})
        try:
            response = self._opener.open(request, timeout=PATIENCE)
        except HTTPError as error:
            response = error
        with response:
            return Answer(response.status, response.read(), response.url)

    def url(self, name, *args):
        return reverse(name, args=[self.campaign, *args])

    def page(self, name, *args):
        answer = self.request(self.url(name, *args))
        assert answer.status == 200, answer
        return answer.page

    def press(self, name, /, *args, **data):
        return self.request(self.url(name, *args), data)

    def tap(self, selector):
        """Press that button of the table's page."""
        button = self.page("table").select_one(selector)
        accepted(self.request(button["hx-post"], values_sent_by(button)))

    def submit(self, name, /, *args, **typed):
        return self.press(name, *args, **form_data(self.page(name, *args)) | typed)

    def award(self, reason, *keys, amount=1, **data):
        keys = keys or ("mio", "genji")
        return self.press("award-xp", amount=amount, characters=keys, reason=reason, **data)

    def handshake(self, *regions):
        """The path and the headers with which a page showing these regions and the log connects."""
        query = urlencode({"language": "en", "region": regions, "log": ""}, doseq=True)
        cookies = "; ".join(f"{each.name}={each.value}" for each in self._cookies)
        return f"{self.url('table')}live/{query}", {"Origin": self.server.url, "Cookie": cookies}

    @contextmanager
    def watching(self, *regions):
        path, headers = self.handshake(*regions)
        address = self.server.url.replace("http", "ws", 1) + path
        limits = {"max_size": None, "max_queue": None, "open_timeout": PATIENCE}
        with connect(address, additional_headers=headers, proxy=None, **limits) as socket:
            watch = Watch(socket)
            watch.until(lambda frame: "present" in frame)
            yield watch


class Watch:
    def __init__(self, socket):
        self.socket, self.frames, self._unread = socket, [], []
        self._regions = Regions()

    def until(self, is_awaited):
        """Read on to the next such frame. Heartbeats never end, so there is a limit on them."""
        beats = 0
        while beats < 12:
            if not self._unread:
                self._unread += json.loads(self.socket.recv(PATIENCE))
                continue
            self.frames.append(frame := self._unread.pop(0))
            if "region" in frame:
                frame["html"] = self._regions.apply(frame)
            if is_awaited(frame):
                return frame
            beats += "present" in frame
        raise AssertionError("The frame never came.")

    def until_shown(self, text):
        return self.until(lambda frame: text in frame.get("html", ""))

    def reasons(self):
        """The reasons given in the lines of the log that were pushed, in the order they came."""
        lines = "".join(frame["html"] for frame in self.frames if "line" in frame)
        return [each.text for each in BeautifulSoup(lines, "html.parser").select(".reason")]


def accepted(answer):
    assert answer.status == 204, answer.page.get_text(" ", strip=True)
