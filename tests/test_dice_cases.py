"""Plays dice cases written in the format of BCDice's test data.

DICE_CASES may name a folder of *.toml files to play in place of the project's own.
"""

import os
import tomllib
from pathlib import Path

import pytest

from campaigns.rules.dice import scripted
from combat.dice import Roll, roll

FOLDER = Path(os.environ.get("DICE_CASES") or Path(__file__).parent / "dice_cases")


def load_cases():
    cases = [
        pytest.param(case, id=f"{path.stem}-{number}")
        for path in sorted(FOLDER.glob("*.toml"))
        for number, case in enumerate(tomllib.loads(path.read_text("utf-8")).get("test", []), 1)
    ]
    if not cases:
        pytest.fail(f"No dice cases in {FOLDER}", pytrace=False)
    return cases


def expected(case, draws):
    if not case["output"]:
        return None
    flags = {flag: case.get(flag, False) for flag in ("secret", "success", "failure")}
    return Roll(output=case["output"], draws=draws, **flags)


@pytest.mark.parametrize("case", load_cases())
def test_case(case):
    draws = tuple((draw["sides"], draw["value"]) for draw in case["rands"])
    script = scripted(*(face for _, face in draws))
    drawn = []

    def dice(sides):
        drawn.append((sides, script(sides)))
        return drawn[-1][1]

    assert roll(case["input"], dice) == expected(case, draws), case["input"]
    assert tuple(drawn) == draws
