"""A bare Django view that pushes 5 KB to six sockets, with no database. Run it with daphne."""

from asgiref.sync import async_to_sync
from channels.generic.websocket import AsyncWebsocketConsumer
from channels.layers import get_channel_layer
from channels.routing import ProtocolTypeRouter
from django.conf import settings
from django.core.asgi import get_asgi_application
from django.http import HttpResponse
from django.urls import path

settings.configure(
    ROOT_URLCONF=__name__,
    ALLOWED_HOSTS=["127.0.0.1"],
    SECRET_KEY="baseline",
    CHANNEL_LAYERS={"default": {"BACKEND": "channels.layers.InMemoryChannelLayer"}},
)


def push(request):
    async_to_sync(get_channel_layer().group_send)("all", {"type": "pushed", "text": "x" * 5000})
    return HttpResponse(status=204)


class Listener(AsyncWebsocketConsumer):
    groups = ["all"]

    async def pushed(self, message):
        await self.send(message["text"])


urlpatterns = [path("", push)]
application = ProtocolTypeRouter({"http": get_asgi_application(), "websocket": Listener.as_asgi()})
