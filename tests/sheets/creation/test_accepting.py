"""What the GM is told before accepting a sheet, and what its player is told of the answer."""

import pytest

from tests.buttons import accepted, reads, words
from tests.cast import problem, soup
from tests.wording import worded

STEPS = {
    "job": {"outline": "clerk"},
    "home": {"outline": "parents"},
    "ability": {"pick-wit": 3, "pick-grit": 3},
    "skill": {"pick-blade": 2, "pick-deck": 1, "pick-charm": 1},
    "connection": {"pick-doctor": 2},
    "element": {"pick-camera": 1},
}


@pytest.fixture
def blank(cast, key):
    cast.owner.press("sheet-submit", key)
    return key


@pytest.fixture
def complete(cast, blank):
    for step, answer in STEPS.items():
        cast.owner.press("creation", blank, step, **answer)
    return blank


def remarks(cast, key):
    """The dialog's, which are also the sheet's."""
    dialog, sheet = cast.gm.page("sheet-accept", key), cast.owner.page("sheet", key)
    assert words(dialog, ".review") == words(sheet, ".review")
    return [line.get_text() for line in dialog.select(".review li")]


def test_a_sheet_made_in_the_steps_has_nothing_to_remark_on(cast, complete):
    assert remarks(cast, complete) == []
    assert "complete, and within the budget" in reads(
        cast.gm, ".callout", ("sheet-accept", complete)
    )
    assert reads(cast.gm, "#needs .tag", ("dashboard",)) == ""


def test_a_blank_sheet_is_called_incomplete(cast, blank):
    assert remarks(cast, blank) == [
        worded("none_chosen", outline="job"),
        worded("none_chosen", outline="home"),
        *(
            worded("budget_left", kind=kind)
            for kind in ("ability", "skill", "connection", "element")
        ),
        worded("needs_skill_for_count"),
    ]
    assert reads(cast.gm, "#needs .tag", ("dashboard",)) == "Incomplete"
    assert reads(cast.gm, "button.primary", ("sheet-accept", blank)) == "Accept anyway"


def test_all_that_a_hand_edit_can_add_is_named(cast, complete):
    for (view, *arguments), typed in [
        (("sheet-life",), {"life": 99, "life_max": 99, "serious_at": 0}),
        (("sheet-outline", "job"), {"outline": "manager"}),
        (("sheet-trait", "office"), {"level": 5}),
        (("sheet-trait", "board"), {"level": 1}),
        (("sheet-trait", "doctor"), {"plus": "on"}),
        (("sheet-trait", "blade"), {"level": 3, "current": 1}),
        (("sheet-give", "box"), {"item": "locket"}),
        (("sheet-give", "element"), {"item": "foresight"}),
        (("sheet-give", "connection"), {"item": "aya", "provisional": False}),
    ]:
        accepted(cast.owner.submit(view, complete, *arguments, **typed))
    cast.gm.submit("item-edit", "deck", retired="on")

    expected = [
        worded("over_budget", limit="skill_levels", used=5, allowed=4),
        worded("over_budget", limit="connection_levels", used=3, allowed=2),
        worded("over_budget", limit="element_cost", used=15, allowed=5),
        worded("unusual_value", field="life_max", has=99, usual=24),
        worded("unusual_value", field="serious_at", has=0, usual=8),
        worded("no_place_to_start", outline="job", name="Manager"),
        worded("not_as_granted", trait="Office", has=5, usual=4),
        worded("not_as_granted", trait="Board", has=1, usual=2),
        worded("starts_too_high", trait="Blade", has=3, most=2),
        worded("starts_worn", item="Blade"),
        worded("starts_with_plus", trait="Doctor"),
        worded("starts_full", trait="Aya"),
        worded("starts_with_boxes", boxes=1),
        worded("starts_with_power", item="Foresight"),
        worded("retired", item="Deck"),
    ]
    found = remarks(cast, complete)
    assert [each for each in expected if each not in found] == []
    assert len(found) == len(expected)
    for page in (("dashboard",), ("table",)):
        assert "Outside the rules" in reads(cast.gm, "[id^=submitted] .bad", page)
    accepted(cast.gm.submit("sheet-accept", complete))


def test_a_sheet_that_changes_under_the_dialog_is_shown_again(cast, complete):
    opened = cast.gm.form("sheet-accept", complete) | {"xp": "7"}
    cast.owner.submit("sheet-life", complete, life=99, life_max=99)

    again = soup(cast.gm.press("sheet-accept", complete, **opened))

    assert worded("sheet_changed").is_in(words(again, "[role=alert]"))
    assert worded("unusual_value", field="life_max", has=99).is_in(words(again, ".review"))
    assert again.select_one("[name=xp]")["value"] == "7"
    assert not cast.character(complete).in_play


def test_a_sheet_that_is_sent_back_says_so_wherever_its_player_is(cast, blank):
    cast.gm.submit("sheet-send-back", blank, reason="Pick a job")
    pages = [("sheet", blank), ("creation", blank, "skill"), ("table",)]

    for page in pages:
        assert reads(cast.owner, "[data-region] .sent-back", page) == (
            "The GM has sent the sheet of Sora back. Pick a job "
            "Change it, and then send it to the GM again."
        )
    assert "Sent back" in reads(cast.owner, f"#card-{blank}", ("characters",))
    assert reads(cast.other, ".sent-back") == ""

    cast.owner.press("sheet-submit", blank)
    assert [reads(cast.owner, ".sent-back", page) for page in pages] == [""] * 3


def test_a_sheet_accepted_during_the_steps_says_so_and_lists_what_was_not_saved(cast, blank):
    step = cast.owner.form("creation", blank, "skill") | {"pick-blade": "2"}
    cast.gm.submit("sheet-accept", blank)
    before = cast.sheet(blank)

    shown = soup(cast.owner.press("creation", blank, "skill", **step))
    cast.owner.press("creation-roll", blank, "skill")

    assert "The GM has accepted this sheet" in words(shown, "#steps-over")
    assert words(shown, "#unsaved b") == "Blade 2"
    assert cast.sheet(blank) == before
    assert problem(cast.owner.press("sheet-ability", blank, "wit")) == worded("sheet_locked")
    assert problem(cast.gm.get(cast.gm.url("sheet-accept", blank))) == worded("standing_moved_on")
