"""One real server under a crowd, and beside a reader that has stalled."""

import socket
from contextlib import suppress

import pytest

from campaigns.models.columns import TEXT_LENGTH
from tests.cast import form_data
from tests.faults.race import race_300_commands
from tests.faults.remote import Remote, accepted
from tests.machine import PATIENCE
from tsukiyono.hosting.backlog import MOST_UNREAD_BYTES

SCENARIO = "after_last_tram"
KERNEL_BYTES = 6 * 1024 * 1024  # More than the system itself holds for one connection.


@pytest.fixture
def gm(demo_server):
    return Remote(demo_server, demo_server.links[0])


@pytest.mark.thorough
def test_300_racing_commands_each_count_once(gm):
    race_300_commands(gm)


def stalled_reader(gm, region):
    """A socket that takes its handshake, and then not another byte."""
    path, headers = gm.handshake(region)
    headers |= {
        "Host": f"127.0.0.1:{gm.server.port}",
        "Connection": "Upgrade",
        "Upgrade": "websocket",
        "Sec-WebSocket-Version": "13",
        "Sec-WebSocket-Key": "dHN1a2l5b25vIHN0YWxscw==",
    }
    lines = [f"GET {path} HTTP/1.1", *(f"{name}: {value}" for name, value in headers.items())]
    reader = socket.socket()
    reader.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    reader.settimeout(PATIENCE)
    reader.connect(("127.0.0.1", gm.server.port))
    reader.sendall("\r\n".join([*lines, "", ""]).encode())
    assert reader.recv(12) == b"HTTP/1.1 101"
    return reader


def read_to_the_end(reader, most):
    count = 0
    with suppress(ConnectionResetError):
        while count < most and (chunk := reader.recv(65536)):
            count += len(chunk)
    return count


@pytest.mark.thorough
def test_a_stalled_reader_delays_nobody_and_is_cut_off(gm):
    region, pushed = f"scenario.{SCENARIO}", 0
    long = '"' * (TEXT_LENGTH - 20)  # Each quotation mark is six bytes of HTML.
    form = form_data(gm.page("scenario-edit", SCENARIO))

    with stalled_reader(gm, region) as reader, gm.watching(region) as watch:
        while pushed < MOST_UNREAD_BYTES + KERNEL_BYTES:
            texts = dict.fromkeys(("summary", "notes"), f"Take {pushed}. {long}")
            accepted(gm.press("scenario-edit", SCENARIO, **form | texts | {"once": ""}))
            form |= {f"initial-{name}": text for name, text in texts.items()}
            frame = watch.until(lambda frame: "region" in frame)
            assert (html := frame["html"]).count(f"Take {pushed}.") == 2
            pushed += sum(map(len, frame["parts"].values()))

        assert read_to_the_end(reader, most=KERNEL_BYTES) < KERNEL_BYTES
        with gm.watching(region) as again:
            assert again.frames[0]["html"] == html
