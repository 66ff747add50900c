"""Light clients, since they share the machine with the server that they measure."""

import asyncio
import json
import re
import time
from urllib.parse import urlencode, urljoin

from websockets.asyncio.client import connect

HOST = "127.0.0.1"
PATIENCE = 30  # Seconds after which a command counts as lost.


class Http:
    """One kept-alive connection."""

    def __init__(self, port):
        self.port, self.stream = port, None

    async def request(self, method, path, **headers):
        if self.stream is None or self.stream[0].at_eof():
            self.stream = await asyncio.open_connection(HOST, self.port)
        reader, writer = self.stream
        headers |= {"Host": f"{HOST}:{self.port}", "Content-Length": 0, "Accept-Language": "ja"}
        lines = (f"{name.replace('_', '-')}: {value}\r\n" for name, value in headers.items())
        writer.write(f"{method} {path} HTTP/1.1\r\n{''.join(lines)}\r\n".encode())
        head = (await reader.readuntil(b"\r\n\r\n")).decode()
        length = re.search(r"(?i)content-length: (\d+)", head)
        return int(head.split()[1]), await reader.readexactly(int(length[1]) if length else 0)


class Table:
    """Six sockets, and a player who keeps the middle phase going for ever."""

    def __init__(self, port, seats):
        self.port, self.seats, self.http = port, seats, Http(port)
        self.sockets, self.controls = [], ""
        self.lost = self.pushed = self.commands = 0

    async def load_page(self, seat=0):
        started = time.perf_counter()
        status, page = await self.http.request(
            "GET", self.seats.path, Cookie=self.seats.cookies[seat]
        )
        assert status == 200
        return time.perf_counter() - started, page.decode()

    async def knock(self):
        """Seconds for a request that is signed in and admitted, and then turned away at once."""
        started = time.perf_counter()
        status, _ = await self.http.request(
            "GET", next_move(self.controls), Cookie=self.seats.cookies[0]
        )
        assert status == 405
        return time.perf_counter() - started

    async def weigh_assets(self, page):
        """Bytes of the styles and scripts that a page loads, with the modules that they import."""
        wanted, sizes = re.findall(r'"(/static/[^"]+)"', page), {}
        for path in wanted:
            if path not in sizes:
                _, content = await self.http.request("GET", path)
                sizes[path] = len(content)
                imports = re.findall(rb'import [^;]*?"(\./[^"]+)"', content)
                wanted += [urljoin(path, each.decode()) for each in imports]
        return sum(sizes.values())

    async def open(self, pages, *, idle=False):
        """Connect each seat as its page would. Idle sockets are read, but nobody waits on them."""
        opened = await asyncio.gather(*map(self._connect, self.seats.cookies, pages))
        if not idle:
            self.sockets = opened
        return opened

    async def _connect(self, cookie, page):
        regions = re.findall(r'data-region="([^"]+)"', page)
        query = urlencode({"language": "ja", "region": regions, "log": ""}, doseq=True)
        socket = await connect(
            f"ws://{HOST}:{self.port}{self.seats.path}live/?{query}",
            origin=f"http://{HOST}:{self.port}",
            additional_headers={"Cookie": cookie},
            proxy=None,
            max_queue=None,
            ping_interval=None,
            open_timeout=120,
        )
        await self._hear(socket, '"present"', keep=cookie == self.seats.cookies[0])
        return socket

    async def _hear(self, socket, awaited, *, keep):
        """Read up to the message that holds this text, and give when it came."""
        while True:
            message = await socket.recv()
            came = time.perf_counter()
            self.pushed += len(message.encode())
            if keep and '"controls"' in message:
                frames = json.loads(message)
                self.controls = next(f["html"] for f in frames if f.get("region") == "controls")
            if awaited in message:
                return came

    async def act(self):
        """Seconds from sending a command until the last socket has its line, or None if lost."""
        headers = {
            "Cookie": self.seats.cookies[0],
            "X_CSRFToken": self.seats.csrf,
            "HX_Request": "true",
        }
        url, self.commands = next_move(self.controls), self.commands + 1
        started = time.perf_counter()
        heard = (self._hear(each, '"line"', keep=each is self.sockets[0]) for each in self.sockets)
        try:
            async with asyncio.timeout(PATIENCE):
                (status, _), *times = await asyncio.gather(
                    self.http.request("POST", url, **headers), *heard
                )
        except (TimeoutError, OSError):
            status = None
        if status == 204:
            return max(times) - started
        self.lost += 1
        return None


def next_move(controls):
    """Finish the scene, else repair, else check against a foe with skills to spare, else wait."""
    for step in ("/destroy/", "/roll/", "/repair/"):
        if url := re.search(rf'hx-post="([^"]*{step}[^"]*)"', controls):
            return url[1]
    for foe in controls.split('class="foe"')[1:]:
        if foe.count("#i-intact") > 2:
            return re.search(r'hx-post="([^"]+)"', foe)[1]
    return re.search(r'hx-post="([^"]*/wait/)"', controls)[1]


async def baseline_latencies(port, count):
    url, http = f"ws://{HOST}:{port}/", Http(port)
    sockets = [await connect(url, proxy=None) for _ in range(6)]

    async def heard(socket):
        await socket.recv()
        return time.perf_counter()

    latencies = []
    for _ in range(count):
        started = time.perf_counter()
        _, *times = await asyncio.gather(http.request("POST", "/"), *map(heard, sockets))
        latencies.append(max(times) - started)
    await asyncio.gather(*(socket.close() for socket in sockets))
    return latencies
