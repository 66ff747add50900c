"""The forms for the catalogue's entries, and for the campaign's settings."""

from dataclasses import dataclass

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from campaigns.forms.base import PartForm, RecordForm
from campaigns.models import Campaign
from sheets.catalogue.entries import CatalogueEntry, EntryKind, named
from sheets.models import HouseRules, Item, Outline
from sheets.models.house_rules import CREATION_NAMES, PRICE_NAMES
from sheets.rules.catalogue import Kind, OutlineKind
from sheets.rules.stats import STAT_NAMES

OWN_FIELDS: dict[EntryKind, tuple[str, ...]] = {
    Kind.SKILL: STAT_NAMES,
    Kind.CONNECTION: ("cost",),
    Kind.ELEMENT: ("cost", "bonus", "power"),
    **dict.fromkeys(OutlineKind, ("requirements", "whereabouts", "starting")),
}


class EntryForm(RecordForm):
    def __init__(
        self,
        data: QueryDict | None,
        campaign: Campaign,
        kind: EntryKind,
        entry: CatalogueEntry | None = None,
    ) -> None:
        self.kind = kind
        super().__init__(data, campaign, entry)

    def shown_fields(self) -> tuple[str, ...]:
        retired = ("retired",) if self.record else ()
        return ("name", "description", *OWN_FIELDS.get(self.kind, ()), *retired)

    def clean_name(self) -> str:
        name: str = self.cleaned_data["name"]
        if self.record and "name" not in self.changed_data:
            return name
        namesake = named(self.campaign, self.kind, name)
        if namesake and namesake != self.record:
            message = _("The catalogue already has “{name}”. Choose another name.")
            raise forms.ValidationError(message.format(name=namesake.name))
        return name


class ItemForm(EntryForm):
    model = Item


class OutlineEntryForm(EntryForm):
    model = Outline


@dataclass(frozen=True)
class SettingsGroup:
    title: StrOrPromise
    note: StrOrPromise
    names: tuple[str, ...]


SETTINGS = {
    "table": SettingsGroup(
        _("At the table"),
        _("A change applies at once, even in the middle of a scene."),
        (
            *("base_max_ap", "base_max_supports", "skill_limit"),
            *("ties_to_actor", "target_companions"),
            *("first_slot", "second_slot", "third_slot"),
        ),
    ),
    "creation": SettingsGroup(
        _("Budget for a new character"),
        _("Sheets that are already accepted stay as they are."),
        CREATION_NAMES,
    ),
    "prices": SettingsGroup(
        _("Prices in XP"),
        _("A change reprices open baskets. What was already bought keeps its price."),
        PRICE_NAMES,
    ),
}


class SettingsForm(PartForm):
    model = HouseRules
