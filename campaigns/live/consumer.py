import json
import re
import sys
import time
from collections.abc import Sequence
from functools import partial
from typing import Any
from urllib.parse import urlsplit

from channels.consumer import get_handler_name
from channels.generic.websocket import AsyncWebsocketConsumer
from django.conf import settings
from django.http import QueryDict

from campaigns.live.commands import SignIn, answer
from campaigns.live.frames import Frame, message
from campaigns.live.read_marks import note_read
from campaigns.live.regions import director_of
from campaigns.live.rooms import REFUSED, Room
from campaigns.live.threads import in_a_thread
from campaigns.live.updates import Watcher
from campaigns.models import Tab

MOST_REGIONS = 24
MOST_A_SECOND = 5
KEY = re.compile(r"[-.\w]+", re.ASCII)


class LiveConsumer(AsyncWebsocketConsumer):
    """Carries state down to one page, and brings up its steps of a scene and its chat."""

    room: Room | None = None
    heard: list[float] = []  # When the page last spoke.

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        """Channels' own would wait on the channel layer, and on a thread, at each message."""
        self.scope, self.base_send = scope, send
        try:
            while (event := await receive())["type"] != "websocket.disconnect":
                await getattr(self, get_handler_name(event))(event)
        finally:
            if self.room:
                await self.room.leave(self.watcher)

    async def connect(self) -> None:
        scope: Any = self.scope
        if not _same_origin(headers := dict(scope["headers"])):
            await self.close()
            return
        # Accept first: a browser cannot tell a refused handshake from a server that is down.
        await self.accept()
        route = scope["url_route"]["kwargs"]
        sign_in = await in_a_thread(SignIn.at, route["campaign"], headers.get(b"cookie", b""))
        query = QueryDict(route["query"])
        regions = list(map(sys.intern, query.getlist("region")))
        if sign_in is None or not query or not _are_keys(regions, most=MOST_REGIONS):
            await self.close(REFUSED)
            return
        language = query.get("language", "")
        language = language if language in dict(settings.LANGUAGES) else settings.LANGUAGE_CODE
        self.sign_in, member = sign_in, sign_in.member
        self.room = Room.of(member.campaign)
        member.campaign = self.room.campaign  # One copy for all its sockets.
        self.watcher = Watcher(
            user_id=sign_in.user.pk,
            viewer=member.viewer,
            press=self.room.press(language),
            regions=regions,
            director=director_of(regions),
            log_since=_oldest_lines(query) if "log" in query else None,
        )
        self.room.enter(self.watcher, self)
        scope["headers"].clear()  # Or a socket keeps them for good.

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        if self.room is None:
            return
        match _parsed(text_data or ""):
            case {"post": str(path), "data": str(data), "once": str(token)} if token.isalnum():
                self.room.obey(self.watcher, partial(answer, self.sign_in, path, data, token))
            case {"watch": [*regions]} if _are_keys(regions, most=MOST_REGIONS):
                self.room.obey(self.watcher, partial(self.watcher.watch, regions))
            case {"typing": True} if not self._is_hasty():
                await self.room.say_typing(self.watcher)
            case {"read": [*keys]} if _are_keys(keys, most=len(Tab)) and not self._is_hasty():
                note_read(self.sign_in.member, keys)

    def _is_hasty(self) -> bool:
        self.heard = [at for at in self.heard if time.monotonic() - at < 1]
        if len(self.heard) >= MOST_A_SECOND:
            return True
        self.heard.append(time.monotonic())
        return False

    async def push(self, *frames: Frame) -> None:
        if frames:
            await self.send(message(frames))


def _same_origin(headers: dict[bytes, bytes]) -> bool:
    """Cookies ignore ports, so another site on this very host must be kept out too."""
    origin = headers.get(b"origin", b"")
    if settings.PUBLIC_URL and origin == settings.PUBLIC_URL.encode():
        return True  # A proxy may have rewritten Host.
    return urlsplit(origin).netloc == headers.get(b"host")


def _oldest_lines(query: QueryDict) -> dict[str, str]:
    return {tab: key for tab, _, key in (each.partition(":") for each in query.getlist("log"))}


def _are_keys(keys: Sequence[object], most: int) -> bool:
    return len(keys) <= most and all(isinstance(key, str) and KEY.fullmatch(key) for key in keys)


def _parsed(text: str) -> object:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return None
