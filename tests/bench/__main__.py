"""Drives a real server on loopback with real game commands. docs/performance.md has the method."""

import argparse
import asyncio
import gc
import json
import os
import random
import resource
import socket
import subprocess
import sys
import time
from collections import defaultdict
from contextlib import contextmanager
from operator import sub
from pathlib import Path
from statistics import mean, median, quantiles
from tempfile import TemporaryDirectory

from tests.bench.clients import HOST, Table, baseline_latencies
from tests.bench.seeding import seed
from tests.hosting.rigging import once_django_is_set_up, rigged
from tests.servers import running

TARGETS = {  # The most that is allowed, and the goal.
    "one_table": (3, 1.5),
    "busy_p50": (2, "2 with --tables 500"),
    "busy_p99": (10, "10 with --tables 500"),
    "wire_kb": (3, 1.5),
    "kb_per_socket": (60, 40),
    "idle_sockets": (1.3, ""),
    "long_history": (1.3, ""),
    "lost": (0, ""),
}
NOTES = {
    "chat_kb": "KB on the wire to a socket for a line of chat, with its typing signal",
    "over_http": "commands sent again as a POST",
    "steal": "percent of the CPU time wanted in busy play that the host withheld (Linux)",
    "page_bytes": "bytes on the wire for a player's table page",
    "asset_bytes": "bytes on the wire for its styles and scripts",
}
# One table here plays an evening in a few seconds. Each command is still counted.
HIGHER_RATES = once_django_is_set_up("""
from django.conf import settings
settings.RATES.update(post=(1_000_000, 10), say=(1_000_000, 10))
""")
CPU_TIMES = Path("/proc/stat")
SHORT, LONG = 200, 200_000
WARM_UP = 30
PAUSE, READING, TYPING = 5, 1, 3  # Seconds between a busy table's actions, and how they are spent.


def options():
    parser = argparse.ArgumentParser(prog="python -m tests.bench", description=__doc__)
    parser.add_argument("--json", action="store_true", help="print one object")
    parser.add_argument("--one-table", action="store_true", help="only that part, which is quick")
    parser.add_argument("--tables", type=int, default=200, help="busy tables (%(default)s)")
    parser.add_argument("--idle", type=int, default=6000, help="idle sockets (%(default)s)")
    parser.add_argument("--commands", type=int, default=200, help="for each median (%(default)s)")
    parser.add_argument("--seconds", type=int, default=30, help="of busy play (%(default)s)")
    return parser.parse_args()


@contextmanager
def baseline_server():
    with socket.create_server((HOST, 0)) as listener:
        command = [
            "-m",
            "daphne",
            "-v0",
            f"--fd={listener.fileno()}",
            "tests.bench.baseline:application",
        ]
        process = subprocess.Popen([sys.executable, *command], pass_fds=[listener.fileno()])
        try:
            yield listener.getsockname()[1]
        finally:
            process.kill()
            process.wait()


def resident_kb(pid):
    return int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(pid)]))


@contextmanager
def noting_steal(figures):
    def ticks():
        user, nice, system, _, _, irq, soft, steal = map(int, CPU_TIMES.read_text().split()[1:9])
        return steal, user + nice + system + irq + soft + steal

    before = CPU_TIMES.exists() and ticks()
    yield
    if before:
        withheld, wanted = map(sub, ticks(), before)
        figures["steal"] = 100 * withheld / wanted


class Rounds:
    """Actions, each followed by a line of chat: their seconds, and their bytes to a socket."""

    def __init__(self):
        self.actions, self.chats, self.action_bytes, self.chat_bytes = [], [], [], []
        self.by_kind = defaultdict(list)

    async def play(self, table, reading=0, typing=0):
        kind, url = await table.choose()
        before = table.received
        if took := await table.act(url):
            self.actions.append(took)
            self.by_kind[kind].append(took)
        await asyncio.sleep(reading)
        between = table.received
        self.chats += filter(None, [await table.chat(typing)])
        self.action_bytes.append(between - before)
        self.chat_bytes.append(table.received - between)


async def play(table, commands):
    rounds = Rounds()
    for _ in range(commands):
        await rounds.play(table)
    return rounds


