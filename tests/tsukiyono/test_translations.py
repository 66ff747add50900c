import ast
import re

import polib

from tests.machine import ROOT
from tests.tsukiyono.source import calls_to

FOLDER = ROOT / "tsukiyono/locale/ja/LC_MESSAGES"
CATALOGUE = polib.pofile(FOLDER / "django.po")


def translations(entry):
    return list(entry.msgstr_plural.values()) or [entry.msgstr]


def placeholders(text):
    return set(re.findall(r"\{[^{}]*\}|%\(\w+\)[sd]|%[sd]|</?\w+", text))


def test_every_entry_is_translated_and_none_is_fuzzy_or_obsolete():
    assert [entry.msgid for entry in CATALOGUE if not entry.translated()] == []


def test_a_translation_keeps_its_placeholders_and_markup():
    differing = [
        (entry.msgid, text)
        for entry in CATALOGUE
        for text in translations(entry)
        if placeholders(text) != placeholders(entry.msgid_plural or entry.msgid)
    ]

    assert differing == []


def test_the_compiled_catalogue_is_current():
    def contents(catalogue):
        return {(entry.msgctxt, entry.msgid): translations(entry) for entry in catalogue}

    assert contents(polib.mofile(str(FOLDER / "django.mo"))) == contents(CATALOGUE)


def test_every_string_that_python_translates_is_in_the_catalogue():
    """This also finds what xgettext overlooks: a call inside an f-string."""
    plain = calls_to("_", "gettext", "gettext_lazy", "gettext_noop", "ngettext", "ngettext_lazy")
    strings = [(place, call.args[0]) for place, call in plain]
    strings += [(place, call.args[1]) for place, call in calls_to("pgettext", "pgettext_lazy")]
    known = {entry.msgid for entry in CATALOGUE}

    assert strings
    assert [place for place, text in strings if isinstance(text, ast.JoinedStr)] == []
    assert [
        (place, text.value)
        for place, text in strings
        if isinstance(text, ast.Constant) and text.value not in known
    ] == []
