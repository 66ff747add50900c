import re
import tomllib
from dataclasses import astuple

from combat.models import Scenario
from sheets.models import Character, HouseRules
from sheets.models.house_rules import CREATION_NAMES
from sheets.rules.stats import Stats
from sheets.store import load_catalogue, load_sheet
from tests.catalogue_file.files import FORMAT_1, STARTERS, gm_of, without_prose
from tests.machine import ROOT
from tsukiyono.exchange.catalogue_file import schema
from tsukiyono.exchange.catalogue_file.reading import read
from tsukiyono.exchange.files import parts

MANUAL = (ROOT / "docs/catalogue-file.md").read_text(encoding="utf-8")


def test_format_1_keeps_its_meaning_for_the_catalogue(db):
    campaign = gm_of(FORMAT_1).member.campaign

    rules, catalogue = HouseRules.of(campaign), load_catalogue(campaign)
    assert astuple(rules.prices) == tuple(range(101, 115))
    assert [getattr(rules, name) for name in CREATION_NAMES] == [*range(21, 29), 9]
    assert (rules.base_max_ap, rules.base_max_supports, rules.skill_limit) == (11, 2, 4)
    assert (rules.ties_to_actor, rules.target_companions) == (True, True)
    assert rules.slot_names == ("朝", "昼", "晩")
    blade, cat, sight = (catalogue.items[key] for key in ("blade", "cat", "sight"))
    assert (blade.effects, blade.retired) == (Stats(1, 2, 3, -1, -2, 4, 5), True)
    assert (cat.cost, sight.cost, sight.bonus, sight.power) == (12, 10, 3, True)
    clerk = catalogue.outlines["clerk"]
    assert (clerk.starting, clerk.requirements, clerk.whereabouts) == (True, "A tie.", "Window 3")
    assert (clerk.week[0], clerk.week[6]) == (("Desk", "", ""), ("", "", "Bar"))
    assert (clerk.down.to, clerk.up.to, clerk.changes[0].to) == ("temp", "boss", "temp")
    needs = (*clerk.up.when, *clerk.changes[0].when)
    asked = [(need.item and need.item.name, need.at_least) for need in needs]
    assert asked == [("会社", 5), ("Wit", 4), ("Sight", 1), (None, 1)]


def test_format_1_keeps_its_meaning_for_pcs_and_scenarios(db):
    gm_of(FORMAT_1)

    aya = Character.objects.get(key="aya")
    sheet = load_sheet(aya)
    assert (aya.profile, aya.colour, aya.is_free) == ("Two\nlines.", "#112233", True)
    assert aya.bases(Stats()) == Stats(1, 2, 3, 9, 0, 12, 0)
    assert (sheet.xp, sheet.life, sheet.life_max, sheet.serious_at) == (20, 24, 24, 8)
    traits = {each.name: (each.level, each.provisional) for each in sheet.traits.values()}
    assert traits == {"Blade": (2, False), "会社": (4, False), "Cat": (2, False), "ren": (1, True)}
    assert (sheet.abilities, list(sheet.elements)) == ({"wit": 3}, ["sight"])
    assert set(sheet.boxes) == {"locket", None}
    heist = Scenario.objects.get(key="heist")
    assert (heist.summary, heist.notes, heist.turn_limit) == ("Tonight.", "It was the cat.", 3)
    safe, diary = heist.npcs.get(), heist.flags.get()
    assert (heist.handouts.get().text, diary.needed_in) == ("Come alone.", "climax")
    assert (safe.phase, safe.passive, safe.max_ap) == ("climax", True, 6)
    assert safe.persuaded_by == safe.yields.get().flag == diary
    assert (safe.skills.get().cyber, safe.skills.get().clue) == (1, "It clicks.")


def test_the_example_in_the_manual_imports(db):
    gm_of(re.search(r"```toml\n(.*?)```", MANUAL, re.DOTALL)[1].encode())

    sheet = load_sheet(Character.objects.get(name="Mio"))
    levels = {trait.name: trait.level for trait in sheet.traits.values()}
    assert levels == {"Deep Dive": 2, "Office": 3}


def test_the_manual_names_every_key():
    named = (vars(schema) | vars(parts)).values()
    shapes = [each for each in named if isinstance(each, type(parts.Part))]
    keys = {key for each in shapes for key in each.model_fields}
    in_code = set(re.findall(r"\w+", " ".join(re.findall(r"`([^`\n]+)`", MANUAL))))

    assert keys - in_code == set()


def test_the_starters_differ_only_in_their_words():
    english, japanese = (tomllib.loads(content.decode()) for content in STARTERS.values())

    assert without_prose(english) == without_prose(japanese)


def test_the_starter_is_rich_enough_to_play_on():
    file = read(STARTERS["en"])

    kinds = [outline.kind for outline in file.outlines.values()]
    assert kinds.count("job") >= 12
    assert kinds.count("home") >= 8
    least = {"skills": 24, "connections": 16, "elements": 16, "characters": 4}
    assert [table for table, n in least.items() if len(getattr(file, table)) < n] == []
