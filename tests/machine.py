"""What tests need of the computer: the checkout, programs, ports and other processes."""

import os
import shutil
import socket
import time
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PATIENCE = 120  # Seconds. Only so that a test that has failed comes to an end.


def program(*names):
    """The first of these that is installed. With none a test skips, but in CI it fails."""
    folders = os.pathsep.join([os.environ["PATH"], "/usr/sbin"])
    found = next(filter(None, (shutil.which(name, path=folders) for name in names)), None)
    give_up = pytest.fail if os.environ.get("CI") else pytest.skip
    return found or give_up(f"No {' or '.join(names)} on PATH. .ci/run names Debian's package.")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as placeholder:
        return placeholder.getsockname()[1]


def until(find):
    """Ask again and again, for what another process will do, and give the first true answer."""
    deadline = time.monotonic() + PATIENCE
    while not (found := find()):
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(0.02)
    return found
