"""A region is a part of a page that is kept live. Pages and pushes render it the same way."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from django.core.exceptions import PermissionDenied
from django.template.loader import render_to_string
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import get_language

from campaigns.models import Campaign
from campaigns.rules.audiences import Role, Viewer

State = TypeVar("State")


@dataclass(frozen=True)
class Region(Generic[State]):
    template: str
    load: Callable[[Campaign, str], State]
    """Reads all that any viewer needs, in the lock. Regions with one loader share its result."""
    show: Callable[[State, Viewer], Mapping[str, Any]]
    """Keeps what this viewer may see, as the template's context."""
    role: Role = Role.SPECTATOR
    personal: bool = False
    """Whether two members with the same role may see different things."""
    admits: Callable[[State, Viewer], bool] | None = None


registry: dict[str, Region[Any]] = {}


class Capture:
    """A campaign at one moment. An address is a region's name, or `name.key` for one thing's."""

    def __init__(self, campaign: Campaign) -> None:
        self.campaign = campaign
        self._states: dict[tuple[object, str], Any] = {}
        self._html: dict[tuple[str, Viewer, str | None], SafeString] = {}

    def load(self, address: str, viewer: Viewer) -> Any:
        region, key = _look_up(address, viewer)
        if (region.load, key) not in self._states:
            self._states[region.load, key] = region.load(self.campaign, key)
        state = self._states[region.load, key]
        if region.admits and not region.admits(state, viewer):
            raise PermissionDenied
        return state

    def render(self, address: str, viewer: Viewer) -> SafeString:
        """Renders once for each distinct view and language."""
        region, _ = _look_up(address, viewer)
        state = self.load(address, viewer)
        if not region.personal:
            viewer = Viewer(viewer.role)
        view = (address, viewer, get_language())
        if view not in self._html:
            context = {"campaign": self.campaign, "viewer": viewer, **region.show(state, viewer)}
            self._html[view] = format_html(
                '<div id="region-{0}" data-region="{0}">{1}</div>',
                address,
                render_to_string(region.template, context),
            )
        return self._html[view]


def _look_up(address: str, viewer: Viewer) -> tuple[Region[Any], str]:
    name, _, key = address.partition(".")
    region = registry.get(name)
    if region is None or not viewer.role.includes(region.role):
        raise PermissionDenied
    return region, key
