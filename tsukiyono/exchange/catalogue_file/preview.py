"""A plan in the reader's words."""

from collections.abc import Iterable
from itertools import chain
from typing import Any

from django.utils.text import Truncator
from django.utils.translation import gettext as _
from django_stubs_ext import StrOrPromise

from sheets.models import HouseRules, Item, Outline
from sheets.models.catalogue import DIRECTION_NAMES
from sheets.rules.catalogue import Kind, OutlineKind
from tsukiyono.exchange.catalogue_file.phrases import SUBJECT_NAMES
from tsukiyono.exchange.catalogue_file.plan import (
    SETTINGS,
    Amount,
    Difference,
    ImportPlan,
    Move,
    Subject,
)

MODELS: dict[str, Any] = {
    SETTINGS: HouseRules,
    **{kind.value: Item for kind in Kind},
    **{kind.value: Outline for kind in OutlineKind},
}
TOO_LONG_TO_SHOW = ("description", "requirements", "whereabouts", "week")


def describe(plan: ImportPlan) -> dict[str, Any]:
    return {
        "added": _by_kind(plan.added),
        "same": _by_kind(plan.same),
        "kept": _by_kind(plan.kept),
        "changed": [
            (SUBJECT_NAMES[subject.kind], subject.name, [_line(subject, d) for d in differences])
            for subject, differences in plan.changed.items()
        ],
    }


def _by_kind(subjects: Iterable[Subject]) -> list[tuple[StrOrPromise, list[str]]]:
    names: dict[str, list[str]] = {kind: [] for kind in SUBJECT_NAMES}
    for subject in subjects:
        names[subject.kind].append(subject.name)
    return [(SUBJECT_NAMES[kind], some) for kind, some in names.items() if some]


def _line(subject: Subject, difference: Difference) -> tuple[StrOrPromise, str]:
    name, old, new = difference
    change = _prose(old, new) if name in TOO_LONG_TO_SHOW else f"{_shown(old)} → {_shown(new)}"
    return _field_name(subject.kind, name), change


def _prose(old: Any, new: Any) -> str:
    """What an import takes away is quoted, since the file does not show it."""
    pairs = zip(chain(*old), chain(*new), strict=True) if isinstance(old, list) else [(old, new)]
    if erased := dict.fromkeys(was for was, now in pairs if was and not now):
        return _("erased: “{text}”").format(text=Truncator(_(", ").join(erased)).chars(80))
    return _("rewritten")


def _field_name(kind: str, name: str) -> StrOrPromise:
    own: dict[Any, StrOrPromise] = {"grants": _("Communities"), "week": _("The week")}
    own |= DIRECTION_NAMES.items()
    if name in own:
        return own[name]
    return str(MODELS[kind]._meta.get_field(name).verbose_name)


def _shown(value: Any) -> str:
    match value:
        case None | []:
            return _("None")
        case bool():
            return _("on") if value else _("off")
        case Amount(subject, levels):
            return f"{subject.name} {levels}" if subject.name else _("The GM's approval")
        case Move(to, when):
            return f"{to} ({_shown(when)})" if when else to
        case list():
            return _(", ").join(map(_shown, value))
    return str(value)
