"""The runner must reject a bad case, and notice when the rules disagree with a good one."""

import os
import subprocess
import sys

import pytest

from campaigns.rules.outcomes import Refusal
from combat.rules import scenes
from tests.cases.runner import BadCase, Disagreement, collect
from tests.machine import ROOT

CATALOGUE = """
[catalogue]
communities = ["band", "神社"]
skills = ["driving"]
elements = { camera = { cost = 3, bonus = 2 } }
"""
SHEET = "sheet = { xp = 1, abilities = { wit = 2 }, traits = { band = { level = 3 } } }"
CAST = """
phase = "middle"
cast.aya = { side = "pc", skills = { blade = {} } }
cast.thug = { side = "npc", yields = ["key"], skills = { fist = {} } }
"""
ROLL = 'do = "roll", ability = "wit", trait = "band"'
OPEN = '{ do = "open" }'


def case_file(start, *steps, catalogue=CATALOGUE):
    return f'{catalogue}\n[[case]]\nname = "example"\n{start}\nsteps = [{", ".join(steps)}]\n'


@pytest.fixture
def play(tmp_path):
    def play_file(text):
        (tmp_path / "report.toml").write_bytes(text.encode())
        [case] = collect(tmp_path)
        case.play()

    return play_file


@pytest.mark.parametrize(
    ("start", "step", "complaint"),
    [
        (SHEET, '{ do = "dance" }', "'dance'"),
        (SHEET, '{ do = "resolve" }', "'resolve'"),
        (SHEET, '{ do = "open", weeks = 1 }', "weeks: unknown key"),
        (SHEET, '{ do = "open", months = -1 }', "months"),
        (SHEET, '{ do = "open", months = "1" }', "months"),
        (SHEET, '{ do = "open", months = true }', "months"),
        (SHEET, '{ do = "open", expect = { xp = 1 } }', "expect stands alone"),
        (SHEET, '{ do = "grow", trait = "bnad", refused = true }', "unknown name 'bnad'"),
        (SHEET, '{ do = "grow_ability", ability = "luck", refused = true }', "unknown name"),
        (SHEET, f"{{ {ROLL}, dice = [1, 2, 7], refused = true }}", "dice"),
        (SHEET, f"{{ {ROLL}, dice = [1, 2] }}", "dice"),
        (SHEET, f"{{ {ROLL}, dice = [1, 2, 3], bets = -1 }}", "bets"),
        (SHEET, "{ expect = { exp = 1 } }", "exp: unknown key"),
        (SHEET, "{ expect = { traits = { bnad = false } } }", "unknown name 'bnad'"),
        (SHEET, "{ expect = { traits = { camera = false } } }", "'camera' is not"),
        (SHEET, "{ expect = { traits = { band = true } } }", "write {}"),
        (SHEET, "{ expect = { traits = { driving = 0 } } }", "driving"),
        (SHEET, "{ expect = { traits = { band = { lvl = 3 } } } }", "lvl: unknown key"),
        (CAST, '{ do = "declare", who = "aya", action = "flee" }', "action"),
        (CAST, '{ do = "declare", who = "aya", action = "skirmish" }', "needs a target"),
        (CAST, '{ do = "declare", who = "aya", action = "wait", skill = "blade" }', "no skill"),
        (CAST, '{ do = "join", who = "ren", refused = true }', "unknown name 'ren'"),
        (CAST, '{ do = "roll", dice = [0, 5], refused = true }', "dice"),
        (CAST, '{ do = "support", who = "aya", die = 11, refused = true }', "die"),
        (CAST, '{ do = "phase", to = "epilogue", refused = true }', "to"),
        (CAST, '{ expect = { flags = ["kye"] } }', "unknown name 'kye'"),
        (CAST, '{ expect = { cast = { aya = { status = "dead" } } } }', "status"),
    ],
)
def test_a_bad_step_is_an_error_in_the_case(play, start, step, complaint):
    with pytest.raises(BadCase, match=r"^report\.toml: example, step 1: ") as caught:
        play(case_file(start, step))
    assert complaint in str(caught.value)


