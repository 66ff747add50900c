import json
import time
from typing import Any
from urllib.parse import urlsplit

from channels.db import database_sync_to_async
from channels.generic.websocket import AsyncWebsocketConsumer
from django.conf import settings
from django.core.validators import slug_re
from django.http import QueryDict

from campaigns.journal.tabs import mark_read
from campaigns.live.rooms import REFUSED, Room
from campaigns.live.updates import Frame, Watcher
from campaigns.models import Member
from campaigns.seats.models import seats_of

MOST_REGIONS = 16
MOST_A_SECOND = 5


class LiveConsumer(AsyncWebsocketConsumer):
    """Carries state down to one page. Commands come up over HTTP."""

    channel_layer_alias = ""  # Its room listens to the channel layer for it.
    room: Room | None = None
    heard: list[float] = []  # When the page last spoke.

    async def connect(self) -> None:
        if not _same_origin(dict(self.scope["headers"])):
            await self.close()
            return
        # Accept first: a browser cannot tell a refused handshake from a server that is down.
        await self.accept()
        scope: Any = self.scope
        member = await _member(scope)
        query = QueryDict(self.scope["query_string"])
        regions = query.getlist("region")
        if member is None or not _well_formed(regions):
            await self.close(REFUSED)
            return
        language = query.get("language", "")
        self.watcher = Watcher(
            user_id=scope["user"].pk,
            viewer=member.viewer,
            language=language if language in dict(settings.LANGUAGES) else settings.LANGUAGE_CODE,
            regions=regions,
            log_since=_oldest_lines(query) if "log" in query else None,
        )
        self.member = member
        self.room = Room.enter(member.campaign_id, self.watcher, self)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        """A page says only that its member is typing, or has read up to a line."""
        word, _, key = (text_data or "").partition(" ")
        if self.room is None or self._is_hasty():
            return
        if word == "typing":
            await self.room.say_typing(self.watcher)
        elif word == "read" and slug_re.match(key):
            await database_sync_to_async(mark_read)(self.member, key)

    def _is_hasty(self) -> bool:
        self.heard = [at for at in self.heard if time.monotonic() - at < 1]
        if len(self.heard) >= MOST_A_SECOND:
            return True
        self.heard.append(time.monotonic())
        return False

    async def disconnect(self, code: int) -> None:
        if self.room:
            await self.room.leave(self.watcher)

    async def push(self, *frames: Frame) -> None:
        if frames:
            await self.send(json.dumps(frames, ensure_ascii=False))


def _same_origin(headers: dict[bytes, bytes]) -> bool:
    """Cookies ignore ports, so another site on this very host must be kept out too."""
    origin = headers.get(b"origin", b"")
    if settings.PUBLIC_URL and origin == settings.PUBLIC_URL.encode():
        return True  # A proxy may have rewritten Host.
    return urlsplit(origin).netloc == headers.get(b"host")


async def _member(scope: Any) -> Member | None:
    campaign = scope["url_route"]["kwargs"]["campaign"]
    return await seats_of(scope["user"].pk).filter(campaign__key=campaign).afirst()


def _oldest_lines(query: QueryDict) -> dict[str, str]:
    return {tab: key for tab, _, key in (each.partition(":") for each in query.getlist("log"))}


def _well_formed(addresses: list[str]) -> bool:
    return len(addresses) <= MOST_REGIONS and all(
        slug_re.match(address.replace(".", "")) for address in addresses
    )
