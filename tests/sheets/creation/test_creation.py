import random

import pytest

from sheets.models import Character, HouseRules
from sheets.rules import creation
from sheets.rules.catalogue import Kind
from sheets.store import load_catalogue
from tests.buttons import accepted, reads, words
from tests.cast import form_data, problem, soup
from tests.wording import worded


def pick(cast, key, step, **picks):
    return cast.owner.submit("creation", key, step, **{f"pick-{k}": n for k, n in picks.items()})


def test_a_new_pc_gets_a_figure_that_no_other_has(cast):
    Character.objects.update(silhouette="driver")
    for name in ("Sora", "Umi", "Riku"):
        cast.owner.submit("character-new", name=name)

    figures = {each.look.silhouette for each in Character.objects.all()}
    assert len(figures) == 4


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
    assert "steps are over" in reads(cast.owner, "main", ("creation", key, "job"))


def test_going_over_the_budget_names_the_limit_and_keeps_the_choices(cast, key):
    shown = soup(pick(cast, key, "skill", blade=2, deck=2, charm=1))

    assert worded("over_budget", limit="skill_levels", used=5, allowed=4).is_in(shown.get_text())
    assert form_data(shown)["pick-deck"] == ["2"]
    assert cast.sheet(key).traits == {}


def test_the_gm_is_shown_what_a_hand_edit_put_over_the_budget(cast, key):
    cast.owner.submit("sheet-ability", key, "wit", score=7)
    cast.owner.submit("sheet-give", key, "community", item="board", level=2)

    over = [tag.get_text() for tag in cast.gm.page("sheet", key).select("#making .tag.bad")]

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


def test_a_roll_is_saved_and_no_reload_rolls_again(cast, key):
    url = cast.owner.press("creation-roll", key, "skill").url
    rolled = {f"pick-{k}": [str(trait.level)] for k, trait in cast.sheet(key).traits.items()}

    assert len(rolled) == 3
    for address in (url, url, cast.owner.url("creation", key, "skill") + "?roll=1"):
        assert rolled.items() <= form_data(soup(cast.owner.get(address))).items()
    assert cast.owner.get(cast.owner.url("creation-roll", key, "skill")).status_code == 405


def test_sending_the_first_form_again_leads_to_the_same_draft(cast):
    form = cast.owner.form("character-new")
    first = cast.owner.press("character-new", **form | {"name": "Sroa"})

    again = cast.owner.press("character-new", **form | {"name": "Sora"})

    assert again.url == first.url
    assert [each.name for each in Character.objects.filter(standing="draft")] == ["Sora"]
    assert "You have already begun Sora." in reads(cast.owner, ".callout", ("character-new",))


def test_a_power_and_a_retired_skill_are_listed_and_can_be_kept_or_dropped(cast, key):
    pick(cast, key, "skill", blade=2, deck=1, charm=1)
    cast.gm.submit("item-edit", "blade", retired="on")
    cast.gm.submit("sheet-give", key, "box", item="locket")
    cast.gm.submit("sheet-give", key, "element", item="foresight")

    assert "Blade No longer on offer" in reads(cast.owner, ".list", ("creation", key, "skill"))
    assert "Foresight Power" in reads(cast.owner, ".list", ("creation", key, "element"))
    assert pick(cast, key, "element").status_code == 302
    text = words(soup(pick(cast, key, "element", camera=1)), ".error")
    assert worded("over_budget", used=15).is_in(text)

    pick(cast, key, "element", foresight=0, camera=1)
    pick(cast, key, "skill", blade=0, reflex=2)
    sheet = cast.sheet(key)
    assert (set(sheet.traits), set(sheet.elements)) == ({"deck", "charm", "reflex"}, {"camera"})


def test_back_is_never_refused_and_keeps_the_picks(cast, key):
    over = {"pick-blade": 2, "pick-deck": 2, "pick-charm": 1}

    response = cast.owner.submit("creation", key, "skill", back="", **over)

    assert response.url == cast.owner.url("creation", key, "ability")
    assert "5/4 · over the budget" in reads(cast.owner, "#budget", ("creation", key, "skill"))


def test_a_pick_that_was_retired_meanwhile_is_named_and_the_others_stay(cast, key):
    form = cast.owner.form("creation", key, "skill") | {"pick-blade": "1", "pick-deck": "2"}
    cast.gm.submit("item-edit", "blade", name="100% Blade", retired="on")

    shown = soup(cast.owner.press("creation", key, "skill", **form))

    assert words(shown, ".error") == "100% Blade is no longer on offer like that. Choose again."
    assert cast.owner.press("creation", key, "skill", **form_data(shown)).status_code == 302
    assert {k: trait.level for k, trait in cast.sheet(key).traits.items()} == {"deck": 2}


def test_friends_who_make_characters_together_can_know_each_other(cast, key):
    cast.other.submit("character-new", name="Umi")
    umi = Character.objects.get(name="Umi").key

    pick(cast, key, "connection", **{umi: 1})
    accepted(cast.other.submit("sheet-give", umi, "connection", item=key))

    assert cast.sheet(key).traits[umi].provisional
    assert cast.sheet(umi).traits[key].provisional
    assert reads(cast.gm, ".review .error", ("sheet-accept", key)) == ""
    cast.other.submit("sheet-delete", umi)
    assert worded("retired", item="Umi").is_in(reads(cast.gm, ".review", ("sheet-accept", key)))


def test_a_new_character_does_not_gain_a_retired_community(cast, key):
    cast.gm.submit("item-edit", "office", retired="on")
    assert reads(cast.owner, ".choice .tag", ("creation", key, "job")) == "Street 3"

    cast.owner.submit("creation", key, "job", outline="clerk")

    sheet = cast.sheet(key)
    assert (sheet.traits, sheet.positions["job"].granted) == ({}, {})


def test_a_draft_cannot_be_seated_or_bought_as_a_connection(cast, key):
    cast.start()
    assert problem(cast.owner.press("seat", key)) == worded("not_in_play")
    cast.end()

    response = cast.gm.press("basket-add", "aya", version=0, purchases=f"buy:{key}:")
    assert problem(response) == worded("retired")


def test_a_late_joiner_is_offered_the_xp_that_the_party_has_earned(cast, key):
    cast.start()
    cast.end(xp=15)
    cast.buy("aya", "grow:blade")
    cast.confirm("aya")

    assert cast.gm.form("sheet-accept", key)["xp"] == ["15"]
    cast.gm.submit("sheet-accept", key)

    assert (cast.sheet(key).xp, cast.sheet(key).in_intersession) == (35, True)
