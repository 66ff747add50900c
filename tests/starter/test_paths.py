"""Each way through the starter scenarios, for a GM who only presses Next and takes the offers."""

import pytest

from campaigns.models import Entry, User
from campaigns.rules.dice import scripted
from combat.models import Scenario
from combat.rules.actions import ACTIONS, PASS, Phase
from combat.script.playing.store import skeleton, standing
from combat.table.asking.store import open_requests
from combat.table.commands import game_sessions, requests, scenes
from combat.table.store import load_table
from sheets.models import Character
from tests.cast import Browser
from tsukiyono.starter import autopilot
from tsukiyono.starter.founding import create_campaign

TRAM, WORDS = "after_last_tram", "borrowed_words"
LEADS = {
    TRAM: ["Depot Log", "Old Haru", "Shadow Conductor"],
    WORDS: ["Footprints", "Tofu Maker", "Bailiff"],
}
QUIET, SILENCED = "A Minute in Which Nothing Happens", "A Hundred and Eighty-One Items"
# What the party does in the climax, and the cues that only some endings have.
PATHS = {
    "tram persuaded": (
        TRAM,
        {"persuade": "Number Seven"},
        ["The Passenger Herself", "What Becomes of Number Seven"],
    ),
    "tram stopped": (
        TRAM,
        {"melee_attack": "Number Seven"},
        ["A Long Shift", "What Becomes of Number Seven"],
    ),
    "tram wins": (TRAM, None, ["The Shore", "Something from the Lake"]),
    "tram on time": (TRAM, {}, ["Mizukisawa", "Something from the Lake"]),
    "loaner persuaded": (
        WORDS,
        {"melee_attack": "Public Address", "persuade": "Loaner"},
        [QUIET, "A Voice of Its Own", "For the Report", "Left Until Called For"],
    ),
    "loaner stopped alone": (
        WORDS,
        {"melee_attack": "Loaner"},
        ["Only Three", "An Empty Throat", "For the Report", "Left Until Called For"],
    ),
    "loaner wins": (WORDS, None, ["The Moon from Below", "All over Town", SILENCED, "Returned"]),
    "loudspeakers stopped alone": (
        WORDS,
        {"melee_attack": "Public Address"},
        ["So Nearly", "Only the Square", SILENCED, "Returned"],
    ),
}
BRANCHES = {title for *_, titles in PATHS.values() for title in titles}


class Evening:
    def __init__(self, key, pcs):
        self.gm = Browser(create_campaign(User.objects.create_user("GM"), "Moon", "en"))
        self.campaign = self.gm.member.campaign
        self.gm.do(
            game_sessions.start, Scenario.objects.get(key=key), Character.objects.all()[:pcs]
        )

    @property
    def table(self):
        return load_table(self.campaign)

    @property
    def titles(self):
        told = (each for entry in Entry.objects.all() for each in entry.events)
        return [each["values"]["title"] for each in told if each["code"] == "scene_titled"]

    def play_on(self):
        autopilot.play_on(self.gm.member)
        while asked := open_requests(self.campaign):
            self.gm.do(requests.close, asked[0].key)
            autopilot.play_on(self.gm.member)

    def overcome(self, name, action):
        while (npc := next(f for f in self.table.figures.values() if f.name == name)).active:
            if self.table.due[0].is_pc:
                self.win(action, npc)
            else:
                self.in_scene(scenes.declare, self.table.due[0].key, PASS)

    def fall(self):
        """The boss needs only three attacks for one PC."""
        while pc := next((f for f in self.table.figures.values() if f.is_pc and f.active), None):
            if self.table.due[0].is_pc:
                self.in_scene(scenes.declare, pc.key, PASS)
            else:
                self.win("melee_attack", pc)

    def dawdle(self):
        while self.table.turn == 1:
            self.in_scene(scenes.declare, self.table.due[0].key, PASS)
        autopilot.take_offers(self.gm.member)

    def win(self, action, target):
        self.in_scene(scenes.declare, self.table.due[0].key, ACTIONS[action], target.key)
        autopilot.take_offers(self.gm.member)
        self.in_scene(scenes.roll, scripted(10, 2))
        if self.table.scene:
            self.in_scene(scenes.destroy, target.intact[0].key)
        autopilot.take_offers(self.gm.member)

    def in_scene(self, command, *args):
        self.gm.do(command, self.table.scene_number, *args)


@pytest.mark.thorough
@pytest.mark.parametrize(("key", "deeds", "ending"), PATHS.values(), ids=PATHS)
def test_every_path_plays_to_its_own_ending(db, key, deeds, ending):
    evening = Evening(key, pcs=4 if deeds else 1)

    evening.play_on()
    assert evening.table.phase is Phase.MIDDLE
    if deeds:
        for lead in LEADS[key]:
            evening.overcome(lead, "investigate")
    else:
        evening.dawdle()
    evening.play_on()
    assert evening.table.phase is Phase.CLIMAX
    assert [flag.held for flag in evening.table.flags.values()][:3] == [True, True, bool(deeds)]
    if deeds is None:
        evening.fall()
    else:
        for action, name in deeds.items():
            evening.overcome(name, action)
        if any(f.active and not f.is_pc for f in evening.table.figures.values()):
            evening.dawdle()
    evening.play_on()

    assert (evening.table.phase, standing(evening.campaign).place) == (Phase.ENDING, None)
    assert [title for title in evening.titles if title in BRANCHES] == ending
    assert evening.titles[-1] == skeleton(evening.campaign)[-1].title
