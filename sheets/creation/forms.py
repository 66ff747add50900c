from collections.abc import Iterator
from functools import cached_property
from typing import Generic, TypeVar

from django import forms
from django.core.paginator import Page, Paginator
from django.http import QueryDict
from django.utils.translation import gettext as _

from campaigns.forms.base import RecordForm
from campaigns.forms.fields import Chips
from campaigns.rules.dice import Dice
from sheets.catalogue.entries import plain_name
from sheets.characters.dossier import Week
from sheets.models import Character, HouseRules
from sheets.rules import creation, edits
from sheets.rules.catalogue import Catalogue, Item, Kind, Outline, OutlineKind
from sheets.rules.creation import Step, Tally
from sheets.rules.moves import grants_to
from sheets.rules.sheet import Sheet

PAGE_SIZE = 40
MOST_CHIPS = 11

E = TypeVar("E", Item, Outline)


class StepForm(forms.Form, Generic[E]):
    """One step of creation. It offers what the rules offer, and hands them the answer.

    It lists what the sheet holds too, on offer or not. A large catalogue comes a page at a time,
    as `view` asks, and what is not on the page stays as it is.
    """

    def __init__(
        self,
        data: QueryDict | None,
        view: QueryDict,
        step: Step,
        sheet: Sheet,
        catalogue: Catalogue,
        rules: HouseRules,
    ) -> None:
        super().__init__(data)
        self.step, self.sheet, self.catalogue, self.rules = step, sheet, catalogue, rules
        self.search, self.page_number = view.get("search", ""), view.get("page")
        self.add_fields()

    @cached_property
    def page(self) -> Page[E]:
        words = plain_name(self.search).split()

        def is_found(entry: E) -> bool:
            text = plain_name(f"{entry.name} {entry.description}")
            return all(word in text for word in words)

        listed = [entry for entry in self.entries if self.holds(entry) or is_found(entry)]
        if self.is_long:
            listed.sort(key=lambda entry: not self.holds(entry))
        return Paginator(listed, PAGE_SIZE).get_page(self.page_number)

    @property
    def is_long(self) -> bool:
        return len(self.entries) > PAGE_SIZE

    @cached_property
    def entries(self) -> list[E]:
        raise NotImplementedError

    def holds(self, entry: E) -> bool:
        raise NotImplementedError

    def add_fields(self) -> None:
        raise NotImplementedError

    def roll(self, sheet: Sheet, dice: Dice) -> Sheet:
        raise NotImplementedError

    def apply(self, sheet: Sheet) -> Sheet:
        """The sheet with the answer on it, within the budget or not."""
        raise NotImplementedError

    def check_budget(self) -> None:
        pass

    def unsaved(self) -> list[str]:
        """The answer in words, where it differs from the sheet."""
        raise NotImplementedError


class OutlineStep(StepForm[Outline]):
    def add_fields(self) -> None:
        self.kind = OutlineKind(self.step)
        position = self.sheet.positions.get(self.kind)
        self.held = position.outline if position else None
        self.on_offer = creation.starting_outlines(self.catalogue, self.kind)
        self.fields["outline"] = forms.ChoiceField(
            choices=[(outline.key, outline.name) for outline in self.entries],
            required=False,
            error_messages={"invalid_choice": _("That one is no longer on offer. Choose another.")},
        )

    @cached_property
    def entries(self) -> list[Outline]:
        held = [self.catalogue.outlines[self.held]] if self.held else []
        return [*self.on_offer, *(each for each in held if each not in self.on_offer)]

    def holds(self, entry: Outline) -> bool:
        return entry.key == self.held

    def roll(self, sheet: Sheet, dice: Dice) -> Sheet:
        if not self.on_offer:
            return sheet
        return self._with(sheet, self.on_offer[dice(len(self.on_offer)) - 1].key)

    def apply(self, sheet: Sheet) -> Sheet:
        return self._with(sheet, self.cleaned_data["outline"] or self.held)

    def _with(self, sheet: Sheet, key: str | None) -> Sheet:
        if key == self.held:
            return sheet
        return edits.set_outline(sheet, self.catalogue, self.kind, key)

    def unsaved(self) -> list[str]:
        key = self.cleaned_data["outline"]
        return [self.catalogue.outlines[key].name] if key and key != self.held else []

    def cards(self) -> Iterator[tuple[Outline, list[tuple[str, int]], Week]]:
        """Each with its grants, and the week that it would make with the other outline."""
        others = [p.outline for kind, p in self.sheet.positions.items() if kind is not self.kind]
        for outline in self.page:
            granted = grants_to(self.sheet, self.catalogue, outline)
            grants = [(self.catalogue.items[key].name, n) for key, n in granted.items()]
            both = (outline, *(self.catalogue.outlines[key] for key in others))
            yield outline, grants, Week(both, self.rules.slot_names)


