"""A page's socket. It parses a message only when it must, since it shares the server's machine."""

import asyncio
import json
import random
import re
import time

from websockets.asyncio.client import ClientConnection

READ_MARK_SECONDS = 30
phases = random.Random(0)


class PageSocket(ClientConnection):
    received = 0  # Bytes as they came: compressed, and with their framing.

    def data_received(self, data):
        self.received += len(data)
        super().data_received(data)

    def listen(self, *, keeps_controls):
        self.keeps_controls, self.parts, self.unparsed = keeps_controls, {}, []
        self.expected, self.unread = {}, None
        self.phase = phases.uniform(0, READ_MARK_SECONDS)
        self.listening = asyncio.create_task(self._listen())

    async def _listen(self):
        async for message in self:
            came = time.perf_counter()
            for name in [name for name in self.expected if name in message]:
                if not (arrival := self.expected.pop(name)).cancelled():
                    arrival.set_result((came, message))
            if self.keeps_controls and '"controls"' in message:
                self.unparsed.append(message)
            if '"line"' in message:
                self._note_unread(message)

    def expect(self, name):
        """A future: when the next message with this JSON string came, and that message."""
        self.expected[f'"{name}"'] = arrival = self.loop.create_future()
        return arrival

    async def tell(self, **message):
        await self.send(json.dumps(message, separators=(",", ":")))

    def _note_unread(self, message):
        if not self.unread:
            self.marking = asyncio.create_task(self._mark_read())
        self.unread = message  # Every line here is in the main tab.

    async def _mark_read(self):
        await asyncio.sleep((self.phase - time.perf_counter()) % READ_MARK_SECONDS)
        keys = [frame["line"] for frame in json.loads(self.unread) if "line" in frame]
        self.unread = None
        if self.close_code is None:
            await self.tell(read=keys[-1:])

    def controls(self):
        """That region's HTML as it now stands."""
        for frame in (frame for message in self.unparsed for frame in json.loads(message)):
            if frame.get("region") == "controls":
                self.parts |= frame["parts"]
        self.unparsed.clear()
        return self._assemble("")

    def _assemble(self, part):
        return re.sub(r"<!--part:([\w.-]+)-->", lambda m: self._assemble(m[1]), self.parts[part])