async def play_busily(tables, seconds):
    rounds, chance = Rounds(), random.Random(0)

    async def keep_time(table, first_beat):
        for beat in range(seconds // PAUSE):
            await asyncio.sleep(first_beat + beat * PAUSE - time.perf_counter())
            await rounds.play(table, READING, TYPING)

    now = time.perf_counter()
    await asyncio.gather(*(keep_time(table, now + chance.uniform(0, PAUSE)) for table in tables))
    return {
        "busy_p50": median(rounds.actions),
        "busy_p99": quantiles(rounds.actions, n=100)[98],
        "busy_chat_p50": median(rounds.chats),
        "busy_chat_p99": quantiles(rounds.chats, n=100)[98],
    }


async def compare_histories(tables, commands):
    """Turn about, so that both feel the same noise."""
    rounds, pages = {name: Rounds() for name in tables}, {name: [] for name in tables}
    for _ in range(commands // 2):
        for name, table in tables.items():
            await rounds[name].play(table)
            pages[name].append(await table.time_page())
    return {
        f"{name}_{what}": median(times)
        for name, each in rounds.items()
        for what, times in (("command", each.actions), ("chat", each.chats), ("page", pages[name]))
    }


async def measure(server, baseline_port, seats, asked):
    one, *others = tables = [Table(server.port, each) for each in seats]
    pages = await one.load_pages()  # The tables are copies, with the same keys.
    sockets = await one.open(pages)
    await play(one, WARM_UP)
    baseline = await baseline_latencies(baseline_port, asked.commands + WARM_UP)
    gc.disable()  # A collection here would count as the server's delay.
    alone = await play(one, asked.commands)
    took = {
        "baseline": median(baseline[WARM_UP:]),
        "one_table": median(alone.actions),
        **{kind: median(times) for kind, times in sorted(alone.by_kind.items())},
        "chat": median(alone.chats),
    }
    figures = {
        "one_table": took["one_table"] / took["baseline"],
        "wire_kb": mean(alone.action_bytes) / 1000,
        "chat_kb": mean(alone.chat_bytes) / 1000,
        **await one.weigh_page(1),
    }
    if others:
        short, long, *busy = others
        sockets += await short.open(pages) + await long.open(pages)
        took |= await compare_histories({"short": short, "long": long}, asked.commands)
        figures["long_history"] = max(
            took[f"long_{what}"] / took[f"short_{what}"] for what in ("command", "chat", "page")
        )

        memory = resident_kb(server.process.pid)
        crowd = [each for table in busy for each in await table.open(pages)]
        with noting_steal(figures):
            took |= await play_busily(busy, asked.seconds)
        for index in range((asked.idle - len(crowd)) // 6):
            crowd += await busy[index % len(busy)].open(pages, idle=True)
        await play(one, WARM_UP)
        took["idle_sockets"] = median((await play(one, asked.commands)).actions)
        figures["kb_per_socket"] = (resident_kb(server.process.pid) - memory) / len(crowd)
        for key in ("busy_p50", "busy_p99", "idle_sockets"):
            figures[key] = took[key] / took["one_table"]
        sockets += crowd

    closed = sum(each.close_code is not None for each in sockets)
    figures["lost"] = sum(table.lost for table in tables) + closed
    figures["over_http"] = sum(table.over_http for table in tables)
    return {
        **{key: round(figures[key], 2) for key in (*TARGETS, *NOTES) if key in figures},
        "moves": {kind: len(times) for kind, times in sorted(alone.by_kind.items())},
        "ms": {key: round(seconds * 1000, 2) for key, seconds in took.items()},
    }


def show(figures):
    print(f"{'':16}{'measured':>10}{'required':>10}{'':8}goal")
    for key in filter(figures.__contains__, TARGETS):
        required, goal = TARGETS[key]
        verdict = "over" if figures[key] > required else ""
        print(f"{key:16}{figures[key]:>10}{required:>10}{verdict:^8}{goal}".rstrip())
    print()
    for key, milliseconds in figures["ms"].items():
        count = f", {figures['moves'][key]} of them" if key in figures["moves"] else ""
        print(f"{key:16}{milliseconds:>10} ms{count}")
    print()
    for key in filter(figures.__contains__, NOTES):
        print(f"{key:16}{figures[key]:>10} {NOTES[key]}")


def main():
    asked = options()
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most, asked.idle + 8192), most))
    with TemporaryDirectory(prefix="tsukiyono-bench-") as scratch:
        folder = Path(scratch, "data")
        if asked.one_table:
            seats = seed(folder, 1, {})
        else:
            seats = seed(folder, asked.tables + 3, {1: SHORT, 2: LONG})
        os.sync()  # Or the first commits would wait for the disk to take all that was seeded.
        with (
            rigged(HIGHER_RATES),
            running("serve", folder) as server,
            baseline_server() as baseline_port,
        ):
            figures = asyncio.run(measure(server, baseline_port, seats, asked))
    print(json.dumps(figures)) if asked.json else show(figures)


main()
