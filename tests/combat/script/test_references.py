"""A script follows the things that it names, and goes back into its original with them."""

import pytest
from django.utils import translation

from campaigns.media.uploads import Media
from combat.models import Flag, Npc, NpcSkill, PcHandout, Scenario
from combat.rules.script.cues import MOST_CHARACTERS
from combat.rules.script.mentions import Kind, mentions
from combat.rules.script.names import key
from combat.rules.script.reading import read
from combat.rules.script.renaming import rename
from combat.scenarios import commands as scenarios
from combat.scenarios.deletions import question
from combat.scenarios.keeping.commands import keep
from combat.stage.atmosphere.commands import add_upload
from tests.buttons import reads, tap
from tests.combat.play import heist
from tests.tsukiyono.archive.files import exported, newcomer, upload

SCRIPT = """# The door
@cast thug, Door
@when destroyed Door: Lock
@unless flag Secret diary
Thug (angry): "Thug, they call me."
Thug leaves.
@flag Secret diary ※ Lock
"""


def write(cast, scenario, script):
    cast.gm.do(scenarios.edit, scenario, script=script)


@pytest.mark.parametrize(
    "name",
    ["フミ", "彼は言った", "Smith, J.", "ハル（若）", "■", "【甲】", "A: B", "※印", "GM", "「月」"],
)
def test_any_new_name_is_still_found(name):
    script = (
        '@出演 甲、乙\r\n　甲（笑顔）「甲だ」\n甲: "Hi"\n\n甲\n「やあ」\n@when destroyed 甲: 技'
    )
    found = mentions(rename(script, Kind.NPC, {"甲": name}))
    assert [key(each.name) for each in found] == [key(name), "乙", *[key(name)] * 4, "技"]


def test_renaming_rewrites_marks_and_speakers_and_leaves_prose(cast):
    write(cast, heist(), SCRIPT)
    cast.gm.do(scenarios.edit, heist().npcs.get(name="Thug"), name="Bruno")
    cast.gm.do(scenarios.edit, heist().flags.get(name="Secret diary"), name="Journal")
    cast.gm.do(
        scenarios.edit, NpcSkill.objects.get(npc__scenario=heist(), name="Lock"), name="Bolt"
    )
    assert heist().script.splitlines()[1:] == [
        *("@cast Bruno, Door", "@when destroyed Door: Bolt", "@unless flag Journal"),
        *('Bruno (angry): "Thug, they call me."', "Thug leaves.", "@flag Journal ※Lock"),
    ]


@pytest.mark.parametrize("title", ["Witness", "PC 2", "HO 3 目撃者", "PC①：同僚", "12月の客"])
def test_a_roll_follows_the_pc_handout_whose_title_it_starts(cast, title):
    write(cast, heist(), '@roll HO1, HO10 12 job "Ask"')
    first, _ = (
        cast.gm.do(scenarios.add, PcHandout, scenario=heist(), name=name)
        for name in ("HO1 Key", "HO10 Map")
    )
    cast.gm.do(scenarios.edit, first, name="HO1 Lock")
    assert heist().script == '@roll HO1, HO10 12 job "Ask"'

    cast.gm.do(scenarios.edit, first, name=title)
    roll = read(heist().script)[0].steps[0].deed
    assert (roll.difficulty, roll.trait, roll.reason) == (12, "job", "Ask")
    assert [*map(key, roll.who)] == [key(title), "ho10"]


def test_renaming_a_namesake_leaves_the_script_alone(cast):
    write(cast, heist(), SCRIPT)
    twin = cast.gm.do(scenarios.add, Flag, scenario=heist(), name="Secret diary")
    cast.gm.do(scenarios.edit, twin, name="Other")
    assert heist().script == SCRIPT


@translation.override("en")
def test_the_question_before_deleting_says_where_the_script_names_it(cast):
    write(cast, heist(), SCRIPT)
    assert "The script names it, at line 2, 5." in question(heist().npcs.get(name="Thug"))
    assert "script" not in question(heist().npcs.get(name="Secret boss"))


def test_an_upload_is_followed_in_every_script(cast):
    picture = cast.gm.do(add_upload, Media(b"pixels", "image/webp", "Alley"), "picture")
    write(cast, heist(), "@背景 alley\n@音楽 Alley")
    asked = cast.gm.page("uploads").select_one("[hx-confirm]")["hx-confirm"]
    assert "These scripts name it: The heist." in asked
    cast.gm.submit("upload-rename", picture.key, name="路地")
    assert heist().script == "@背景 路地\n@音楽 Alley"


@pytest.fixture
def copy(cast):
    write(cast, heist(), SCRIPT)
    cast.start()
    return cast.table_row.scenario


def test_keeping_a_script_shows_what_differs_and_merges_with_the_original(cast, copy):
    page = ("scenario", copy.key)
    write(cast, heist(), SCRIPT.replace("The door", "The gate"))
    assert not reads(cast.gm, "#keeping li", page)
    write(cast, copy, SCRIPT.replace("leaves", "stays"))
    assert reads(cast.gm, "#keeping dd", page) == "Thug leaves. Thug stays."
    tap(cast.gm, f"#keep-{copy.key}", page)
    assert heist().script == SCRIPT.replace("The door", "The gate").replace("leaves", "stays")
    assert not reads(cast.gm, "#keeping li", page)


def test_keeping_a_new_name_alone_renames_in_the_originals_script(cast, copy):
    thug = Npc.objects.get(scenario=copy, name="Thug")
    cast.gm.do(scenarios.edit, thug, name="Bruno")
    tap(cast.gm, f"#keep-{thug.key}", ("scenario", copy.key))
    assert "@cast Bruno, Door" in heist().script
    assert not reads(cast.gm, "#keeping li", ("scenario", copy.key))


@pytest.mark.thorough
def test_the_bulkiest_script_fits_an_archives_rows_however_it_was_kept(cast, copy):
    for sign in "\1\2":  # Each is six bytes in JSON.
        write(cast, copy, sign * MOST_CHARACTERS)
        cast.gm.do(keep, copy)
    upload(newcomer(), exported(cast.gm.member))
    assert Scenario.objects.filter(script="\2" * MOST_CHARACTERS).count() == 4