class ItemStep(StepForm[Item]):
    prefix = "pick"  # A key from the catalogue could be the name of one of the page's own fields.

    def add_fields(self) -> None:
        """An answer has a field for each item that its page listed, whatever is listed by now."""
        self.kind = Kind(self.step)
        self.options = creation.options(self.sheet, self.catalogue, self.rules.budget, self.kind)
        answered = (
            item
            for item in self.catalogue.items.values()
            if item.kind is self.kind and self.add_prefix(item.key) in self.data
        )
        for item in answered if self.is_bound else self.page:
            self.fields[item.key] = self._field(item)

    @cached_property
    def entries(self) -> list[Item]:
        items = self.catalogue.items.values()
        listed = [
            i for i in items if i.key in self.options or (i.kind is self.kind and self.holds(i))
        ]
        if self.kind is Kind.ABILITY:
            return listed
        # What is picked comes first, so that a roll's result is in view.
        return sorted(listed, key=lambda item: (not self.holds(item), not item.pc))

    def holds(self, entry: Item) -> bool:
        return creation.held(self.sheet, entry.key) > 0

    def _field(self, item: Item) -> forms.Field:
        held = creation.held(self.sheet, item.key)
        amounts = range(max(self.options.get(item.key, 0), held) + 1)
        stale = _("{name} is no longer on offer like that. Choose again.").format(name=item.name)
        return forms.TypedChoiceField(
            label=item.name,
            choices=[(amount, self._label(amount)) for amount in amounts],
            coerce=int,
            initial=held,
            error_messages={"invalid_choice": stale.replace("%", "%%")},
            widget=Chips if len(amounts) <= MOST_CHIPS else forms.Select({"aria-label": item.name}),
        )

    def _label(self, amount: int) -> str:
        if self.kind is Kind.ELEMENT and amount:
            return _("Take it")
        return str(amount) if amount or self.kind is Kind.ABILITY else "–"

    def roll(self, sheet: Sheet, dice: Dice) -> Sheet:
        picks = creation.roll(sheet, self.catalogue, self.rules.budget, self.kind, dice)
        return creation.with_picks(sheet, self.catalogue, picks)

    def apply(self, sheet: Sheet) -> Sheet:
        return creation.with_picks(sheet, self.catalogue, self.cleaned_data)

    def check_budget(self) -> None:
        creation.choose(self.sheet, self.catalogue, self.rules.budget, self.kind, self.cleaned_data)

    def unsaved(self) -> list[str]:
        return [
            f"{self.catalogue.items[key].name} {self._label(amount)}"
            for key, amount in self.cleaned_data.items()
            if amount != creation.held(self.sheet, key)
        ]

    def rows(self) -> list[tuple[Item, forms.BoundField]]:
        """An answer that is shown again keeps the order that it was given in."""
        order = {name: place for place, name in enumerate(self.data)}
        fields = sorted(self, key=lambda field: order.get(field.html_name, 0))
        return [(self.catalogue.items[field.name], field) for field in fields]

    def tallies(self) -> list[Tally]:
        self.is_valid()
        sheet = self.apply(self.sheet) if self.is_bound else self.sheet
        return [
            each for each in creation.tallies(sheet, self.rules.budget) if each.kind is self.kind
        ]


class DraftForm(RecordForm):
    model = Character
    field_names = ("name", "colour", "profile")
    widgets = {"colour": forms.ColorInput}
