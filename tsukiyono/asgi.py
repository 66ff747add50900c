import os

from channels.routing import ProtocolTypeRouter
from django.core.asgi import get_asgi_application

from tsukiyono.proxies import behind_proxy

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "tsukiyono.settings")
http = get_asgi_application()

from campaigns.live.routing import websocket  # noqa: E402  (It needs the apps loaded.)

application = ProtocolTypeRouter({"http": behind_proxy(http), "websocket": websocket})
