"""A whole campaign on the starter content, through the real commands."""

import random
from collections import Counter

import pytest

from campaigns.models import Entry, User
from combat.models import Scenario
from combat.rules import options
from combat.rules.actions import Phase
from combat.table.commands import game_sessions, rolls, scenes, staging
from sheets.characters.commands import take_character
from sheets.models import Character
from sheets.rules.rolls import TraitRoll
from tests.buttons import Button
from tests.cast import Browser, Cast
from tsukiyono.starter.founding import create_campaign

XP_A_WEEK = 15
ABSENT_WEEKS = (4, 5)
LATE_JOINERS_WEEK = 7


class Group(Cast):
    def __init__(self):
        self.gm = Browser(create_campaign(User.objects.create_user("Tomoe"), "Mayugase", "en"))
        self.campaign = self.gm.member.campaign
        self.players = {key: self.admit(key.title()) for key in ("chizuru", "mio", "genji")}
        for key, player in self.players.items():
            player.do(take_character, self.character(key))
        self.expected_xp = dict.fromkeys(self.players, 20)
        rng = random.Random(13)
        self.dice = lambda sides: rng.randint(1, sides)

    def play(self, week, keys):
        scenario = Scenario.objects.filter(prepared=True)[week % 2]
        self.gm.do(game_sessions.start, scenario, map(self.character, keys))
        for phase in (Phase.MIDDLE, Phase.CLIMAX):
            npcs = self.table_row.scenario.npcs.filter(phase=phase).exclude(skills=None)
            self.gm.do(staging.change_phase, phase, on=[npc.key for npc in npcs])
            self.play_a_check()
        self.gm.do(staging.change_phase, Phase.ENDING)

    def play_a_check(self):
        table = self.table
        actor = table.due[0]
        option = options.checks(table, actor)[0][1][0]
        player = self.players.get(actor.key, self.gm)
        player.do(scenes.declare, self.scene, actor.key, option.action, aim=option.target.key)
        player.do(scenes.roll, self.scene, self.dice)
        if scene := self.table.scene:
            self.gm.do(scenes.destroy, self.scene, self.table.figures[scene.loser].intact[0].key)

    def bet_away(self, key, community):
        bets = self.sheet(key).traits[community].current
        self.players[key].do(rolls.roll_trait, key, TraitRoll("heart", community, bets=bets))

    def grow(self, key, community):
        self.buy(key, f"grow:{community}")
        self.expected_xp[key] -= 10

    def change(self, key, kind):
        button = (
            self.players[key]
            .page("intersession", key)
            .select_one(f"#outlook-{kind} [aria-pressed]")
        )
        assert Button.of(self.players[key], button).press().status_code == 204

    def welcome_a_late_joiner(self):
        player = self.admit("Fuyu")
        player.submit("character-new", name="Sora")
        key = Character.objects.get(name="Sora").key
        for step in ("job", "home", "ability", "skill", "connection", "element"):
            player.press("creation-roll", key, step)
        player.press("sheet-submit", key)
        self.gm.submit("sheet-accept", key, intersession=False)
        self.players[key] = player
        self.expected_xp[key] = 20 + XP_A_WEEK * (LATE_JOINERS_WEEK - 1)


@pytest.mark.thorough
@pytest.mark.django_db
def test_thirteen_game_sessions_reconcile():
    group = Group()
    for week in range(1, 14):
        if week == LATE_JOINERS_WEEK:
            group.welcome_a_late_joiner()
        present = [key for key in group.players if not (key == "genji" and week in ABSENT_WEEKS)]
        if "genji" not in present:
            group.gm.press("sit-out", "genji")
        group.play(week, present)
        if week == 9:
            group.bet_away("mio", "town_hall")
            group.bet_away("mio", "lodgers")
        group.end(xp=XP_A_WEEK)
        if "genji" not in present:
            group.gm.submit("award-xp", characters="genji", amount=XP_A_WEEK, reason="Away")
        for key in group.players:
            group.expected_xp[key] += XP_A_WEEK
        if week == 1:
            group.change("chizuru", "job")
            group.change("chizuru", "home")
        if week <= 3:
            group.grow("mio", "town_hall")
            group.grow("mio", "lodgers")
        group.confirm(
            *(k for k in group.players if not (k == "genji" and week + 1 in ABSENT_WEEKS))
        )

    events = [event for entry in Entry.objects.all() for event in entry.events]
    moves = Counter(
        (e["code"], e["values"]["outline"]) for e in events if e["code"].startswith("moved_")
    )
    assert set(moves) == {
        (f"moved_{way}", kind) for way in ("down", "up", "change") for kind in ("job", "home")
    }
    for key, expected in group.expected_xp.items():
        character = group.character(key)
        assert (
            group.sheet(key).xp == sum(line.amount for line in character.ledger.all()) == expected
        )
        shown = group.players[key].page("sheet", key).select_one(".ledger tbody td:last-child")
        assert int(shown.get_text()) == expected
    assert [group.character(key).seats.count() for key in group.players] == [13, 13, 11, 7]
    assert group.character("genji").snapshots.exclude(game_session=None).count() == 13
