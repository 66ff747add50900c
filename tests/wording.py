"""Naming a refusal by its code and values, so that rewording it breaks no test."""

import re
from string import Formatter
from unittest.mock import patch

from django.utils import translation

from campaigns.journal import wording
from campaigns.rules.outcomes import Refusal

ANYTHING = "\N{OBJECT REPLACEMENT CHARACTER}"
"""Stands for any text, as a value or as part of one."""


def worded(code, /, **values):
    """Equal to this refusal's plain English. A value that is left out may be anything."""
    return _Sentence(Refusal(code, **values))


class _Sentence:
    __hash__ = None

    def __init__(self, refusal):
        self.refusal = refusal

    def __eq__(self, text):
        return isinstance(text, str) and bool(self._pattern().fullmatch(text))

    def __str__(self):
        return self._english().replace(ANYTHING, "…")

    def __repr__(self):
        return repr(str(self))

    def is_in(self, text):
        return bool(self._pattern().search(text))

    def _pattern(self):
        return re.compile(".*".join(map(re.escape, self._english().split(ANYTHING))), re.DOTALL)

    @translation.override("en")
    def _english(self):
        code, values = self.refusal.args
        shown = {name for _, name, _, _ in Formatter().parse(str(wording.refusals[code])) if name}
        assert shown >= values.keys(), f"{code} shows only {shown}"
        left_out = dict.fromkeys(shown - values.keys(), ANYTHING)
        with patch.dict(wording.terms, dict.fromkeys(left_out, str)):
            return wording.plain(wording.word(Refusal(code, **values, **left_out)))
