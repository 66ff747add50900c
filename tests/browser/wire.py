"""Stands between a page and its socket, to do what a bad connection does."""

import json
from functools import partial


class Wire:
    def __init__(self):
        self.connects = 0
        self.held = None  # While it is a list, commands wait there. Call one to let it go.
        self.declines = False  # Commands are answered "not done", so that they go by POST.
        self.loses = lambda frame: False  # Of those on their way to the page.

    def connect(self, page):
        self.connects += 1
        self._page, self._server = page, page.connect_to_server()
        page.on_message(partial(self._up, page, self._server))
        self._server.on_message(partial(self._down, page))

    def cut(self):
        self._page.close()

    def _up(self, page, server, text):
        message = json.loads(text)
        if "post" in message and self.declines:
            page.send(json.dumps([{"answer": message["once"], "done": False}]))
        elif "post" in message and self.held is not None:
            self.held.append(partial(server.send, text))
        else:
            server.send(text)

    def _down(self, page, text):
        if frames := [frame for frame in json.loads(text) if not self.loses(frame)]:
            page.send(json.dumps(frames))
