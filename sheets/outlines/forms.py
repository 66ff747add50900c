"""The forms for the parts of an outline."""

from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.dates import WEEKDAYS_ABBR
from django.utils.translation import gettext_lazy as _

from campaigns.forms.base import EditForm, RecordForm
from campaigns.forms.fields import TextField
from campaigns.models import Campaign
from sheets.catalogue.entries import items
from sheets.catalogue.entry_choice import EntryChoice
from sheets.models import Condition, Grant, HouseRules, Outline, Route
from sheets.outlines.commands import Need
from sheets.rules.catalogue import TRAITS, Kind, OutlineKind
from sheets.rules.moves import Direction

CELL_LENGTH = 12
CONDITION_KINDS = (*TRAITS, Kind.ABILITY, Kind.ELEMENT)


class WeekForm(EditForm):
    """A field for each cell, so that two people can edit different days at once."""

    def __init__(self, data: QueryDict | None, outline: Outline) -> None:
        super().__init__(data)
        self.slot_names = HouseRules.of(outline.campaign).slot_names
        self.places = {}
        for day, day_name in WEEKDAYS_ABBR.items():
            for slot, slot_name in enumerate(self.slot_names):
                name, label = f"cell_{day}_{slot}", f"{day_name} {slot_name}"
                self.places[name] = day, slot
                self.fields[name] = TextField(
                    label=label,
                    required=False,
                    max_length=CELL_LENGTH,
                    initial=outline.week[day][slot],
                    widget=forms.TextInput({"aria-label": label}),
                )

    @property
    def days(self) -> list[tuple[Any, list[forms.BoundField]]]:
        return [
            (day_name, [self[name] for name, place in self.places.items() if place[0] == day])
            for day, day_name in WEEKDAYS_ABBR.items()
        ]

    @property
    def cells(self) -> dict[tuple[int, int], str]:
        return {self.places[name]: label for name, label in self.changes.items()}


class LevelsForm(RecordForm):
    model = Grant
    field_names = ("levels",)


class GrantForm(LevelsForm):
    def __init__(self, data: QueryDict | None, outline: Outline) -> None:
        super().__init__(data, outline.campaign)
        communities = items(self.campaign).filter(kind=Kind.COMMUNITY, retired=False)
        offered = communities.exclude(pk__in=outline.grants.values("community"))
        self.fields["community"] = EntryChoice(
            self.campaign, offered, [Kind.COMMUNITY], label=_("Community")
        )
        self.order_fields(["community"])


class ThresholdForm(RecordForm):
    model = Condition

    def shown_fields(self) -> tuple[str, ...]:
        item = getattr(self.record, "item", None)
        return ("at_least",) if item and item.kind != Kind.ELEMENT else ()


class NeedsForm(RecordForm):
    """Something to hold, the GM's approval, or both."""

    model = Condition
    field_names = ("at_least",)

    approval = forms.BooleanField(label=_("The GM must approve the move"), required=False)

    def __init__(self, data: QueryDict | None, campaign: Campaign, taken: list[int | None]) -> None:
        super().__init__(data, campaign)
        on_offer = items(campaign).filter(kind__in=CONDITION_KINDS, retired=False)
        self.fields["item"] = EntryChoice(
            campaign,
            on_offer.exclude(pk__in=list(filter(None, taken))),
            CONDITION_KINDS,
            label=_("Condition"),
            help_text=_("A trait at a level, an ability at a score, or an element held."),
            required=False,
        )
        if None in taken:
            del self.fields["approval"]
        self.order_fields(["item"])

    @property
    def needs(self) -> list[Need]:
        values = self.cleaned_data
        held: list[Need] = [(values["item"], values["at_least"])] if values.get("item") else []
        return [*held, (None, 1)] if values.get("approval") else held


class ConditionForm(NeedsForm):
    def __init__(self, data: QueryDict | None, route: Route) -> None:
        super().__init__(data, route.campaign, [each.item_id for each in route.conditions.all()])

    def clean(self) -> None:
        if not (self.errors or self.needs):
            self.add_error("item", _("Choose one, or type the name of a new one."))


class RouteForm(NeedsForm):
    """A new move, with its first conditions. What forces a rank-down is in the rules."""

    def __init__(self, data: QueryDict | None, outline: Outline, direction: Direction) -> None:
        super().__init__(data, outline.campaign, [])
        conditions = {} if direction is Direction.DOWN else self.fields
        self.fields = {"target": _target_field(outline, direction), **conditions}


class TargetForm(EditForm):
    def __init__(self, data: QueryDict | None, route: Route) -> None:
        super().__init__(data, initial={"target": route.target})
        self.fields["target"] = _target_field(route.outline, route.direction, route.target_id)


def _target_field(outline: Outline, direction: str, present: int | None = None) -> EntryChoice:
    """Moves stay within one kind, and lead somewhere new."""
    kin = Outline.objects.filter(campaign=outline.campaign, kind=outline.kind)
    reached = outline.routes.filter(direction=direction).values("target")
    offered = kin.filter(retired=False).exclude(pk=outline.pk).exclude(pk__in=reached)
    return EntryChoice(
        outline.campaign,
        offered | kin.filter(pk=present or 0),
        [OutlineKind(outline.kind)],
        label=_("Leads to"),
    )
