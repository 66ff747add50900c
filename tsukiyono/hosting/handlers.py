"""How HTTP requests reach Django."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext
from typing import IO, Any

from asgiref.sync import sync_to_async
from django.core.handlers.asgi import ASGIHandler
from django.db import close_old_connections
from django.http import HttpRequest
from django.http.response import HttpResponseBase

from campaigns.live.relay import Relay
from tsukiyono.exchange.downloads import Download

THREADS = 16
BODY = "tsukiyono.body"  # In a scope, the file that the server has read the request's body into.


class PooledHandler(ASGIHandler):
    """Runs a request whole in one of a pool of threads, which keep their SQLite connections.

    Django's own handler starts a thread and a connection for each request, and crosses between
    that thread and the event loop at every middleware. No view here is asynchronous.
    """

    def __init__(self) -> None:
        self.load_middleware(is_async=False)
        pool = ThreadPoolExecutor(THREADS, "request")
        self._respond_in_pool = sync_to_async(self._respond, thread_sensitive=False, executor=pool)

    def create_request(self, scope: Any, body_file: IO[bytes]) -> Any:
        return super().create_request(scope, scope.get(BODY, body_file))

    async def get_response_async(self, request: HttpRequest) -> HttpResponseBase:
        Relay.start()  # Even with no sockets it has others to tell. Daphne has no start-up event.
        return await self._respond_in_pool(request)

    async def send_response(self, response: HttpResponseBase, send: Any) -> None:
        with response.spooled() if isinstance(response, Download) else nullcontext():
            await super().send_response(response, send)

    def _respond(self, request: HttpRequest) -> HttpResponseBase:
        try:
            return self.get_response(request)
        finally:
            close_old_connections()
