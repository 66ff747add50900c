import pytest

from campaigns.models import Change, Entry
from campaigns.rules.outcomes import Refusal
from combat.models import Scenario
from sheets.intersession.commands import open_intersessions
from sheets.models import BasketLine, Character, HouseRules, Item
from sheets.store import load_catalogue, load_sheet
from tests.cast import SMALL, soup
from tests.catalogue_file.files import FORMAT_1, confirm, download, gm_of, toml, upload, words
from tests.wording import worded
from tsukiyono.exchange.catalogue_file import importing
from tsukiyono.exchange.catalogue_file.importing import import_catalogue
from tsukiyono.exchange.catalogue_file.reading import read
from tsukiyono.exchange.files import parsing

REVISED = toml("""
prices = { heal = 4 }
communities = { work = { name = "Office" }, union = { name = "Union" } }
skills = { sword = { name = "Blade", description = "Keen.", effects = { mind = 1 } } }
connections = { Doctor = { cost = 5, retired = true } }

[outlines.desk]
kind = "job"
name = "Clerk"
starting = true
week = { mon = ["Desk", "", ""] }
grants = { union = 1 }
up = { to = "Manager", when = [{ trait = "work", at_least = 6 }, { trait = "a" }] }

[outlines.Manager]
kind = "job"

[characters]
a = { name = "Aya", xp = 99 }
aya = { name = "Yui", job = "desk", traits = { a = 2, sword = 1 } }

[scenarios.other]
name = "The heist"
""")


def test_the_preview_says_what_would_happen_and_changes_nothing(cast):
    entries = Entry.objects.count()

    preview = upload(cast.gm, REVISED)

    changed = [words(line) for line in preview.select("#changed > ul > li")]
    assert changed[:2] == [
        "Settings Heal 8 life 1 → 4",
        "Blade Skill Melee 2 → 0 Mind 0 → 1 Description rewritten",
    ]
    assert "Communities Office 3 → Union 1 Rank-down Temp → None" in changed[3]
    assert "Rank-up Manager (Office 5) → Manager (Office 6, Aya 1)" in changed[3]
    assert words(preview.select_one("#added ul")) == "Community Union Ready-made PC Yui"
    assert words(preview.select_one("#kept ul")) == "Ready-made PC Aya Scenario The heist"
    assert words(preview.select_one("#same ul")) == "Community Office"
    assert Entry.objects.count() == entries


def test_entries_match_by_kind_and_name_and_none_is_deleted(cast):
    before = load_catalogue(cast.campaign)

    page = soup(cast.gm.get(confirm(cast.gm, upload(cast.gm, REVISED))["HX-Redirect"]))

    after = load_catalogue(cast.campaign)
    assert "The file was imported." in page.get_text()
    assert len(after.items.keys() - before.items.keys()) == 2
    assert after.items.keys() >= before.items.keys()
    assert after.outlines.keys() == before.outlines.keys()
    assert (after.items["blade"].effects.melee, after.items["blade"].effects.mind) == (0, 1)
    clerk = after.outlines["clerk"]
    assert (clerk.grants, clerk.down, clerk.changes) == ({"union": 1}, None, ())
    assert [(need.item.key, need.at_least) for need in clerk.up.when] == [("office", 6), ("aya", 1)]
    assert (after.prices.heal, after.prices.box) == (4, before.prices.box)
    assert "2 added, 5 changed" in words(cast.owner.page("journal"))
    assert "nothing to import" in upload(cast.gm, REVISED).get_text()


def test_a_new_pc_joins_the_old_ones_who_are_never_overwritten(cast):
    cast.gm.do(import_catalogue, read(REVISED))

    yui = Character.objects.get(name="Yui")
    assert yui.key == yui.connection.key != "aya"
    levels = {key: trait.level for key, trait in load_sheet(yui).traits.items()}
    assert levels == {"aya": 2, "blade": 1, "union": 1}
    assert (cast.sheet("aya").xp, cast.sheet("aya").traits["office"].level) == (20, 3)
    assert Scenario.objects.get().npcs.count() == 3


def test_an_open_basket_and_its_chosen_move_outlive_an_import(cast):
    cast.gm.do(open_intersessions, [cast.character("aya")])
    cast.gm.press("move-approve", "aya", "busker")
    version = cast.character("aya").intersessions.values_list("basket_version", flat=True).get
    cast.owner.press("basket-change", "aya", "job", "busker", version=version())
    cast.owner.press("basket-add", "aya", version=version(), purchases="grow:blade:")
    assert cast.character("aya").intersessions.get().chosen == ["busker"]

    cast.gm.do(import_catalogue, read(REVISED))

    assert BasketLine.objects.get().item.key == "blade"
    assert "Grow Blade" in words(cast.owner.page("intersession", "aya"))


