"""A field that chooses a catalogue entry, or takes the name of one that is missing."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from django import forms
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from campaigns.forms.base import RecordChoice
from campaigns.forms.fields import TextField
from campaigns.models import Campaign
from campaigns.models.columns import NAME_LENGTH
from sheets.catalogue.entries import CatalogueEntry, EntryKind, named
from sheets.models import Item, Outline
from sheets.models.catalogue import KIND_HEADINGS, KIND_NAMES, OUTLINE_NAMES
from sheets.rules.catalogue import Kind

NAMES: Mapping[Any, Any] = {**KIND_NAMES, **OUTLINE_NAMES}


@dataclass(frozen=True)
class Typed:
    name: str = ""
    kind: str = ""


class SelectOrType(forms.Select):
    """Gives the key that was chosen or, if a name was typed, that."""

    template_name = "sheets/catalogue/select_or_type.html"
    kinds: Sequence[EntryKind] = ()

    def value_from_datadict(self, data: Any, files: Any, name: str) -> Any:
        typed = Typed(data.get(f"{name}_new", "").strip(), data.get(f"{name}_kind", ""))
        return typed if typed.name else data.get(name)

    def get_context(self, name: str, value: Any, attrs: Any) -> dict[str, Any]:
        typed, chosen = (value, None) if isinstance(value, Typed) else (Typed(), value)
        kinds = [(kind, NAMES[kind]) for kind in self.kinds]
        return {**super().get_context(name, chosen, attrs), "typed": typed, "kinds": kinds}


class EntryChoice(RecordChoice):
    """One of `offered`, or a new entry of one of the kinds in `new`.

    A new entry comes back unsaved. Pass the value to `commands.catalogue.obtain`, which saves it.
    """

    widget = SelectOrType

    def __init__(
        self, campaign: Campaign, offered: QuerySet[Any], new: Sequence[EntryKind], **kwargs: Any
    ) -> None:
        super().__init__(offered, **{"empty_label": "—", **kwargs})
        self.campaign, self.offered, self.kinds = campaign, offered, new
        self.widget.kinds = new
        if new:
            self.error_messages["required"] = _("Choose one, or type the name of a new one.")
        if len(new) > 1:
            self.choices = [("", self.empty_label), *self._by_kind()]

    def _by_kind(self) -> list[tuple[Any, list[tuple[str, str]]]]:
        return [
            (heading, options)
            for kind, heading in KIND_HEADINGS.items()
            if (options := [(row.key, row.name) for row in self.offered if row.kind == kind])
        ]

    def to_python(self, value: Any) -> Any:
        return self._entry_for(value) if isinstance(value, Typed) else super().to_python(value)

    def _entry_for(self, typed: Typed) -> CatalogueEntry:
        name, kind = TextField(max_length=NAME_LENGTH).clean(typed.name), self._kind_of(typed)
        entry = named(self.campaign, kind, name)
        if entry is None:
            return (Item if isinstance(kind, Kind) else Outline)(kind=kind, name=name)
        if entry in self.offered:
            return entry
        if entry.retired:
            message = _("“{name}” is in the catalogue, but retired.")
        else:
            message = _("“{name}” is already here.")
        raise forms.ValidationError(message.format(name=entry.name))

    def _kind_of(self, typed: Typed) -> EntryKind:
        if not self.kinds:
            raise forms.ValidationError(_("Only the GM adds to the catalogue."))
        for kind in self.kinds:
            if kind == typed.kind or len(self.kinds) == 1:
                return kind
        raise forms.ValidationError(_("Say what kind of entry the new one is."))
