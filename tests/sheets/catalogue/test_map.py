"""The map as pages show it."""

import pytest

from campaigns.rules.outcomes import event
from sheets.characters.commands import create_character
from sheets.maps.drawing import draw
from sheets.models import Outline, Route, Standing
from sheets.rules.catalogue import OutlineKind
from sheets.store import load_catalogue
from tests.buttons import reads, words
from tests.cast import Cast


def move(cast, *keys, who="aya"):
    for key in keys:
        assert cast.gm.submit("sheet-outline", who, "job", outline=key).status_code == 204


def way(cast, who="aya"):
    return reads(cast.gm, "#journey-job .way", ("sheet-map", who)).removeprefix("The way here: ")


def test_the_map_links_each_outline_and_says_its_moves_in_words(cast):
    page = cast.spectator.page("catalogue")

    clerk = page.select_one("#map-job #node-clerk")
    assert clerk.a["href"] == cast.gm.url("outline", "clerk")
    assert [arrow["class"][1] for arrow in clerk.select(".arrow")] == ["up", "change", "down"]
    said = "Clerk Rank-up: Manager Change: Busker Rank-down: Temp"
    assert said in " ".join(page.select_one("#moves-job").stripped_strings)


def test_the_caller_decides_where_a_node_leads(cast):
    drawn = draw(load_catalogue(cast.campaign), OutlineKind.HOME, lambda each: f"?to={each.key}")

    assert [node.url for node in drawn.nodes] == ["?to=parents", "?to=sofa"]


def test_a_sheet_shows_where_it_stands_and_how_far_each_move_is(cast):
    cast.gm.submit("sheet-trait", "aya", "office", level=4, minus="on")

    page = cast.spectator.page("sheet-map", "aya")

    assert [each["id"] for each in page.select(".here")] == ["node-clerk", "node-parents"]
    assert words(page, "#node-manager small") == "Office 4 of 5"
    assert "The GM's approval" in page.select_one("#ahead-change-busker").text
    assert "In danger" in page.select_one("#ahead-down-temp").text
    assert "Safe for now" in page.select_one("#ahead-down-sofa").text
    assert not cast.spectator.page("sheet-map", "mio").select(".here, .ahead")


def test_the_way_here_is_this_campaigns_and_outlasts_retiring_and_deleting(cast):
    move(Cast("Elsewhere"), "temp")
    move(cast, "manager", "clerk", "busker")
    cast.gm.submit("outline-edit", "manager", retired="on")

    assert way(cast) == "Clerk → Manager → Clerk → Busker"
    assert len(cast.gm.page("sheet-map", "aya").select(".map .trail")) == 3
    assert not cast.gm.page("sheet-map", "ren").select("#node-manager")

    up = Route.objects.get(campaign=cast.campaign, target__key="manager")
    cast.gm.press("route-delete", up.key)
    cast.gm.press("outline-delete", "manager")

    assert way(cast) == "Clerk → Busker"


@pytest.mark.parametrize("code", ["undone", "intersession_reopened"])
def test_a_step_that_was_undone_drops_out(cast, code):
    def undo(act, character):
        act.update(character, job=Outline.objects.get(key="temp"))
        act.record(event(code))

    move(cast, "temp", "busker")
    cast.gm.do(undo, cast.character("aya"))

    assert way(cast) == "Clerk → Temp"


def test_trying_jobs_on_during_creation_is_no_part_of_the_way(cast):
    draft = cast.gm.do(create_character, name="Yui")
    move(cast, "clerk", "busker", who=draft.key)
    cast.gm.do(lambda act, row: act.update(row, standing=Standing.ACCEPTED), draft)
    move(cast, "temp", who=draft.key)

    assert way(cast, draft.key) == "Busker → Temp"
