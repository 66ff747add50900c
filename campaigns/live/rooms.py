"""A room holds the sockets that one process has open on one campaign.

It refreshes them one round at a time, each from the latest state, so pushes cannot overtake
each other, and a burst of commands costs one round.
"""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from typing import Any, Protocol

from channels import DEFAULT_CHANNEL_LAYER
from channels.db import database_sync_to_async
from channels.layers import channel_layers

from campaigns.live.signals import group_name
from campaigns.live.updates import Frame, Watcher, updates

logger = logging.getLogger(__name__)

HEARTBEAT_SECONDS = 15
REFUSED = 4403  # The page stops trying. After any other close it connects again.
TRY_AGAIN = 4000


class Socket(Protocol):
    async def push(self, *frames: Frame) -> None: ...

    async def close(self, code: int) -> None: ...


class Room:
    def __init__(self, campaign_id: int) -> None:
        self.campaign_id = campaign_id
        self.sockets: dict[Watcher, Socket] = {}
        self._layer = channel_layers[DEFAULT_CHANNEL_LAYER]
        self._group = group_name(campaign_id)
        self._channel = ""
        self._stale = asyncio.Event()
        self._present: dict[str, tuple[float, list[str]]] = {}  # By room, with when it last spoke.
        self._task = asyncio.create_task(self._run())

    @classmethod
    def enter(cls, campaign_id: int, watcher: Watcher, socket: Socket) -> "Room":
        if campaign_id not in _rooms:
            _rooms[campaign_id] = cls(campaign_id)
        room = _rooms[campaign_id]
        room.sockets[watcher] = socket
        room._stale.set()
        return room

    async def leave(self, watcher: Watcher) -> None:
        if self.sockets.pop(watcher, None) is None:
            return
        if not self.sockets:
            del _rooms[self.campaign_id]
            self._task.cancel()
        if self._channel:
            await self._say_who_is_here()

    async def say_typing(self, watcher: Watcher) -> None:
        if watcher in self.sockets:
            message = {"type": "typing", "member": watcher.viewer.member}
            await self._layer.group_send(self._group, message)

    async def _run(self) -> None:
        try:
            self._channel = await self._layer.new_channel()
            await self._layer.group_add(self._group, self._channel)
            async with asyncio.TaskGroup() as tasks:
                for step in (self._listen, self._refresh, self._beat):
                    tasks.create_task(_forever(step))
        except Exception:
            logger.exception("The room of campaign %s failed", self.campaign_id)
            for watcher in list(self.sockets):
                await self._dismiss(watcher, TRY_AGAIN)
        finally:
            await self._layer.group_discard(self._group, self._channel)

    async def _listen(self) -> None:
        message = await self._layer.receive(self._channel)
        if message["type"] == "changed":
            self._stale.set()
        elif message["type"] == "signed_out":
            for watcher in [each for each in self.sockets if each.user_id == message["user"]]:
                await self._dismiss(watcher, TRY_AGAIN)
        elif message["type"] == "present":
            await self._hear_who_is_there(message)
        elif message["type"] == "typing":
            for watcher, socket in list(self.sockets.items()):
                if watcher.log_since is not None and watcher.viewer.member != message["member"]:
                    await socket.push({"typing": message["member"]})

    async def _refresh(self) -> None:
        await self._stale.wait()
        self._stale.clear()
        watchers = list(self.sockets)
        anyone_new = any(watcher.cursor is None for watcher in watchers)
        frames = await database_sync_to_async(updates)(self.campaign_id, watchers)
        for watcher in watchers:
            if watcher not in frames:
                await self._dismiss(watcher, REFUSED)
            elif socket := self.sockets.get(watcher):
                await socket.push(*frames[watcher])
        if anyone_new:
            await self._say_who_is_here()

    async def _beat(self) -> None:
        await asyncio.sleep(HEARTBEAT_SECONDS)
        # The channel layer forgets a group's members after a day.
        await self._layer.group_add(self._group, self._channel)
        await self._say_who_is_here()

    async def _dismiss(self, watcher: Watcher, code: int) -> None:
        if socket := self.sockets.get(watcher):
            await socket.close(code)
            await self.leave(watcher)

    async def _say_who_is_here(self) -> None:
        members = [watcher.viewer.member for watcher in self.sockets]
        message = {"type": "present", "room": self._channel, "members": members}
        await self._layer.group_send(self._group, message)

    async def _hear_who_is_there(self, message: dict[str, Any]) -> None:
        """Pass presence on. Pages also take it as the sign that their socket is alive."""
        now, room = time.monotonic(), message["room"]
        if room not in self._present and room != self._channel:
            await self._say_who_is_here()
        self._present[room] = (now, message["members"])
        recent = (keys for at, keys in self._present.values() if now - at < 3 * HEARTBEAT_SECONDS)
        frame = {"present": sorted({key for keys in recent for key in keys})}
        for watcher, socket in list(self.sockets.items()):
            if watcher.cursor is not None:
                await socket.push(frame)


_rooms: dict[int, Room] = {}


async def _forever(step: Callable[[], Awaitable[None]]) -> None:
    while True:
        await step()
