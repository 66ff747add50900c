from datetime import timedelta

import pytest

from campaigns.models import Entry, GameSession
from combat.rehearsal.pace import Pace, own_pace
from combat.rules.actions import PASS
from combat.table.commands import scenes
from tests.buttons import texts
from tests.combat.rehearsal.chain import rehearse


def play_an_evening(cast, passes):
    """Each scene takes two minutes, but one that a night interrupts. The opening takes seven."""
    cast.start_middle()
    middle_began = Entry.objects.last().pk
    for _ in range(passes):
        cast.gm.do(scenes.declare, cast.table.scene_number, cast.table.due[0].key, PASS)
    cast.end()
    at = GameSession.objects.last().started_at
    pauses = {middle_began: 7, middle_began + 1: 600}
    for entry in Entry.objects.filter(game_session=GameSession.objects.last()):
        is_a_scene = middle_began < entry.pk <= middle_began + passes
        entry.at = at = at + timedelta(minutes=pauses.get(entry.pk, 2 * is_a_scene))
        entry.save()


def test_the_campaigns_own_pace_leaves_out_long_breaks_and_fills_the_form(cast):
    assert cast.gm.form("rehearsal", "heist")["seconds_a_scene"] == ["240"]

    play_an_evening(cast, passes=10)

    assert own_pace(cast.campaign) == Pace((9 * 120 + 600) // 10, 7)
    assert cast.gm.form("rehearsal", "heist")["seconds_a_scene"] == ["168"]


def test_a_few_scenes_tell_nothing(cast):
    play_an_evening(cast, passes=2)
    assert own_pace(cast.campaign) is None


@pytest.mark.usefixtures("short_and_in_this_process")
def test_the_playing_time_follows_from_the_scenes_and_the_stated_pace(cast):
    report = rehearse(cast.gm, "heist", "aya", seconds_a_scene="３６００", minutes_of_story=" 15")

    time, scenes = texts(report, "#evening b")
    assert time == f"{scenes} h 15 min"
