"""The title, backdrop, music and time of a past game session, as each line found them."""

from collections import deque
from typing import Any, NamedTuple

from campaigns.journal.log import LogLine
from combat.models import Table
from combat.rules.actions import Phase
from combat.stage.atmosphere.models import Backdrop
from combat.stage.shelf import history
from combat.table.store import slot_left_off
from sheets.models import HouseRules
from sheets.rules.catalogue import DAYS, SLOTS


class Set(NamedTuple):
    weekday: int
    slot: int  # Of the day.
    slot_name: str
    title: str = ""
    backdrop: str = Backdrop.STREET.value
    picture: str = ""  # An upload's key, as the music is.
    music: str = ""
    phase: Phase = Phase.OPENING
    turn: int = 0


class Scenery:
    """It goes through the log once, forwards."""

    def __init__(self, table: Table) -> None:
        campaign = table.campaign
        self._settings = deque(history.settings(campaign, [table])[table.pk])
        names = HouseRules.of(campaign).slot_names
        self._slots = {name: slot for slot, name in enumerate(names)}
        day, slot = divmod(slot_left_off(campaign, before=table), SLOTS)
        self.now = Set(day % DAYS, slot, names[slot])

    def reach(self, number: int) -> None:
        """Go forwards to that entry."""
        while self._settings and self._settings[0].since <= number:
            setting = self._settings.popleft()
            self._change(
                title=setting.title,
                backdrop=setting.backdrop,
                picture=setting.picture.key if setting.picture else "",
                music=setting.music.key if setting.music else "",
            )

    def hear(self, line: LogLine) -> None:
        for event in line.events:
            values: Any = event.values
            match event.code:
                case "scene_titled":
                    self._change(title=values["title"])
                case "phase_began":
                    self._change(phase=Phase(values["phase"]), turn=0)
                case "turn_began":
                    self._change(turn=values["turn"])
                case "table_changed" if values["number"] == "turn":
                    self._change(turn=values["new"])
                case "calendar_moved":
                    # One that has been renamed since is taken for the next, as most are.
                    slot = self._slots.setdefault(values["slot"], (self.now.slot + 1) % SLOTS)
                    self._change(weekday=values["weekday"], slot=slot, slot_name=values["slot"])

    def _change(self, **values: Any) -> None:
        self.now = self.now._replace(**values)
