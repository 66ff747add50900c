"""Trait rolls and mark rolls."""

from dataclasses import replace

import pytest

from campaigns.rules.dice import scripted
from campaigns.rules.outcomes import Refusal
from combat.models import MarkRequest
from combat.rules.actions import Phase
from combat.table.commands import rolls
from combat.table.commands.rolls import Aim
from sheets.rules.marks import Mark
from sheets.rules.rolls import TraitRoll
from tests.buttons import accepted, offers, reads, refusal, tap, words
from tests.cast import soup
from tests.combat.play import HIGH, LOW, all_read, ap, declare, let_the_thug_act, start_climax
from tests.rows import every_row
from tests.wording import worded

OWN_PLUS, RENS_CAT = "aya:family:plus", "ren:cat:minus"


def roll(cast, faces, aim=None, trait="office", **values):
    cast.owner.do(rolls.roll_trait, "aya", TraitRoll("wit", trait, **values), aim, scripted(*faces))


def marks(cast, who, key):
    bond = cast.sheet(who).traits[key]
    return "+" * bond.plus + "-" * bond.minus


def odds(browser, url, form, **typed):
    return words(soup(browser.get(url, {**form, **typed})), "span, b")


def test_the_dialog_shows_the_exact_odds_or_why_there_are_none(cast):
    cast.start()
    url = cast.owner.page("trait-roll", "aya").select_one(".odds")["hx-get"]
    form = {**cast.owner.form("trait-roll", "aya"), "ability": "wit", "trait": "office"}

    assert odds(cast.owner, url, form) == "3D6 + 6 ≥ 15 74.1%"
    staked = odds(cast.owner, url, form, element="camera", bets="２", raises=1, difficulty=19)
    assert staked == "3D6 + 10 ≥ 19 74.1%"
    assert worded("too_many_raises").is_in(odds(cast.owner, url, form, raises=1))


def test_the_gm_sees_the_odds_of_an_npcs_roll_too(cast):
    cast.start_middle()
    thug = cast.npc("Thug")
    url = cast.gm.page("npc-roll", thug).select_one(".odds")["hx-get"]

    assert odds(cast.gm, url, cast.gm.form("npc-roll", thug)) == "3D6 + 4 ≥ 15 50%"
    accepted(cast.gm.submit("npc-roll", thug, modifier=12))
    assert "against 15: Success" in all_read(cast, "#log .e-thrown")


@pytest.mark.parametrize(
    ("faces", "bets", "raises", "left", "marked"),
    [(HIGH, 1, 0, 2, ""), (HIGH, 1, 1, 2, "+"), (LOW, 1, 1, 2, "-"), (HIGH, 3, 1, 0, "+-")],
)
def test_bets_are_paid_and_raises_leave_marks(cast, faces, bets, raises, left, marked):
    cast.start()

    roll(cast, faces, bets=bets, raises=raises)

    assert (cast.sheet("aya").traits["office"].current, marks(cast, "aya", "office")) == (
        left,
        marked,
    )


def test_a_trait_roll_costs_no_ap_and_leaves_a_scene_alone(cast):
    cast.start_middle()
    declare(cast, "ren", "skirmish", cast.npc("Door"))
    before = cast.table

    accepted(cast.owner.submit("trait-roll", "aya", trait="blade", bets=1))

    assert replace(cast.table, recap=before.recap) == before
    assert "Aya rolls with" in all_read(cast, "#log .e-trait_rolled")


def test_a_roll_needs_a_seat_in_a_game_session_and_a_trait_that_can_pay(cast):
    assert refusal(cast.owner.press("trait-roll", "aya")) == worded("no_game_session")
    cast.start("aya")
    before = every_row()

    assert refusal(cast.other.submit("trait-roll", "ren")) == worded("not_seated")
    response = cast.owner.submit("trait-roll", "aya", trait="deck", bets=2)
    assert refusal(response) == worded("too_many_bets", most=1)
    assert every_row() == before


def test_the_aim_applies_first_and_then_the_marks_of_the_stakes(cast):
    cast.start()
    accepted(cast.gm.submit("sheet-mark", "aya", key="office", change="minus"))

    roll(cast, HIGH, Aim("aya", "office", Mark.CLEAR_MINUS), bets=3)

    assert marks(cast, "aya", "office") == "-"
    assert all_read(cast, "#log-main > :last-child .e-marked") == (
        "Aya: Office, minus mark cleared. Aya: Office, minus mark."
    )


