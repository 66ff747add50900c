"""A request alerts the GM, and a no reaches the one who asked."""

import pytest

from sheets.catalogue.commands import add_entry
from sheets.models import Item
from tests.buttons import accepted, reads, tap


def is_alerted(browser):
    return bool(browser.page("table").select("[data-my-turn]"))


@pytest.mark.parametrize("start", ["start", "start_middle"])
def test_a_mark_roll(cast, start):
    getattr(cast, start)()
    assert not is_alerted(cast.gm)

    accepted(cast.owner.submit("mark-roll", "aya", aim="ren:cat:minus"))
    assert is_alerted(cast.gm)
    assert "asked to allow a mark roll by Aya" in reads(cast.gm, "[data-announce]")

    tap(cast.gm, "[id^=decline]")
    assert not is_alerted(cast.gm)
    assert reads(cast.owner, ".turned-away") == "The GM says no to Aya. Asking cost nothing."
    assert reads(cast.other, ".turned-away") == ""

    accepted(cast.owner.submit("mark-roll", "aya", aim="ren:cat:minus"))
    assert reads(cast.owner, ".turned-away") == ""


def test_coming_along(cast):
    cast.start_middle()
    cast.gm.do(lambda act: act.update(cast.table_row, companions="ask"))
    tap(cast.owner, "[id^=do-aya-investigate]")

    tap(cast.other, "#join-ren")
    assert is_alerted(cast.gm)
    assert "asked to let Ren come along" in reads(cast.gm, "[data-announce]")

    tap(cast.gm, "#turn-away-ren")
    assert reads(cast.other, ".turned-away") == "The GM says no to Ren. Asking cost nothing."

    tap(cast.other, "#join-ren")
    tap(cast.gm, "#join-ren")
    assert reads(cast.other, ".turned-away") == ""


def test_an_ability_that_the_sheet_shows_as_0_can_be_rolled(cast):
    cast.gm.do(add_entry, Item, key="luck", kind="ability", name="Luck")
    cast.start()

    accepted(cast.owner.submit("mark-roll", "aya", aim="ren:cat:minus", ability="luck"))
    tap(cast.gm, "[id^=allow]")

    assert "Aya rolls with Luck, " in reads(cast.owner, "#log .e-trait_rolled")
    assert "luck" not in cast.sheet("aya").abilities


def test_a_mark_roll_that_was_asked_for_in_another_phase_lapses(cast):
    cast.start()
    accepted(cast.owner.submit("mark-roll", "aya", aim="ren:cat:minus"))

    accepted(cast.gm.submit("phase", "middle"))

    assert not cast.gm.page("table").select("[id^=allow-]")
    assert "lapsed with the phase" in reads(cast.owner, ".turned-away")
