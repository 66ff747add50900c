"""Drives a real server on loopback with real game commands. docs/performance.md has the method."""

import argparse
import asyncio
import gc
import json
import random
import resource
import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from tests.bench.clients import HOST, Table, baseline_latencies
from tests.bench.seeding import seed
from tests.servers import running

TARGETS = {
    "one_table": 3.5,
    "busy_p50": 2,
    "busy_p99": 10,
    "idle_sockets": 1.3,
    "long_history": 1.3,
    "kb_per_socket": 50,
    "lost": 0,
}
SHORT, LONG = 200, 200_000
WARM_UP, PAUSE = 30, 5


def options():
    parser = argparse.ArgumentParser(prog="python -m tests.bench", description=__doc__)
    parser.add_argument("--json", action="store_true", help="print one object")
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


async def play(table, commands):
    return [took for _ in range(commands) if (took := await table.act())]


async def play_busily(table, seconds, offset):
    started, latencies = time.perf_counter(), []
    for beat in range(seconds // PAUSE):
        await asyncio.sleep(started + offset + beat * PAUSE - time.perf_counter())
        latencies.append(await table.act())
    return filter(None, latencies)


async def compare_histories(short, long, commands):
    """Turn about, so that both feel the same noise."""
    rounds = [
        (
            await short.act(),
            await long.act(),
            (await short.load_page())[0],
            (await long.load_page())[0],
        )
        for _ in range(commands // 2)
    ]
    names = ("short_command", "long_command", "short_page", "long_page")
    return {
        name: median(filter(None, times))
        for name, times in zip(names, zip(*rounds, strict=True), strict=True)
    }


async def measure(server, baseline_port, seats, asked):
    one, short, long, *busy = tables = [Table(server.port, each) for each in seats]
    pages = [(await one.load_page(seat))[1] for seat in range(6)]
    for table in (one, short, long):
        await table.open(pages)
    await play(one, WARM_UP)
    took = {
        "baseline": median(
            (await baseline_latencies(baseline_port, asked.commands + WARM_UP))[WARM_UP:]
        )
    }
    one.pushed = one.commands = 0
    took["one_table"] = median(await play(one, asked.commands))
    sizes = {
        "pushed_bytes": one.pushed // one.commands // 6,
        "page_bytes": len((await one.load_page(1))[1].encode()),
    }
    sizes["asset_bytes"] = await one.weigh_assets(pages[1])
    took["http_and_auth"] = median([await one.knock() for _ in range(asked.commands)])
    took |= await compare_histories(short, long, asked.commands)

    memory = resident_kb(server.process.pid)
    sockets = [each for table in busy for each in await table.open(pages)]
    gc.freeze()
    chance = random.Random(0)
    played = await asyncio.gather(
        *(play_busily(t, asked.seconds, chance.uniform(0, PAUSE)) for t in busy)
    )
    latencies = [each for table in played for each in table]
    took |= {"busy_p50": median(latencies), "busy_p99": quantiles(latencies, n=100)[98]}

    for index in range((asked.idle - len(sockets)) // 6):
        sockets += await busy[index % len(busy)].open(pages, idle=True)
    gc.freeze()
    await play(one, WARM_UP)
    took["idle_sockets"] = median(await play(one, asked.commands))
    kb = (resident_kb(server.process.pid) - memory) / len(sockets)
    lost = sum(table.lost for table in tables) + sum(
        each.close_code is not None for each in sockets
    )
    return report(took, kb, lost) | sizes


def report(took, kb_per_socket, lost):
    ratios = {
        "one_table": took["one_table"] / took["baseline"],
        **{key: took[key] / took["one_table"] for key in ("busy_p50", "busy_p99", "idle_sockets")},
        "long_history": max(took[f"long_{x}"] / took[f"short_{x}"] for x in ("command", "page")),
        "kb_per_socket": kb_per_socket,
    }
    milliseconds = {key: round(seconds * 1000, 1) for key, seconds in took.items()}
    return {
        **{key: round(each, 2) for key, each in ratios.items()},
        "lost": lost,
        "ms": milliseconds,
    }


def show(figures):
    print(f"{'':16}{'measured':>10}{'at most':>10}")
    for key, target in TARGETS.items():
        print(f"{key:16}{figures[key]:>10}{target:>10}{'' if figures[key] <= target else '  over'}")
    print()
    for key, milliseconds in figures["ms"].items():
        print(f"{key:16}{milliseconds:>10} ms")
    print(f"\nPushed to a socket for an action: {figures['pushed_bytes']} bytes")
    print(f"A player's table page, as HTML: {figures['page_bytes']} bytes")
    print(f"Its styles and scripts: {figures['asset_bytes']} bytes")


def main():
    asked = options()
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most, asked.idle + 8192), most))
    with TemporaryDirectory(prefix="tsukiyono-bench-") as scratch:
        folder = Path(scratch, "data")
        seats = seed(folder, asked.tables + 3, {1: SHORT, 2: LONG})
        with running("serve", folder) as server, baseline_server() as baseline_port:
            figures = asyncio.run(measure(server, baseline_port, seats, asked))
    print(json.dumps(figures)) if asked.json else show(figures)


main()
