"""A region is a part of a page that is kept live. Pages and pushes render it the same way."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any, Generic, TypeVar

from django.core.exceptions import PermissionDenied
from django.template.loader import render_to_string
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import get_language

from campaigns.memos import Memo
from campaigns.models import Campaign
from campaigns.rules.audiences import Role, Viewer

State = TypeVar("State")


class Pace(Enum):
    """What can change a region. A slower one is left alone for as long as a memo lasts."""

    ANYTHING = auto()
    SCENES = auto()  # Commands, but not chat. Its state is kept in the memo, as "table".
    RARELY = auto()  # Commands, but not chat or the steps of a scene.


@dataclass(frozen=True)
class Region(Generic[State]):
    template: str
    load: Callable[[Campaign, str], State]
    """Reads all that any viewer needs, in the lock. Regions with one loader share its result."""
    show: Callable[[State, Viewer], Mapping[str, Any]]
    """Keeps what this viewer may see, as the template's context."""
    role: Role = Role.SPECTATOR
    personal: bool = False
    """Whether it may differ between members, beyond being a GM or not."""
    admits: Callable[[State, Viewer], bool] | None = None
    pace: Pace = Pace.ANYTHING


registry: dict[str, Region[Any]] = {}


class Capture:
    """A campaign at one moment. An address is a region's name, or `name.key` for one thing's."""

    def __init__(self, campaign: Campaign, memo: Memo | None = None) -> None:
        self.campaign, memo = campaign, memo or Memo(head="")
        # Carrying a memo gives it new states, so these stay those of this moment.
        self._kept, self._fragments = memo.states, memo.fragments
        self._states: dict[tuple[object, str], Any] = {}
        self._html: dict[tuple[str, Viewer, str | None], SafeString] = {}

    def load(self, address: str, viewer: Viewer) -> Any:
        region, key = _look_up(address, viewer)
        if region.pace is not Pace.SCENES:
            state = self._read(region, key)
        elif (state := self._kept.get("table")) is None:
            state = self._kept["table"] = self._read(region, key)
        if region.admits and not region.admits(state, viewer):
            raise PermissionDenied
        return state

    def _read(self, region: Region[Any], key: str) -> Any:
        if (region.load, key) not in self._states:
            self._states[region.load, key] = region.load(self.campaign, key)
        return self._states[region.load, key]

    def render(self, address: str, viewer: Viewer) -> SafeString:
        """Renders once for each distinct view and language."""
        region, _ = _look_up(address, viewer)
        state = self.load(address, viewer)
        if not region.personal:
            viewer = Viewer(Role.GM if viewer.is_gm else Role.SPECTATOR)
        view = (address, viewer, get_language())
        if view not in self._html:
            context = {
                "campaign": self.campaign,
                "viewer": viewer,
                "fragments": self._fragments,
                **region.show(state, viewer),
            }
            self._html[view] = format_html(
                '<div id="region-{0}" data-region="{0}">{1}</div>',
                address,
                render_to_string(region.template, context),
            )
        return self._html[view]


def pace_of(address: str) -> Pace:
    return registry[address.partition(".")[0]].pace


def _look_up(address: str, viewer: Viewer) -> tuple[Region[Any], str]:
    name, _, key = address.partition(".")
    region = registry.get(name)
    if region is None or not viewer.role.includes(region.role):
        raise PermissionDenied
    return region, key
