"""Reads case files and plays them. README.md, beside this file, describes the format."""

import json
import tomllib
from contextlib import contextmanager
from copy import deepcopy
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

from pydantic import Field, ValidationError

from campaigns.rules.outcomes import Refusal
from tests.cases import sheet_cases, table_cases
from tests.cases.catalogues import CatalogueData
from tests.cases.schema import Step, Strict


class CaseProblem(Exception):
    pass


class BadCase(CaseProblem):
    """The case does not follow the format, so it says nothing about the rules."""


class Disagreement(CaseProblem):
    """The rules did not do what the case says."""


class CaseFile(Strict):
    catalogue: CatalogueData = CatalogueData()
    case: Annotated[list[dict], Field(min_length=1)]


class Heading(Strict, extra="allow"):
    """The keys of every case. The rest are its starting state."""

    name: Annotated[str, Field(min_length=1)]
    steps: Annotated[list[dict], Field(min_length=1)]


@dataclass(frozen=True)
class Case:
    label: str
    data: dict
    catalogue: CatalogueData

    def play(self):
        with _reading(self.label):
            heading = Heading.model_validate(self.data)
            family = _family(heading.model_extra)
            state, names = family.start(heading.model_extra, self.catalogue)
        # Every step is read before any is played, so that a typo is never taken for a rules bug.
        steps = []
        for number, data in enumerate(heading.steps, start=1):
            where = f"{self.label}, step {number}"
            with _reading(where):
                steps.append((where, _read_step(family, data, names)))
        for where, step in steps:
            if isinstance(step, Step):
                state = _do(where, step, state)
            elif wrong := list(_differences(step.given(), family.observe(state))):
                raise Disagreement(f"{where}: {'; '.join(wrong)}")


@dataclass(frozen=True)
class Unreadable:
    """Stands in for the cases of a file or folder that gave none, so that it fails as a test."""

    label: str
    problem: str

    def play(self):
        raise BadCase(self.problem)


def collect(folder):
    paths = sorted(Path(folder).glob("*.toml"))
    if not paths:
        return [Unreadable(str(folder), f"{folder}: not a folder with *.toml files in it")]
    return [case for path in paths for case in _read_file(path)]


def _read_file(path):
    try:
        with _reading(path.name):
            file = CaseFile.model_validate(tomllib.loads(path.read_text(encoding="utf-8-sig")))
    except BadCase as problem:
        return [Unreadable(path.name, str(problem))]
    return [
        Case(f"{path.name}: {data.get('name') or f'case {number}'}", data, file.catalogue)
        for number, data in enumerate(file.case, start=1)
    ]


@contextmanager
def _reading(where):
    try:
        yield
    except ValidationError as error:
        raise BadCase(f"{where}: {'; '.join(map(_describe, error.errors()))}") from None
    except ValueError as error:
        raise BadCase(f"{where}: {error}") from None


def _describe(error):
    message = error["msg"].removeprefix("Value error, ")
    if error["type"] == "extra_forbidden":
        message = "unknown key"
    path = ".".join(str(part) for part in error["loc"] if "[" not in str(part))
    return f"{path}: {message}" if path else message


def _family(start):
    if ("sheet" in start) == ("cast" in start):
        raise ValueError("a case starts from either a sheet or a cast")
    return sheet_cases if "sheet" in start else table_cases


def _read_step(family, data, names):
    if "expect" not in data:
        return family.STEPS.validate_python(data, context=names)
    if others := sorted(data.keys() - {"expect"}):
        raise ValueError(f"expect stands alone, but this step also has {', '.join(others)}")
    return family.Expected.model_validate(data["expect"], context=names)


def _do(where, step, state):
    before = deepcopy(state)
    try:
        after = step.play(state)
    except Refusal as refusal:
        if not step.refused:
            raise Disagreement(f"{where}: {step.do} was refused ({refusal.code})") from None
        if state != before:
            raise Disagreement(f"{where}: {step.do} was refused, but changed the state") from None
        return state
    if step.refused:
        raise Disagreement(f"{where}: {step.do} was accepted, but should be refused")
    return after


def _differences(expected, found, path=()):
    if isinstance(expected, dict) and isinstance(found, dict):
        for key, value in expected.items():
            yield from _differences(value, found.get(key), (*path, key))
    elif set(expected) != set(found) if isinstance(expected, list) else expected != found:
        yield f"{'.'.join(path)} is {_show(found)}, expected {_show(expected)}"


def _show(value):
    return "not there" if value is None else json.dumps(value, ensure_ascii=False)
