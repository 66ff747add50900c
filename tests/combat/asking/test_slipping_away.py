import pytest

from combat.rules.actions import Phase
from combat.table.asking.store import awaited, duties
from combat.table.commands import staging, undo
from tests.buttons import find, offers, reads, refusal, tap, words
from tests.cast import form_data
from tests.combat.asking.steps import answer, prompt
from tests.combat.play import LOW, step_back
from tests.wording import worded


def tied_up(cast):
    return [(duty.name, duty.commitment) for duty in duties(cast.campaign)]


def under_way(cast, *pcs):
    cast.start(*pcs)
    cast.gm.do(staging.change_phase, Phase.MIDDLE)


def test_the_offer_waits_for_the_calendar_to_move_from_where_the_game_session_began(cast):
    cast.start("aya")
    assert not offers(cast.gm, "#slip-ask")
    cast.gm.do(staging.next_slot, 0)
    assert offers(cast.gm, "#slip-ask")

    cast.end()
    cast.confirm("aya")
    cast.start("aya")
    assert (tied_up(cast), offers(cast.gm, "#slip-ask")) == ([("Aya", "Dinner")], False)


def test_one_tap_asks_those_tied_up_for_a_roll_on_that_job_or_home(cast):
    under_way(cast, "aya", "mio")
    assert reads(cast.gm, "#slip-offer small") == "Aya Desk"
    assert not offers(cast.owner, "#slip-ask")
    button = find(cast.gm, "#slip-ask")
    tap(cast.gm, "#slip-ask")
    assert refusal(button.press()) == worded("offer_gone")
    cast.gm.do(staging.next_slot, 0)
    assert refusal(button.press()) == worded("offer_gone")

    tap(cast.gm, "#slip-ask")

    pages = [cast.owner.page("prompt", prompt(cast, "aya", request)) for request in (0, 1)]
    assert [(words(page, "#brief .spread b"), form_data(page)["trait"]) for page in pages] == [
        ("Slip away from: Desk", ["office"]),
        ("Slip away from: Dinner", ["family"]),
    ]
    assert awaited(cast.campaign) == ("Aya",)
    before = cast.sheet("aya")
    answer(cast, "aya", LOW)
    assert cast.sheet("aya") == before  # What failure means is the GM's to say.


def test_it_is_offered_once_for_each_pc_and_slot(cast):
    under_way(cast, "aya")
    played = undo.steps(cast.campaign)
    tap(cast.gm, "#slip-dismiss")
    assert (tied_up(cast), undo.steps(cast.campaign)) == ([], played)

    cast.gm.do(staging.move_calendar, 0, 2)
    assert tied_up(cast) == []
    cast.gm.do(staging.move_calendar, 2, 21)
    assert tied_up(cast) == [("Aya", "Desk")]
    cast.gm.do(staging.move_calendar, 21, 0)
    assert tied_up(cast) == []

    cast.gm.do(staging.seat, cast.character("ren"))
    assert tied_up(cast) == [("Ren", "Desk")]
    tap(cast.gm, "#slip-dismiss")
    step_back(cast)
    assert "ren" not in cast.table.figures


def test_undoing_the_request_brings_the_offer_back(cast):
    under_way(cast)
    tap(cast.gm, "#slip-ask")
    assert tied_up(cast) == []

    step_back(cast)

    assert (tied_up(cast), awaited(cast.campaign)) == ([("Aya", "Desk"), ("Ren", "Desk")], ())


@pytest.mark.thorough
def test_the_ending_has_no_offer_whatever_the_calendar_says(cast):
    under_way(cast, "aya")
    cast.gm.do(staging.change_phase, Phase.CLIMAX)
    button = find(cast.gm, "#slip-ask")

    cast.gm.do(staging.change_phase, Phase.ENDING)

    assert refusal(button.press()) == worded("offer_gone")
    cast.gm.do(staging.next_slot, 0)
    assert not offers(cast.gm, "#slip-offer")
