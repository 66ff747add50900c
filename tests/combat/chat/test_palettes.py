"""Palettes: the one made from the sheet, and those that ゆとシート writes."""

import pytest

from campaigns.rules.dice import scripted
from combat.chat.commands import say
from sheets.characters import palette
from sheets.characters.commands import edit_character
from tests.cast import problem
from tests.combat.chat.talk import heard, send
from tests.combat.chat.talk import palette as offered
from tests.wording import worded

PASTED = r"""### ■非戦闘系
2d+{冒険者}+{器用B} 冒険者＋器用

###
### ■武器攻撃系
//命中修正=-1
2D6+{命中修正}+{Wit}\n【居合】
回避力 2d+{冒険者}
一礼する<br>「お相手つかまつる」
### ■能力値
//器用=14
//器用B=(({器用}+0)/6)
//冒険者={冒険者レベル}
//冒険者レベル=3
"""


def paste(cast, text):
    cast.owner.do(edit_character, cast.character("aya"), palette=text)


@pytest.mark.parametrize(
    "text",
    [
        PASTED,
        "\ufeff" + PASTED.replace("\n", " \u3000\r\n"),
        PASTED.replace("//", "／／").replace("=", " ＝ ").replace("### ", "＃＃＃　"),
        PASTED.replace("\\", "¥"),
    ],
    ids=["clean", "from a file", "full-width", "a Mac's yen key"],
)
def test_headings_variables_and_line_breaks_are_read(text):
    assert palette.read(text) == palette.Palette(
        [
            ("■非戦闘系", ["2d+{冒険者}+{器用B} 冒険者＋器用"]),
            (
                "■武器攻撃系",
                [
                    "2D6+{命中修正}+{Wit}\n【居合】",
                    "2d+{冒険者} 回避力",
                    "一礼する\n「お相手つかまつる」",
                ],
            ),
        ],
        {
            "命中修正": "-1",
            "器用": "14",
            "器用B": "(({器用}+0)/6)",
            "冒険者": "{冒険者レベル}",
            "冒険者レベル": "3",
        },
    )


def test_its_lines_roll_with_its_variables_and_the_sheets_values(cast):
    paste(cast, PASTED)

    for line in offered(cast)[:3]:
        cast.owner.do(say, line, speaker="aya", dice=scripted(3, 4))
    send(cast.other, "{器用}", speaker="ren")

    *rolls, unfilled = heard(cast.gm)
    assert [each.rpartition(" ＞ ")[2] for each in rolls] == ["12", "9", "10"]
    assert rolls[1].startswith("2D6+-1+3\n【居合】 / ")
    assert unfilled == "{器用}"


@pytest.mark.parametrize(
    ("variables", "line", "result"),
    [
        ("//Wit=5", "{ｗｉｔ}", "5"),
        ("//名乗り=我こそは\\n綾", "「{名乗り}」", "「我こそは\n綾」"),
        ("//a=\n//loop={loop}", "x{a}y", "xy"),
        ("//数=1\n//修正=+2", "{数}D6{修正}", "1D6+2 / (1D6+2) ＞ 4[4]+2 ＞ 6"),
        ("//忍び=S1D6", "{忍び}", "A secret roll"),
    ],
)
def test_a_variable_may_hold_anything(cast, variables, line, result):
    paste(cast, variables)

    cast.owner.do(say, line, speaker="aya", dice=scripted(4))

    assert heard(cast.other) == [result]


def chain(length, width, last):
    links = (f"//v{n}=" + f"{{v{n + 1}}}" * width for n in range(length))
    return "\n".join([*links, f"//v{length}={last}"])


@pytest.mark.parametrize(
    ("variables", "cause"),
    [
        ("//v0={v0}+1", worded("variable_loops", name="v0")),
        (chain(3, 1, "{v1}"), worded("variable_loops", name="v1")),
        (chain(15, 50, "x"), worded("filled_in_too_long", most=2000)),
        (chain(500, 1, "1"), worded("variables_too_deep", most=20)),
        ("//v0={missing}", worded("unknown_value", name="missing")),
    ],
    ids=["itself", "a ring", "doubling", "deep", "missing"],
)
def test_variables_that_never_end_are_refused(cast, variables, cause):
    paste(cast, variables)

    assert problem(send(cast.owner, "2D6+{v0}", speaker="aya")) == cause


def test_many_references_to_nothing_are_each_worked_out_once(cast):
    paste(cast, chain(15, 50, ""))

    send(cast.owner, "a{v0}b", speaker="aya")

    assert heard(cast.other) == ["ab"]


def test_every_line_of_the_generated_palette_works(cast):
    cast.start()
    lines = offered(cast)

    for line in lines:
        assert send(cast.owner, line, speaker="aya").status_code == 204

    assert "3D6+{Wit}+{Office}>=15 Office" in lines
    assert all(" / " in each for each in heard(cast.other))


def test_a_palette_can_be_edited_and_filled_from_the_sheet_again(cast):
    generated = offered(cast)

    cast.owner.submit("palette-edit", "aya", palette="2D6 mine\r\n\r\n :life-1 ")
    assert offered(cast) == ["2D6 mine", ":life-1"]

    cast.owner.submit("palette-edit", "aya", palette="")
    assert offered(cast) == generated
