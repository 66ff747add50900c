"""A code with no phrase, or a phrase with a value missing, would break every page that shows it."""

import ast
import re
from string import Formatter

import pytest

from campaigns.journal import wording
from tests.tsukiyono.source import calls_to


def patterns(code):
    """What the code may be, as regular expressions. A variable gives none."""
    match code:
        case ast.Constant(value):
            return [re.escape(value)]
        case ast.IfExp(body=one, orelse=other):
            return patterns(one) + patterns(other)
        case ast.JoinedStr(parts):
            return ["".join((patterns(part) or [r"\w+"])[0] for part in parts)]
    return []


def supplied(call):
    """The names of the call's values, or None where the source does not spell them all out."""
    match call.args[1:]:
        case []:
            names = {keyword.arg for keyword in call.keywords}
        case [ast.Dict(keys)]:
            names = {getattr(key, "value", None) for key in keys}
        case _:
            return None
    return None if None in names else names


def faults(call, phrases):
    values = supplied(call)
    for pattern in patterns(call.args[0]):
        codes = [code for code in phrases if re.fullmatch(pattern, code)]
        if not codes:
            yield f"no phrase for {pattern}"
        for code in codes if values is not None else ():
            needed = {name for _, name, _, _ in Formatter().parse(str(phrases[code])) if name}
            yield from (f"{code} needs {name}" for name in needed - values)


@pytest.mark.parametrize(
    ("makers", "phrases"),
    [(["Refusal"], wording.refusals), (["Event", "event", "tell"], wording.events)],
    ids=["refusals", "events"],
)
def test_every_code_has_a_phrase_and_supplies_its_values(makers, phrases):
    calls = list(calls_to(*makers))

    assert calls
    assert [(place, fault) for place, call in calls for fault in faults(call, phrases)] == []


@pytest.mark.parametrize(
    ("source", "found"),
    [
        ("event('won', who=x)", []),
        ("event('won')", ["won needs who"]),
        ("Event('won', {'what': x})", ["won needs who"]),
        ("event('won' if x else 'lost', who=x)", ["no phrase for lost"]),
        ("event(f'w{x}')", ["won needs who"]),
    ],
)
def test_the_search_finds_what_is_missing(source, found):
    assert list(faults(ast.parse(source, mode="eval").body, {"won": "{who} won."})) == found