def test_a_failed_mark_roll_marks_nothing_and_still_takes_the_slot(cast):
    cast.start()

    roll(cast, LOW, Aim("aya", "family", Mark.PLUS))

    assert (marks(cast, "aya", "family"), offers(cast.owner, "#mark-roll-aya")) == ("", False)


@pytest.mark.parametrize("phases", [[], [Phase.MIDDLE, Phase.CLIMAX, Phase.ENDING]])
def test_the_opening_and_the_ending_have_one_mark_roll_a_calendar_slot(cast, phases):
    cast.start()
    for phase in phases:
        accepted(cast.gm.submit("phase", phase))
    accepted(cast.owner.submit("mark-roll", "aya", aim=OWN_PLUS, difficulty=0))
    assert marks(cast, "aya", "family") == "+"

    assert refusal(cast.owner.submit("mark-roll", "aya")) == worded("mark_roll_used")
    assert not offers(cast.gm, "[hx-get$='/aya/mark-roll/']")
    tap(cast.gm, "#next-slot")
    accepted(cast.owner.submit("mark-roll", "aya"))


def test_in_the_middle_a_mark_roll_takes_a_whole_turn(cast):
    cast.start_middle()
    declare(cast, "ren", "wait")

    accepted(cast.owner.submit("mark-roll", "aya", aim=OWN_PLUS))

    assert ap(cast, "aya") == [0]
    assert refusal(cast.other.submit("mark-roll", "ren")) == worded("turn_already_begun", who="Ren")
    assert refusal(cast.owner.submit("mark-roll", "aya")) == worded("not_due", who="Aya")


def test_the_climax_has_no_mark_roll(cast):
    start_climax(cast)

    assert refusal(cast.owner.submit("mark-roll", "aya")) == worded("no_mark_roll_in_climax")
    assert not any(offers(each, "[hx-get$='/mark-roll/']") for each in (cast.gm, cast.owner))


@pytest.mark.parametrize("aim", [Aim("ren", "cat", Mark.PLUS), Aim("aya", "family", Mark.MINUS)])
def test_a_mark_roll_neither_helps_another_nor_harms_oneself(cast, aim):
    cast.start()

    with pytest.raises(Refusal, match="not_an_aim"):
        roll(cast, HIGH, aim)


def test_a_roll_against_another_pc_waits_for_the_gm_who_sees_its_terms(cast):
    cast.start_middle()

    terms = {"ability": "wit", "trait": "office", "bets": 1, "difficulty": 3}
    accepted(cast.owner.submit("mark-roll", "aya", aim=RENS_CAT, **terms))

    assert (marks(cast, "ren", "cat"), ap(cast, "aya")) == ("", [10])
    assert "minus on Cat of Ren. 3D6 + 9 ≥ 3 100%" in reads(cast.gm, "[id^=request]")
    assert not offers(cast.owner, "[id^=allow]")
    tap(cast.gm, "[id^=allow]")
    assert (marks(cast, "ren", "cat"), ap(cast, "aya")) == ("-", [0])
    assert cast.sheet("aya").traits["office"].current == 2


def test_a_request_that_play_has_overtaken_can_only_be_declined(cast):
    cast.start_middle()
    accepted(cast.owner.submit("mark-roll", "aya", aim=RENS_CAT))
    declare(cast, "aya", "wait")

    assert worded("not_due", who="Aya").is_in(reads(cast.gm, "[id^=request]"))
    assert not offers(cast.gm, "[id^=allow]")
    tap(cast.gm, "[id^=decline]")

    assert (MarkRequest.objects.count(), ap(cast, "aya")) == (0, [9])


def test_an_npcs_mark_roll_takes_its_turn(cast):
    cast.start_middle()
    thug = cast.npc("Thug")
    assert refusal(cast.gm.submit("npc-mark-roll", thug)) == worded("not_due", who="Thug")
    let_the_thug_act(cast)

    accepted(cast.gm.submit("npc-mark-roll", thug, aim=RENS_CAT, modifier=12))

    assert (marks(cast, "ren", "cat"), cast.table.turn) == ("-", 2)
