from typing import Any

from campaigns.live.regions import DrawnRegion, Region
from campaigns.rules.audiences import Role
from combat.chat import regions as voices
from combat.pc_handouts import regions as pc_handouts
from combat.scenarios import regions as scenario
from combat.script.playing import regions as script
from combat.stage import beats
from combat.stage import region as stage
from combat.stage.handouts import regions as handouts
from combat.table.asking import region as prompts
from combat.table.regions import (
    bonds,
    cast,
    controls,
    count,
    details,
    lobby,
    programme,
    roster,
    story,
)

REGIONS: dict[str, Region[Any] | DrawnRegion] = {
    "stage": DrawnRegion(stage.draw, public=True, director=beats.direct),
    "count": DrawnRegion(count.draw, public=True),
    "controls": DrawnRegion(controls.draw, personal=True),
    "prompts": DrawnRegion(prompts.draw, personal=True),
    "bonds": Region("combat/table/bonds.html", bonds.load, bonds.show, role=Role.GM),
    "cast": DrawnRegion(cast.draw, public=True),
    "roster": DrawnRegion(roster.draw),
    "programme": DrawnRegion(programme.draw),
    "script": DrawnRegion(script.draw_page, role=Role.GM),
    "prompter": DrawnRegion(script.draw_prompter, role=Role.GM),
    "figure": Region("combat/table/figure.html", details.load, details.show, personal=True),
    "lobby": Region("combat/table/lobby.html", lobby.load, lobby.show, personal=True),
    "story": Region("combat/table/story.html", story.load, story.show),
    "handouts": Region("combat/handouts/region.html", handouts.load, handouts.show, personal=True),
    "next-time": Region(
        "combat/pc_handouts/next_time.html", pc_handouts.load, pc_handouts.show, personal=True
    ),
    "pc-handouts": Region(
        "combat/pc_handouts/panel.html", pc_handouts.load, pc_handouts.show, personal=True
    ),
    "speakers": Region("combat/chat/speakers.html", voices.load, voices.show, personal=True),
    "readers": Region("combat/chat/readers.html", voices.load, voices.show_readers, personal=True),
    "scenario": Region("combat/scenarios/region.html", scenario.load, scenario.show, role=Role.GM),
    "scenarios": Region(
        "combat/scenarios/list_region.html", scenario.load_all, scenario.show_all, role=Role.GM
    ),
}
