"""The product's Python source, parsed."""

import ast
from functools import cache

from tests.machine import ROOT

PACKAGES = ("tsukiyono", "combat", "sheets", "campaigns")


@cache
def _calls():
    return [
        (path.relative_to(ROOT), node)
        for package in PACKAGES
        for path in sorted((ROOT / package).rglob("*.py"))
        if "migrations" not in path.parts
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.Call)
    ]


def calls_to(*names):
    """Each call to a function or method with one of these names, and where it stands."""
    for path, call in _calls():
        if call.args and getattr(call.func, "id", getattr(call.func, "attr", "")) in names:
            yield f"{path}:{call.lineno}", call
