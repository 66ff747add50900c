from collections.abc import Iterator
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext as _

from campaigns.forms.base import RecordForm
from campaigns.forms.fields import Chips
from campaigns.rules.dice import Dice
from sheets.dossier import Week
from sheets.models import Character, HouseRules
from sheets.rules import creation, edits
from sheets.rules.catalogue import Catalogue, Item, Kind, Outline, OutlineKind
from sheets.rules.creation import Step, Tally
from sheets.rules.sheet import Sheet


class DraftForm(RecordForm):
    model = Character
    field_names = ("name", "colour", "profile")
    widgets = {"colour": forms.ColorInput}


class StepForm(forms.Form):
    """One step of creation. It offers what the rules offer, and hands them the answer."""

    def __init__(
        self,
        data: QueryDict | None,
        step: Step,
        sheet: Sheet,
        catalogue: Catalogue,
        rules: HouseRules,
    ) -> None:
        super().__init__(data)
        self.step, self.sheet, self.catalogue, self.rules = step, sheet, catalogue, rules
        self.add_fields()

    def add_fields(self) -> None:
        raise NotImplementedError

    def rolled(self, dice: Dice) -> dict[str, Any]:
        raise NotImplementedError

    def apply(self, sheet: Sheet) -> Sheet:
        raise NotImplementedError


class OutlineStep(StepForm):
    def add_fields(self) -> None:
        self.kind = OutlineKind(self.step)
        self.outlines = creation.starting_outlines(self.catalogue, self.kind)
        position = self.sheet.positions.get(self.kind)
        self.held = position.outline if position else None
        if self.held and self.catalogue.outlines[self.held] not in self.outlines:
            self.outlines.append(self.catalogue.outlines[self.held])
        self.fields["outline"] = forms.ChoiceField(
            choices=[(outline.key, outline.name) for outline in self.outlines],
            initial=self.held,
            required=False,
            widget=forms.RadioSelect,
        )

    def rolled(self, dice: Dice) -> dict[str, Any]:
        return {"outline": self.outlines[dice(len(self.outlines)) - 1].key} if self.outlines else {}

    def apply(self, sheet: Sheet) -> Sheet:
        key = self.cleaned_data["outline"] or None
        return (
            sheet if key == self.held else edits.set_outline(sheet, self.catalogue, self.kind, key)
        )

    def cards(self) -> Iterator[tuple[Any, Outline, list[tuple[str, int]], Week]]:
        """Each with its grants, and the week that it would make with the other outline."""
        others = [p.outline for kind, p in self.sheet.positions.items() if kind is not self.kind]
        for radio, outline in zip(self["outline"], self.outlines, strict=True):
            grants = [(self.catalogue.items[key].name, n) for key, n in outline.grants.items()]
            both = (outline, *(self.catalogue.outlines[key] for key in others))
            yield radio, outline, grants, Week(both, self.rules.slot_names)


class ItemStep(StepForm):
    prefix = "pick"  # A key from the catalogue could be the name of one of the page's own fields.

    def add_fields(self) -> None:
        self.kind = Kind(self.step)
        options = creation.options(self.sheet, self.catalogue, self.rules.budget, self.kind)
        for key, most in options.items():
            held = creation.held(self.sheet, key)
            item, amounts = self.catalogue.items[key], range(max(most, held) + 1)
            self.fields[key] = forms.TypedChoiceField(
                label=item.name,
                choices=[(amount, self._label(amount)) for amount in amounts],
                coerce=int,
                initial=held,
                widget=Chips,
            )

    def _label(self, amount: int) -> str:
        if self.kind is Kind.ELEMENT and amount:
            return _("Take it")
        return str(amount) if amount or self.kind is Kind.ABILITY else "–"

    def rolled(self, dice: Dice) -> dict[str, Any]:
        return dict(creation.roll(self.sheet, self.catalogue, self.rules.budget, self.kind, dice))

    def apply(self, sheet: Sheet) -> Sheet:
        return creation.choose(
            sheet, self.catalogue, self.rules.budget, self.kind, self.cleaned_data
        )

    def rows(self) -> list[tuple[Item, forms.BoundField]]:
        """What is picked comes first, so that a roll's result is in view."""
        rows = [(self.catalogue.items[field.name], field) for field in self]
        if self.kind is Kind.ABILITY:
            return rows
        return sorted(rows, key=lambda row: (str(row[1].value()) in ("0", "None"), not row[0].pc))

    def tallies(self) -> list[Tally]:
        picks = self.cleaned_data if self.is_valid() else dict(self.initial)
        sheet = creation.with_picks(self.sheet, self.catalogue, picks)
        return [
            each for each in creation.tallies(sheet, self.rules.budget) if each.kind is self.kind
        ]
