"""Plays every rule case in tests/cases, or in the folder that RULE_CASES names."""

import os
from pathlib import Path

import pytest

from tests.cases.runner import CaseProblem, collect

FOLDER = os.environ.get("RULE_CASES") or Path(__file__).parent / "cases"


@pytest.mark.parametrize("case", collect(FOLDER), ids=lambda case: case.label)
def test_rule_case(case):
    try:
        case.play()
    except CaseProblem as problem:
        raise pytest.fail.Exception(f"{type(problem).__name__}: {problem}", pytrace=False) from None
