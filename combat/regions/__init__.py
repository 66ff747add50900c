from typing import Any

from campaigns.live.regions import Region
from campaigns.rules.audiences import Role
from combat.regions import cast, controls, handouts, lobby, scenario, story, track, voices
from combat.regions.state import load

REGIONS: dict[str, Region[Any]] = {
    "lobby": Region("combat/lobby.html", load, lobby.show, personal=True),
    "track": Region("combat/track.html", load, track.show),
    "controls": Region("combat/controls.html", load, controls.show, personal=True),
    "cast": Region("combat/cast.html", load, cast.show),
    "story": Region("combat/story.html", load, story.show),
    "handouts": Region("combat/handouts.html", load, handouts.show, personal=True),
    "speakers": Region("combat/chat/speakers.html", load, voices.show, personal=True),
    "scenario": Region("combat/scenario_region.html", scenario.load, scenario.show, role=Role.GM),
    "scenarios": Region(
        "combat/scenario_list.html", scenario.load_all, scenario.show_all, role=Role.GM
    ),
}
