from typing import Any

from campaigns.live.regions import Pace, Region
from campaigns.rules.audiences import Role
from combat.chat import regions as voices
from combat.scenarios import regions as scenario
from combat.stage.handouts import regions as handouts
from combat.table.regions import cast, controls, lobby, story, track
from combat.table.regions.state import load

REGIONS: dict[str, Region[Any]] = {
    "lobby": Region("combat/lobby.html", load, lobby.show, personal=True, pace=Pace.RARELY),
    "track": Region("combat/track.html", load, track.show, pace=Pace.SCENES),
    "controls": Region(
        "combat/controls.html", load, controls.show, personal=True, pace=Pace.SCENES
    ),
    "cast": Region("combat/cast.html", load, cast.show, pace=Pace.SCENES),
    "story": Region("combat/story.html", load, story.show, pace=Pace.SCENES),
    "handouts": Region(
        "combat/handouts.html", load, handouts.show, personal=True, pace=Pace.RARELY
    ),
    "speakers": Region(
        "combat/chat/speakers.html", load, voices.show, personal=True, pace=Pace.RARELY
    ),
    "scenario": Region("combat/scenario_region.html", scenario.load, scenario.show, role=Role.GM),
    "scenarios": Region(
        "combat/scenario_list.html", scenario.load_all, scenario.show_all, role=Role.GM
    ),
}
