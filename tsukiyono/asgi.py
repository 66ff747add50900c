import os

import django
from channels.routing import ProtocolTypeRouter

from tsukiyono.hosting.proxies import behind_proxy

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "tsukiyono.settings")
django.setup(set_prefix=False)

from campaigns.live.routing import websocket  # noqa: E402  (These need the apps loaded.)
from tsukiyono.hosting.handlers import PooledHandler  # noqa: E402

http = behind_proxy(PooledHandler())
application = ProtocolTypeRouter({"http": http, "websocket": websocket})
