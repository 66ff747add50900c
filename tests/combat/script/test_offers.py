"""A cue that waits aside is offered when its event happens."""

import pytest

from combat.rules.actions import Phase
from combat.table.commands import staging
from tests.buttons import accepted
from tests.combat import play as table
from tests.combat.autoplay import steps as autoplay
from tests.combat.script.prompting import BACK, NEXT, begin, coming, offered, play, press, told

thorough = pytest.mark.thorough

ASIDES = """
# Main
One.

Two.

# Knock
@when targeted Door
Who is there?

# Cracked
@when destroyed Door: Alarm
@when last skill Secret boss
It cracks.

# Won over
@when persuaded Thug
All right.

# After
Three.
"""


@thorough
def test_an_event_offers_its_cue_and_next_comes_back(cast):
    begin(cast, ASIDES, in_the_middle=True)
    press(cast)
    table.declare(cast, "aya", "investigate", cast.npc("Door"))
    assert (offered(cast), coming(cast)) == (["Knock"], "Two.")
    accepted(cast.gm.submit("undo"))
    assert offered(cast) == []

    table.check(cast, "aya", "negotiate", cast.npc("Thug"), table.WIN)
    press(cast, "[data-take]")
    assert "All right." not in told(cast)
    play(cast, 2)
    assert told(cast).endswith("Scene: Won over All right. Scene: Main Two.")
    assert (offered(cast), coming(cast)) == ([], "Three.")


@thorough
def test_next_and_the_offers_work_while_the_app_plays(cast):
    begin(cast, ASIDES, in_the_middle=True)
    autoplay.hand_over(cast, "aya", "ren")
    cast.gm.do(staging.leave, cast.npc("Thug"))
    autoplay.step(cast)
    press(cast)
    assert (offered(cast), coming(cast)) == (["Knock"], "Two.")

    press(cast, "[data-take]", NEXT)

    assert autoplay.is_due(cast).choice == "roll"


@thorough
def test_an_offer_can_be_dismissed_and_a_fight_persuades_nobody(cast):
    begin(cast, ASIDES, in_the_middle=True)
    table.check(cast, "aya", "skirmish", cast.npc("Thug"), table.WIN)
    table.adjust(cast, cast.npc("Door"), destroyed=[table.npc_skill(cast, "Door", "Lock")])
    assert offered(cast) == []
    table.adjust(cast, cast.npc("Door"), destroyed=[table.npc_skill(cast, "Door", "Alarm")])
    assert offered(cast) == ["Cracked"]
    press(cast, "[data-dismiss]")
    assert (offered(cast), coming(cast)) == ([], "One.")
    press(cast, BACK)
    assert offered(cast) == ["Cracked"]


@thorough
def test_an_offer_lapses_with_the_phase_that_it_is_written_in(cast):
    aside = "# {}\n@when flag Secret diary\nWords.\n".format
    script = [
        aside("Above"),
        "# Two\n@phase middle\n",
        aside("Middle"),
        aside("Short cut") + "@phase climax\n",
        aside("Late"),
        "# Three\n@phase climax\n",
        aside("Climax"),
        "# Four\n@phase ending\n",
        aside("Below"),
    ]
    begin(cast, "\n".join(script), in_the_middle=True)
    (diary,) = (key for key, flag in cast.table.flags.items() if flag.name == "Secret diary")
    cast.gm.do(staging.set_flag, diary, held=True)
    assert offered(cast) == ["Above", "Middle", "Short cut", "Late", "Climax", "Below"]

    cast.gm.do(staging.change_phase, Phase.CLIMAX)
    assert offered(cast) == ["Above", "Climax", "Below"]
    cast.gm.do(staging.change_phase, Phase.ENDING)
    assert offered(cast) == ["Above", "Below"]
    accepted(cast.gm.submit("undo"))
    assert offered(cast) == ["Above", "Climax", "Below"]