@pytest.mark.parametrize(
    ("start", "complaint"),
    [
        ("", "either a sheet or a cast"),
        (SHEET + CAST, "either a sheet or a cast"),
        (SHEET + '\nphase = "middle"', "phase: unknown key"),
        ("sheet = { xp = -1 }", "xp"),
        ("sheet = { life = 21 }", "above life_max"),
        ("sheet = { abilities = { band = 1 } }", "two things are named 'band'"),
        ("sheet = { traits = { band = { level = 0 } } }", "level"),
        ("sheet = { traits = { band = { level = 1, current = 2 } } }", "above level"),
        ("sheet = { traits = { driving = { level = 1, plus = true } } }", "has no plus"),
        ('sheet = { job = "band" }', "'band' is not"),
        (CAST.replace("fist", "blade"), "two things are named 'blade'"),
        (CAST.replace("fist = {}", "fist = { luck = 1 }"), "luck: unknown key"),
        (CAST + 'ties = "pc"', "ties"),
    ],
)
def test_a_bad_starting_state_is_an_error_in_the_case(play, start, complaint):
    with pytest.raises(BadCase, match=r"^report\.toml: example: ") as caught:
        play(case_file(start, OPEN))
    assert complaint in str(caught.value)


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ("connections.band = { cost = 1 }", "two things are named 'band'"),
        ("connections.ren = { cost = 1, pc = true }", "either a cost or pc"),
        ('outlines.temp = { kind = "job", down = "nowhere" }', "no job is 'nowhere'"),
        ('outlines.temp = { kind = "job", grants = { driving = 1 } }', "no community"),
        ('outlines.a = { kind = "job", up = { to = "a", when = [{}] } }', "a condition is"),
        ("prices = {}", "prices: unknown key"),
        ("skills = [", "line"),
    ],
)
def test_a_bad_catalogue_is_an_error_in_the_file(play, line, complaint):
    with pytest.raises(BadCase, match=r"^report\.toml: ") as caught:
        play(case_file(SHEET, OPEN, catalogue=CATALOGUE + line))
    assert complaint in str(caught.value)


@pytest.mark.parametrize("text", ["", CATALOGUE, case_file(SHEET)])
def test_a_file_with_nothing_to_play_is_an_error(play, text):
    with pytest.raises(BadCase, match=r"case|steps"):
        play(text)


@pytest.mark.parametrize(
    ("start", "step", "complaint"),
    [
        (SHEET, "{ expect = { xp = 0 } }", "xp is 1, expected 0"),
        (SHEET, "{ expect = { success = false } }", "success is not there"),
        (SHEET, "{ expect = { traits = { band = false } } }", "expected false"),
        (SHEET, "{ expect = { traits = { driving = {} } } }", "traits.driving is false"),
        (SHEET, "{ expect = { elements = { camera = { broken = false } } } }", "camera is false"),
        (SHEET, "{ expect = { traits = { band = { current = 2 } } } }", "band.current is 3"),
        (SHEET, '{ do = "heal" }', "heal was refused (no_intersession)"),
        (SHEET, '{ do = "open", refused = true }', "open was accepted"),
        (CAST, "{ expect = { due = [] } }", 'due is ["aya"]'),
        (CAST, '{ expect = { due = ["aya", "thug"] } }', 'due is ["aya"]'),
        (CAST, '{ expect = { flags = ["key"] } }', "flags is []"),
        (CAST, "{ expect = { cast = { thug = { ap = 9 } } } }", "cast.thug.ap is 10"),
    ],
)
def test_a_wrong_claim_is_noticed(play, start, step, complaint):
    with pytest.raises(Disagreement, match=r"^report\.toml: example, step 1: ") as caught:
        play(case_file(start, step))
    assert complaint in str(caught.value)


def test_a_typo_is_reported_before_an_earlier_disagreement(play):
    with pytest.raises(BadCase, match="step 2"):
        play(case_file(SHEET, "{ expect = { xp = 0 } }", '{ do = "opne" }'))


def test_a_refusal_that_changes_the_state_is_noticed(play, monkeypatch):
    def careless(table):
        table.figures.clear()
        raise Refusal("no_scene")

    monkeypatch.setattr(scenes, "resolve", careless)
    with pytest.raises(Disagreement, match="changed the state"):
        play(case_file(CAST, '{ do = "resolve", refused = true }'))


def test_a_file_saved_on_windows_is_read(play):
    text = case_file(SHEET, '{ expect = { traits = { "神社" = {} } } }')
    with pytest.raises(Disagreement, match="神社 is false"):
        play("\ufeff" + text.replace("\n", "\r\n"))


@pytest.mark.parametrize("folder", [".", "missing"])
def test_a_folder_without_cases_fails(tmp_path, folder):
    [case] = collect(tmp_path / folder)
    with pytest.raises(BadCase, match="not a folder with"):
        case.play()


def test_rule_cases_names_the_folder_and_each_case_stands_alone(tmp_path):
    bad = case_file(SHEET, '{ do = "opne" }', catalogue="")
    (tmp_path / "report.toml").write_text(case_file(SHEET, OPEN) + bad, encoding="utf-8")
    run = subprocess.run(
        [sys.executable, "-m", "pytest", "--noconftest", "tests/test_rule_cases.py"],
        cwd=ROOT,
        env=os.environ | {"RULE_CASES": str(tmp_path), "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"},
        capture_output=True,
        text=True,
    )
    assert "1 failed, 1 passed" in run.stdout
