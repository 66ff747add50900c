"""Shows whoever waits at a terminal that long work is going on. A log or a pipe gets none of it."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

Report = Callable[[float], None]
"""Takes the share of the work that is done."""


@contextmanager
def progress(work: str) -> Iterator[Report]:
    def show(text: str) -> None:
        if sys.stderr.isatty():
            print(f"\r{text:{len(work) + 8}}\r", end="", file=sys.stderr, flush=True)

    show(f"{work}...")
    try:
        yield lambda share: show(f"{work}... {share:.0%}")
    finally:
        show("")
