from collections.abc import Callable
from typing import Any

from daphne.endpoints import build_endpoint_description_strings
from daphne.server import Server

# With the default of 50, a crowd that reconnects at once waits for its retries.
BACKLOG = 2048


class _Server(Server):  # type: ignore[misc]
    failure: str | None = None

    def listen_error(self, failure: Any) -> None:
        # Left to itself, daphne logs this and exits with 0.
        self.failure = str(getattr(failure.value, "socketError", failure.value))
        self.stop()


def run(interface: str, port: int, on_ready: Callable[[int], None]) -> None:
    """Serve until interrupted. `on_ready` is given the port, once it is listening."""
    from tsukiyono.asgi import application

    (endpoint,) = build_endpoint_description_strings(host=interface, port=port)
    server: _Server = _Server(
        application,
        endpoints=[f"{endpoint}:backlog={BACKLOG}"],
        ready_callable=lambda: on_ready(server.listening_addresses[0][1]),
    )
    server.run()
    if server.failure:
        raise SystemExit(f"Cannot listen on {interface}:{port}: {server.failure}")