def test_an_import_during_play_reaches_the_table(cast):
    cast.start_middle()

    cast.gm.do(import_catalogue, read(REVISED))

    assert cast.table.figures["aya"].stats.melee == 0


def test_importing_what_the_campaign_has_writes_nothing(cast):
    changes = Change.objects.count()

    cast.gm.do(import_catalogue, read(SMALL))
    cast.gm.do(import_catalogue, read(download(cast.gm, characters="on", scenarios="on")))

    assert Change.objects.count() == changes


def test_settings_change_only_where_the_file_gives_them(db):
    gm = gm_of(FORMAT_1)

    gm.do(import_catalogue, read(toml("settings = { ties_to_actor = false }")))
    assert HouseRules.objects.values_list("ties_to_actor", "skill_limit").get() == (False, 4)
    gm.do(import_catalogue, read(toml("settings = { skill_limit = 0 }")))
    assert HouseRules.objects.values_list("first_slot", "skill_limit").get() == ("朝", None)


def test_a_label_is_the_key_only_if_it_is_a_short_slug_that_was_never_used(cast):
    cast.gm.do(lambda act: act.delete(Item.objects.get(key="locket")))
    labels = ["fine-1", "x" * 32, "x" * 33, "two words", "猫", "blade", "locket"]

    cast.gm.do(import_catalogue, read(toml("".join(f'[boxes."{each}"]\n' for each in labels))))

    boxes = Item.objects.filter(kind="box")
    assert [box.name for box in boxes] == labels
    assert [box.key for box in boxes if box.key == box.name] == labels[:2]


def test_a_stale_preview_is_shown_afresh(cast):
    preview = upload(cast.gm, REVISED)
    Item.objects.filter(key="blade").update(melee=7)

    afresh = soup(confirm(cast.gm, preview))

    assert "Melee 7 → 0" in words(afresh)
    assert "changed while you were looking" in words(afresh)
    assert not Item.objects.filter(key="union").exists()
    assert "HX-Redirect" in confirm(cast.gm, afresh)


def test_an_unrelated_edit_does_not_stale_it_and_a_second_click_is_harmless(cast):
    preview = upload(cast.gm, REVISED)
    Item.objects.filter(key="deck").update(melee=7)

    assert "HX-Redirect" in confirm(cast.gm, preview)
    assert "nothing to import" in words(soup(confirm(cast.gm, preview)))
    assert Character.objects.filter(name="Yui").count() == 1


def test_an_import_that_fails_at_its_last_step_leaves_nothing(db, monkeypatch):
    def refuse(*args):
        raise Refusal("already_done")

    monkeypatch.setattr(importing, "add_scenario", refuse)
    gm = gm_of()

    assert confirm(gm, upload(gm, FORMAT_1)).status_code == 409
    assert (Item.objects.count(), HouseRules.objects.get().heal) == (0, 1)


def test_an_element_cannot_become_a_power_on_a_sheet_with_no_box(cast):
    page = upload(cast.gm, toml("[elements.Camera]\npower = true"))

    assert "elements.Camera.power" in words(page.select_one("#problems"))
    assert worded("file_holder_has_no_box", who="Aya").is_in(words(page.select_one("#problems")))


def test_problems_are_text_in_the_readers_language_and_not_endless(cast):
    content = toml("".join(f'[elements."<i>{n}"]\ncost = "<i>"\n' for n in range(60)))

    problems = upload(cast.gm, content, headers={"accept-language": "ja"}).select_one("#problems")

    lines = [words(line) for line in problems.select("li")]
    assert (len(lines), lines[-1], problems.i) == (51, "ほか10件。", None)
    assert lines[0].startswith('elements."<i>0".cost 整数')


def test_the_largest_file_survives_the_trip_through_the_preview(db):
    gm, start = gm_of(), toml("[boxes.a]\n#")

    confirm(gm, upload(gm, start.ljust(parsing.MOST_BYTES, b"~")))

    assert Item.objects.get().name == "a"
    text = words(upload(gm, start.ljust(parsing.MOST_BYTES + 1, b"~")))
    assert worded("file_too_big").is_in(text)


def test_a_missing_or_empty_file_is_named(db):
    gm = gm_of()

    assert "Choose a file first." in words(soup(gm.post(gm.url("catalogue-file"))))
    assert "empty" in words(upload(gm, b"").select_one("#problems"))
    assert "Choose a file first." in words(soup(gm.press("catalogue-file-confirm", digest="x")))


@pytest.mark.parametrize("who", ["owner", "spectator"])
def test_only_a_gm_exports_and_imports(cast, who):
    member = getattr(cast, who)

    for name in ("catalogue-file", "catalogue-file-export"):
        assert member.get(member.url(name)).status_code == 403
    assert confirm(member, upload(cast.gm, REVISED)).status_code == 403
