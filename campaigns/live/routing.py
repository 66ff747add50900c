from channels.auth import AuthMiddlewareStack
from channels.routing import URLRouter
from channels.security.websocket import AllowedHostsOriginValidator
from django.urls import path

from campaigns.live.consumer import LiveConsumer

routes = [path("c/<slug:campaign>/live/", LiveConsumer.as_asgi())]  # type: ignore[arg-type]
websocket = AllowedHostsOriginValidator(AuthMiddlewareStack(URLRouter(routes)))  # type: ignore[arg-type]
