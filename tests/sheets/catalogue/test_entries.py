"""Browsing the catalogue, and editing its items and settings."""

from functools import partial

from django.db import connection
from django.test.utils import CaptureQueriesContext

from sheets.catalogue import commands as catalogue
from sheets.characters.commands import change_sheet
from sheets.models import HouseRules, Item, Outline, Route
from sheets.outlines import commands as outlines
from sheets.rules import edits
from sheets.rules.catalogue import Kind
from sheets.rules.moves import Direction
from sheets.store import load_catalogue
from tests.cast import form_data, problem, soup
from tests.wording import worded

PAGES = [
    ("catalogue",),
    ("outline", "clerk"),
    ("settings",),
    ("sheet-map", "aya"),
    *(("items", kind) for kind in Kind),
]


def test_every_member_reads_it_all_and_only_the_gm_has_buttons(cast):
    for page in PAGES:
        assert cast.spectator.page(*page).select("main [data-region]")
        assert not cast.other.page(*page).select("main [hx-get], main [href$='/file/']")
    assert cast.gm.page("catalogue").select("main [href$='/file/']")
    assert "Melee +2" in cast.spectator.page("items", "skill").select_one("#item-blade").text


def test_a_player_cannot_edit(cast):
    route = Route.objects.get(outline__key="clerk", direction="up")
    grant, condition = route.outline.grants.get(), route.conditions.get()
    urls = [
        ("item-add", "skill"),
        ("outline-add", "job"),
        ("settings-edit", "prices"),
        ("outline-week", "clerk"),
        ("grant-add", "clerk"),
        ("route-add-change", "clerk"),
        ("condition-add", route.key),
    ]
    keys = {"item": "reflex", "outline": "busker", "grant": grant.key, "route": route.key}
    for name, key in {**keys, "condition": condition.key}.items():
        urls += [(f"{name}-edit", key), (f"{name}-delete", key)]

    assert {cast.owner.press(*url).status_code for url in urls} == {403}


def test_the_gm_adds_edits_and_deletes_an_item(cast):
    cast.gm.submit("item-add", "element", name=" <b>𠮷</b> ", cost="１２", bonus="ー1", power="on")
    item = Item.objects.get(name="<b>𠮷</b>")
    assert (item.kind, item.cost, item.bonus, item.power) == ("element", 12, -1, True)
    assert cast.owner.page("items", "element").select("h2")[-1].text == "<b>𠮷</b>"

    cast.gm.submit("item-edit", item.key, name="Lamp", retired="on")
    cast.gm.press("item-delete", item.key)

    assert not Item.objects.filter(pk=item.pk).exists()
    journal = cast.owner.page("journal").text
    for line in ("<b>𠮷</b> is now called Lamp", "Lamp was retired", "Lamp was deleted"):
        assert line in journal


def test_names_are_unique_within_a_kind(cast):
    shown = soup(cast.gm.submit("item-add", "skill", name="ＢＬＡＤＥ", description="Sharp"))
    assert "already has “Blade”" in shown.select_one(".error").text
    assert form_data(shown)["description"] == ["Sharp"]
    assert soup(cast.gm.submit("item-edit", "deck", name="Blade")).select(".error")
    assert soup(cast.gm.submit("outline-add", "job", name="Clerk")).select(".error")

    assert cast.gm.submit("item-edit", "blade", name="BLADE").status_code == 204
    assert cast.gm.submit("item-add", "element", name="Blade").status_code == 204
    assert "HX-Redirect" in cast.gm.submit("outline-add", "home", name="Clerk")


def test_connections_to_pcs_are_not_the_catalogues(cast):
    names = [each.text for each in cast.gm.page("items", "connection").select("main h2")]

    assert names == ["Doctor", "Cat"]
    assert cast.gm.press("item-edit", "aya").status_code == 404
    assert cast.gm.press("item-delete", "mio").status_code == 404


def test_an_element_held_without_a_box_cannot_become_a_power(cast):
    refused = cast.gm.submit("item-edit", "camera", power="on")
    assert problem(refused) == worded("power_without_box", names=["Aya"])

    cast.gm.submit("sheet-give", "aya", "box", item="locket")

    assert cast.gm.submit("item-edit", "camera", power="on").status_code == 204


def test_settings_are_edited_in_groups_and_journalled(cast):
    cast.gm.submit(
        "settings-edit", "table", ties_to_actor="on", skill_limit="５", third_slot="Late"
    )
    cast.gm.submit("settings-edit", "creation", starting_xp=30)
    refused = cast.gm.submit("settings-edit", "prices", heal=-1, box=3)

    rules = HouseRules.of(cast.campaign)
    assert (rules.ties_to_actor, rules.skill_limit, rules.starting_xp) == (True, 5, 30)
    assert (rules.box, form_data(soup(refused))["box"]) == (10, ["3"])
    assert "Late" in cast.spectator.page("settings").text
    journal = cast.owner.page("journal").text
    assert "Starting XP: 20 → 30" in journal
    assert "The scene player wins a tie: on" in journal
    assert cast.gm.press("settings-edit", "weather").status_code == 404


def test_every_setting_is_on_the_page(cast):
    shown = {each.text for each in cast.spectator.page("settings").select("main dt")}

    assert shown == {str(field.verbose_name) for field in HouseRules._meta.fields[3:]}


def grow(act, aya):
    clerk = Outline.objects.get(key="clerk")
    for name in "ABC":
        for kind in Kind:
            catalogue.add_entry(act, Item, kind=kind, name=name)
        job = catalogue.add_entry(act, Outline, kind="job", name=name)
        outlines.add_grant(act, clerk, Item(kind="community", name=name * 2), 1)
        needs = [(Item(kind="skill", name=name * 2), 2), (None, 1)]
        outlines.add_route(act, clerk, Direction.CHANGE, job, needs)
        outlines.add_route(act, job, Direction.DOWN, clerk, [])
        for key in (job.key, "clerk"):
            move = {"catalogue": load_catalogue(act.campaign), "kind": "job", "key": key}
            change_sheet(act, aya, partial(edits.set_outline, **move))


def test_queries_do_not_grow_with_the_catalogue(cast):
    def count(page):
        with CaptureQueriesContext(connection) as queries:
            cast.gm.page(*page)
        return len(queries)

    pages = [*PAGES, ("route-add-change", "clerk"), ("grant-add", "clerk")]
    cast.gm.page("catalogue")
    before = list(map(count, pages))
    cast.gm.do(grow, cast.character("aya"))

    assert list(map(count, pages)) == before
