import random

import pytest

from sheets.models import Character, HouseRules
from sheets.rules import creation
from sheets.rules.catalogue import Kind
from sheets.store import load_catalogue
from tests.cast import form_data, problem, soup


@pytest.fixture
def key(cast):
    """The draft of a new character of `owner`."""
    cast.owner.submit("character-new", name="　Sora ")
    return Character.objects.get(name="Sora").key


def pick(cast, key, step, **picks):
    return cast.owner.submit("creation", key, step, **{f"pick-{k}": n for k, n in picks.items()})


def test_the_steps_make_a_sheet_that_the_gm_accepts(cast, key):
    cast.owner.submit("creation", key, "job", outline="busker")
    cast.owner.submit("creation", key, "job", outline="clerk")
    cast.owner.submit("creation", key, "home", outline="parents")
    pick(cast, key, "ability", wit=3, grit=2)
    pick(cast, key, "skill", blade=2, deck=1, charm=1)
    pick(cast, key, "connection", doctor=2, aya=1)
    last = pick(cast, key, "element", camera=1)
    cast.owner.press("sheet-submit", key)
    cast.gm.submit("sheet-accept", key)

    sheet = cast.sheet(key)
    assert last.url == cast.owner.url("sheet", key)
    assert {k: trait.level for k, trait in sheet.traits.items()} == {
        "blade": 2,
        "deck": 1,
        "charm": 1,
        "office": 3,
        "family": 2,
        "doctor": 2,
        "aya": 1,
    }
    assert sheet.traits["aya"].provisional
    assert (sheet.xp, sheet.life, sheet.serious_at, list(sheet.elements)) == (20, 24, 8, ["camera"])
    assert not cast.character(key).connection.retired
    assert cast.owner.get(cast.owner.url("creation", key, "job")).status_code == 403


def test_going_over_the_budget_names_the_limit_and_keeps_the_choices(cast, key):
    shown = soup(pick(cast, key, "skill", blade=2, deck=2, charm=1))

    assert "Skill levels in all: 5 is over the budget of 4." in shown.get_text()
    assert form_data(shown)["pick-deck"] == ["2"]
    assert cast.sheet(key).traits == {}


def test_the_gm_is_shown_what_a_hand_edit_put_over_the_budget(cast, key):
    cast.owner.submit("sheet-ability", key, "wit", score=7)
    cast.owner.submit("sheet-give", key, "community", item="board", level=2)

    over = [tag.get_text() for tag in cast.gm.page("sheet", key).select("#making .bad")]

    assert [text.split(" ·")[0] for text in over] == [
        "Highest ability 7/3",
        "Community levels beyond the outlines' 2/0",
    ]


@pytest.mark.parametrize("seed", range(5))
def test_the_dice_spend_the_whole_budget_and_no_more(cast, key, seed):
    sheet, catalogue = cast.sheet(key), load_catalogue(cast.campaign)
    budget, rng = HouseRules.of(cast.campaign).budget, random.Random(seed)

    for kind in (Kind.ABILITY, Kind.SKILL, Kind.CONNECTION, Kind.ELEMENT):
        picks = creation.roll(sheet, catalogue, budget, kind, lambda sides: rng.randint(1, sides))
        sheet = creation.choose(sheet, catalogue, budget, kind, picks)

    # Two abilities of at most 3 can take only 6 of the 8 points.
    assert [tally.used for tally in creation.tallies(sheet, budget)] == [6, 3, 3, 4, 2, 5, 1]


def test_a_roll_is_only_a_suggestion_until_it_is_sent(cast, key):
    rolled = soup(cast.owner.get(cast.owner.url("creation", key, "job") + "?roll"))

    assert form_data(rolled)["outline"] in (["clerk"], ["busker"])
    assert cast.sheet(key).positions == {}


def test_a_sheet_that_is_sent_back_says_why(cast, key):
    cast.owner.press("sheet-submit", key)
    cast.gm.submit("sheet-send-back", key, reason="Pick a job")

    assert "Pick a job" in cast.owner.page("sheet", key).select_one("#making").get_text()
    assert cast.character(key).standing == "draft"


def test_a_draft_cannot_be_seated_or_bought_as_a_connection(cast, key):
    cast.start()
    assert "not in play" in problem(cast.owner.press("seat", key))
    cast.end()

    assert "no longer on offer" in problem(
        cast.gm.press("basket-add", "aya", 0, purchases=f"buy:{key}:")
    )


def test_a_late_joiner_is_offered_the_xp_that_the_party_has_earned(cast, key):
    cast.start()
    cast.end(xp=15)
    cast.buy("aya", "grow:blade")
    cast.confirm("aya")

    assert cast.gm.form("sheet-accept", key)["xp"] == ["15"]
    cast.gm.submit("sheet-accept", key)

    assert (cast.sheet(key).xp, cast.sheet(key).in_intersession) == (35, True)


def test_a_character_passes_to_another_player_with_its_rights(cast):
    cast.owner.submit("sheet-part", "aya", "player", owner=cast.other.member.key)

    assert cast.other.submit("sheet-part", "aya", "profile", profile="Mine").status_code == 204
    assert cast.owner.press("sheet-part", "aya", "profile").status_code == 403


def test_retiring_takes_a_pc_off_the_stage_and_the_gm_can_bring_it_back(cast):
    cast.start_middle()

    cast.owner.submit("sheet-retire", "aya")

    assert [figure.key for figure in cast.table.due] == ["ren"]
    assert cast.owner.press("sheet-bring-back", "aya").status_code == 403
    cast.gm.press("sheet-bring-back", "aya")
    assert cast.character("aya").in_play
