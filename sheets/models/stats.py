from dataclasses import replace

from django.db import models
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from campaigns.models.columns import Number, OptionalNumber, between
from sheets.rules.stats import STAT_NAMES, Stats

STAT_LABELS = {
    "melee": _("Melee"),
    "cyber": _("Cyber"),
    "mind": _("Mind"),
    "critical": _("Critical value"),
    "fumble": _("Fumble value"),
    "max_ap": _("Max AP"),
    "max_supports": _("Max supports"),
}


def _effect(label: StrOrPromise) -> Number:
    return Number(label, default=0, validators=between(-20, 20))


def _base(label: StrOrPromise, low: int = -20, high: int = 20) -> OptionalNumber:
    return OptionalNumber(label, null=True, blank=True, validators=between(low, high))


class Effects(models.Model):
    melee = _effect(STAT_LABELS["melee"])
    cyber = _effect(STAT_LABELS["cyber"])
    mind = _effect(STAT_LABELS["mind"])
    critical = _effect(STAT_LABELS["critical"])
    fumble = _effect(STAT_LABELS["fumble"])
    max_ap = _effect(STAT_LABELS["max_ap"])
    max_supports = _effect(STAT_LABELS["max_supports"])

    class Meta:
        abstract = True

    @property
    def effects(self) -> Stats:
        return Stats(*(getattr(self, name) for name in STAT_NAMES))


class Bases(models.Model):
    """A character's own bases. Where one is empty, the campaign's applies."""

    melee = _base(STAT_LABELS["melee"])
    cyber = _base(STAT_LABELS["cyber"])
    mind = _base(STAT_LABELS["mind"])
    critical = _base(STAT_LABELS["critical"], 1, 20)
    fumble = _base(STAT_LABELS["fumble"], 0, 9)
    max_ap = _base(STAT_LABELS["max_ap"], 1, 99)
    max_supports = _base(STAT_LABELS["max_supports"], 0, 20)

    class Meta:
        abstract = True

    @property
    def own_bases(self) -> dict[str, int]:
        return {name: value for name in STAT_NAMES if (value := getattr(self, name)) is not None}

    def bases(self, defaults: Stats) -> Stats:
        return replace(defaults, **self.own_bases)
