"""The notes that a GM sees while playing a script."""

import pytest

from combat.script.playing.store import skeleton
from tests.buttons import accepted, reads
from tests.combat.script.prompting import begin, press

thorough = pytest.mark.thorough


@thorough
def test_a_note_that_closes_a_cue_stays_in_sight_until_the_next_opens(cast):
    begin(cast, "# One\nRain.\n// Let them talk.\n\n# Two\nWind.\n\nSnow.")
    press(cast)
    assert reads(cast.gm, ".upcoming small") == "Let them talk."
    assert "Let them talk." in reads(cast.gm, ".aside-note")
    press(cast)
    assert reads(cast.gm, ".upcoming small, .aside-note") == ""


@thorough
def test_the_strip_shows_the_first_of_several_notes(cast):
    begin(cast, "# One\n// Slowly.\nRain.\n// Stop.\n\n// Be kind.\n\n# Two\n// Later.\nWind.")
    press(cast)
    assert reads(cast.gm, ".upcoming small") == "Stop."


@thorough
def test_a_cues_notes_come_back_after_a_cue_that_waited_aside(cast):
    aside = "# Aside\n@unless time up\n@when party down\nKnock.\n// Who is it?"
    begin(cast, f"# One\nRain.\n// Let them search.\n\n{aside}\n\n# Two\nWind.")
    press(cast)
    accepted(cast.gm.press("script-jump", skeleton(cast.campaign)[1].key, 0))
    press(cast)
    notes = cast.gm.page("table").select(".aside-note")
    assert [each.p.contents[-1] for each in notes] == ["Who is it?", "Let them search."]
    assert "Only if: Time is not up" in reads(cast.gm, ".cue-list")
