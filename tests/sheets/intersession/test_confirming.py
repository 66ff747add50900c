"""A confirm does what its preview showed, whole, or does nothing."""

import pytest

from campaigns.journal.acts import Act
from sheets.intersession import commands as intersessions
from sheets.models import HouseRules, Item, Outline
from tests.buttons import accepted, find, reads, refusal, words
from tests.cast import form_data, soup
from tests.rows import every_row
from tests.sheets.intersession.steps import PAGE, begin, confirm, shows, wish
from tests.wording import worded

STALE = {
    "prices": lambda cast: cast.gm.do(Act.update, HouseRules.of(cast.campaign), grow_low=12),
    "sheet": lambda cast: cast.gm.submit("sheet-mark", "aya", key="family", change="minus"),
    "xp": lambda cast: cast.gm.submit("award-xp", amount=1),
    "basket": lambda cast: wish(cast, "grow:deck:"),
}


@pytest.mark.parametrize("change", STALE)
def test_a_stale_preview_is_refused_and_the_new_one_shown(cast, change):
    begin(cast)
    accepted(wish(cast, "grow:blade:"))
    form = cast.owner.form("intersession-confirm", "aya")
    STALE[change](cast)
    before = every_row()

    shown = soup(cast.owner.press("intersession-confirm", "aya", **form))

    assert worded("preview_changed").is_in(words(shown, "form"))
    assert every_row() == before
    accepted(cast.owner.press("intersession-confirm", "aya", **form_data(shown)))
    assert f"→ {cast.sheet('aya').xp}" in words(shown, ".list")


def test_what_others_do_meanwhile_bounces_neither_a_tap_nor_a_confirm(cast):
    begin(cast)
    button = find(cast.owner, "#offer-grow-blade-", PAGE)
    accepted(cast.gm.submit("sheet-damage", "ren"))
    accepted(button.press())
    form = cast.owner.form("intersession-confirm", "aya")

    cast.gm.do(Act.update, Item.objects.get(key="cat"), name="Tabby")
    cast.gm.do(Act.update, Outline.objects.get(key="sofa"), name="A couch")

    accepted(cast.owner.press("intersession-confirm", "aya", **form))


def test_a_confirm_that_fails_half_way_leaves_nothing_behind(cast, monkeypatch):
    def fail(*args):
        raise OSError("The disk is full")

    begin(cast)
    accepted(wish(cast, "grow:blade: buy:cat:"))
    monkeypatch.setattr(intersessions, "save_sheet", fail)
    before = every_row()

    with pytest.raises(OSError, match="disk"):
        confirm(cast.owner)

    assert every_row() == before


def test_the_gm_and_nobody_else_finishes_for_a_player(cast):
    begin(cast)
    accepted(wish(cast, "grow:blade:"))
    assert cast.other.get(cast.other.url(*PAGE)).status_code == 403
    assert cast.other.press("intersession-confirm", "aya").status_code == 403

    accepted(confirm(cast.gm))

    assert (cast.sheet("aya").xp, reads(cast.gm, "#ready-aya .tag")) == (10, "Ready")
    assert "All set" in shows(cast, "main")
    assert refusal(cast.owner.press("basket-add", "aya", version=1)) == worded("no_intersession")
