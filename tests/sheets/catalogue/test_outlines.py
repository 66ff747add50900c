"""Editing an outline, and adding what is missing on the way."""

import pytest
from django import forms

from sheets.catalogue.entry_choice import EntryChoice
from sheets.models import Item, Outline, Route
from sheets.store import load_catalogue
from tests.cast import form_data, problem, soup
from tests.wording import worded


def outline(cast, key):
    return load_catalogue(cast.campaign).outlines[key]


def route(key, direction):
    return Route.objects.get(outline__key=key, direction=direction)


def needs(way):
    return [(need.item and need.item.name, need.at_least) for need in way.when]


def error(response):
    return soup(response).select_one(".error").text


def test_edits_to_different_cells_of_the_week_both_survive(cast):
    stale, other = (cast.gm.form("outline-week", "clerk") for _ in range(2))
    cast.gm.submit("outline-week", "clerk", cell_0_0="", cell_6_2="Drinks")

    cast.gm.press("outline-week", "clerk", **{**stale, "cell_1_1": " 残業 "})
    clash = cast.gm.press("outline-week", "clerk", **{**other, "cell_6_2": "Sleep"})

    week = outline(cast, "clerk").week
    assert (week[0][0], week[1][1], week[6][2]) == ("", "残業", "Drinks")
    assert "Sun Night: Someone has just changed this to “Drinks”" in error(clash)


def test_a_grant_takes_a_community_chosen_named_or_new(cast):
    cast.gm.submit("grant-add", "busker", community="board", levels="２")
    cast.gm.submit("grant-add", "busker", community_new="family ")
    cast.gm.submit("grant-add", "busker", community_new="Band", levels=4)

    band = Item.objects.get(name="Band", kind="community")
    assert outline(cast, "busker").grants == {"street": 3, "board": 2, "family": 1, band.key: 4}


def test_a_form_that_fails_adds_nothing_and_keeps_what_was_typed(cast):
    typed = {"target_new": "Star", "item_new": "Voice", "item_kind": "skill", "approval": "on"}

    shown = soup(cast.gm.submit("route-add-up", "busker", **typed, at_least=0))
    assert not Outline.objects.filter(name="Star").exists()
    cast.gm.press("route-add-up", "busker", **{**form_data(shown), "at_least": 3})

    up = outline(cast, "busker").up
    star = outline(cast, up.to)
    assert (star.name, star.kind, star.starting) == ("Star", "job", False)
    assert needs(up) == [("Voice", 3), (None, 1)]


def test_a_choice_that_cannot_be_taken_says_why(cast):
    cast.gm.submit("item-edit", "board", retired="on")
    up = route("clerk", "up").key

    for url, typed, message in [
        (("grant-add", "clerk"), {}, "Choose one, or type"),
        (("grant-add", "clerk"), {"community_new": "office"}, "“Office” is already here"),
        (("grant-add", "clerk"), {"community_new": "Board"}, "but retired"),
        (("grant-add", "clerk"), {"community_new": "x" * 41}, "at most 40 characters"),
        (("condition-add", up), {}, "Choose one, or type"),
        (("condition-add", up), {"item_new": "Luck"}, "Say what kind"),
        (("condition-add", up), {"item": "office"}, "valid choice"),
        (("route-add-change", "clerk"), {"target": "sofa"}, "valid choice"),
        (("route-add-change", "clerk"), {"target": "busker"}, "valid choice"),
        (("route-add-change", "clerk"), {"target_new": "Clerk"}, "already here"),
    ]:
        assert message in error(cast.gm.submit(*url, **typed))


def test_a_choice_with_no_kinds_to_add_takes_no_name(cast):
    form = forms.Form({"item_new": "Luck"})
    form.fields["item"] = EntryChoice(cast.campaign, Item.objects.all(), [])

    assert form.errors == {"item": ["Only the GM adds to the catalogue."]}
    assert "item_new" not in str(form)


def test_a_rank_up_always_has_a_condition(cast):
    bare = cast.gm.submit("route-add-up", "busker", target_new="Star")
    assert problem(bare) == worded("rank_up_needs_condition")
    assert not Outline.objects.filter(name="Star").exists()
    up = route("clerk", "up")
    first = up.conditions.get().key
    assert problem(cast.gm.press("condition-delete", first)) == worded("rank_up_needs_condition")

    cast.gm.submit("condition-add", up.key, item="camera", at_least=4)
    cast.gm.press("condition-delete", first)

    assert needs(outline(cast, "clerk").up) == [("Camera", 1)]


@pytest.mark.parametrize("direction", ["up", "down"])
def test_there_is_one_rank_move_each_way(cast, direction):
    second = cast.gm.submit(f"route-add-{direction}", "clerk", target="busker", approval="on")

    assert problem(second) == worded("one_such_move")


def test_moves_are_redirected_retuned_and_removed(cast):
    up, down = route("clerk", "up"), route("clerk", "down")
    assert cast.gm.press("condition-add", down.key, approval="on").status_code == 404

    cast.gm.submit("route-edit", up.key, target_new="Director")
    cast.gm.submit("condition-edit", up.conditions.get().key, at_least=7)
    cast.gm.submit("route-edit", down.key, target="busker")
    cast.gm.press("route-delete", route("clerk", "change").key)

    clerk = outline(cast, "clerk")
    assert (outline(cast, clerk.up.to).name, needs(clerk.up)) == ("Director", [("Office", 7)])
    assert (clerk.down.to, clerk.changes) == ("busker", ())
    assert "Office 7 or more" in cast.spectator.page("outline", "clerk").text
