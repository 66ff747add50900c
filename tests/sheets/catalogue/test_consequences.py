"""Editing the catalogue never corrupts a sheet, a basket or the history."""

from campaigns.database.readings import Memory
from campaigns.live.regions import render
from combat.rules.actions import ACTIONS
from combat.table.commands import scenes
from sheets.intersession import commands as intersessions
from sheets.models import Grant, Outline, Route
from tests.cast import problem
from tests.wording import worded


def open_intersession(cast):
    cast.gm.do(intersessions.open_intersessions, [cast.character("aya")])


def basket(cast):
    return cast.owner.page("intersession", "aya").select_one("#basket-lines").text


def test_a_grant_edited_later_does_not_change_what_a_move_takes_back(cast):
    cast.gm.submit("sheet-trait", "aya", "office", level=4)
    before = cast.sheet("aya")
    cast.gm.submit("grant-edit", Grant.objects.get(outline__key="clerk").key, levels=9)
    cast.gm.submit("grant-add", "clerk", community="family")
    assert cast.sheet("aya") == before

    cast.gm.submit("sheet-outline", "aya", "job", outline="busker")

    traits = cast.sheet("aya").traits
    assert (traits["office"].level, traits["family"].level) == (1, 2)


def test_a_price_reprices_a_basket_line_and_a_retirement_flags_it(cast):
    open_intersession(cast)
    cast.owner.press("basket-add", "aya", version=0, purchases="buy:cat:")
    previewed = cast.owner.form("intersession-confirm", "aya")
    assert "8 XP" in basket(cast)

    cast.gm.submit("item-edit", "cat", cost=4)
    cast.gm.submit("settings-edit", "prices", connection_surcharge=7)
    assert "11 XP" in basket(cast)
    cast.owner.press("intersession-confirm", "aya", **previewed)
    assert cast.sheet("aya").xp == 20

    cast.gm.submit("item-edit", "cat", retired="on")
    assert worded("retired", item="Cat").is_in(basket(cast))
    assert cast.sheet("ren").traits["cat"].level == 2


def test_the_ledger_and_the_journal_keep_old_names(cast):
    open_intersession(cast)
    cast.owner.press("basket-add", "aya", version=0, purchases="buy:charm:")
    cast.owner.submit("intersession-confirm", "aya")

    cast.gm.submit("item-edit", "charm", name="Allure")

    assert cast.sheet("aya").traits["charm"].name == "Allure"
    assert cast.character("aya").ledger.last().values["item"] == "Charm"
    assert "Gain Charm" in cast.owner.page("journal").text


def test_effects_edited_in_mid_scene_reach_the_table(cast):
    cast.start_middle()
    cast.owner.do(scenes.declare, cast.scene, "aya", ACTIONS["skirmish"], aim=cast.npc("Thug"))
    scene = cast.table.scene

    cast.gm.submit("item-edit", "blade", melee=5)

    assert cast.table.figures["aya"].stats.melee == 5
    assert scene is not None
    assert cast.table.scene == scene


def test_a_refusal_to_delete_names_what_uses_an_item(cast):
    open_intersession(cast)
    cast.owner.press("basket-add", "aya", version=0, purchases="buy:cat:")
    cast.gm.press("sheet-take", "ren", "office")
    cast.gm.submit("sheet-give", "ren", "box", item="locket")

    for key, uses in {
        "office": "the sheet of Aya, a grant that Aya received, a grant that Ren received, "
        "the outline Clerk, the outline Manager",
        "cat": "the sheet of Ren, a basket of Aya",
        "wit": "the sheet of Aya, the sheet of Ren, the sheet of Mio",
        "camera": "the sheet of Aya",
        "locket": "the sheet of Ren",
    }.items():
        in_use = worded("entry_in_use", names=uses.split(", "))
        assert problem(cast.gm.press("item-delete", key)) == in_use


def test_a_refusal_to_delete_names_what_uses_an_outline(cast):
    open_intersession(cast)
    cast.gm.press("move-approve", "aya", "busker")
    cast.owner.press("basket-change", "aya", "job", "busker", version=0)

    for key, uses in {
        "busker": "a change that Aya chose, a ruling on a move of Aya, the outline Clerk",
        "parents": "the sheet of Aya, the sheet of Ren",
    }.items():
        in_use = worded("entry_in_use", names=uses.split(", "))
        assert problem(cast.gm.press("outline-delete", key)) == in_use


def test_an_unused_outline_goes_with_its_parts_and_its_readers_are_told(cast):
    cast.gm.press("route-delete", Route.objects.get(target__key="manager").key)

    assert "HX-Redirect" in cast.gm.press("outline-delete", "manager")

    assert not Outline.objects.filter(key="manager").exists()
    assert cast.gm.press("item-delete", "board").status_code == 204
    pushed = render(cast.campaign, "outline.manager", cast.owner.member.viewer, Memory())
    assert "has been deleted" in pushed
