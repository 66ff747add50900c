from channels.routing import URLRouter
from channels.security.websocket import AllowedHostsOriginValidator
from django.urls import re_path

from campaigns.live.consumer import LiveConsumer

ADDRESS = r"^c/(?P<campaign>[-\w]+)/live/(?P<query>.*)$"
routes = [re_path(ADDRESS, LiveConsumer.as_asgi())]  # type: ignore[arg-type]
websocket = AllowedHostsOriginValidator(URLRouter(routes))  # type: ignore[arg-type]
