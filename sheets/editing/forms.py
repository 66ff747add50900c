"""The small forms that edit one part of a sheet."""

from dataclasses import asdict
from typing import Any

from django import forms
from django.db.models import Q
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from campaigns.forms.base import EditForm, PartForm, RecordChoice, RecordForm, offer
from campaigns.forms.fields import Chips, NumberField, TextField
from campaigns.models import Campaign, Member
from campaigns.rules.audiences import Role
from sheets import store
from sheets.catalogue.entry_choice import EntryChoice
from sheets.models import Character, Element, HouseRules, Item, Outline, Trait
from sheets.rules.catalogue import TRAITS, Kind
from sheets.rules.marks import Mark
from sheets.rules.sheet import Sheet


def reason_field(*, required: bool = False) -> TextField:
    return TextField(label=_("Reason"), max_length=200, required=required)


def show_default_bases(form: RecordForm) -> None:
    """An empty base shows the campaign's, which then applies."""
    for name, base in asdict(HouseRules.of(form.campaign).bases).items():
        if name in form.fields:
            form.fields[name].widget.attrs["placeholder"] = str(base)


class CharacterForm(PartForm):
    model = Character
    widgets = {"colour": forms.ColorInput}

    def __init__(self, *args: Any) -> None:
        super().__init__(*args)
        show_default_bases(self)
        if "owner" in self.fields:
            members = Member.objects.filter(campaign=self.campaign)
            able = members.filter(removed=False).exclude(role=Role.SPECTATOR)
            offer(self, "owner", able | members.filter(pk=getattr(self.initial["owner"], "pk", 0)))


class TraitForm(PartForm):
    model = Trait


class ElementForm(PartForm):
    model = Element


class ScoreForm(EditForm):
    score = NumberField(label=_("Score"), min_value=0, max_value=99)


class OutlineForm(EditForm):
    outline = RecordChoice(
        label=_("Outline"),
        required=False,
        empty_label=_("None"),
        help_text=_("The old outline's community levels are taken back, and the new one's given."),
    )

    def __init__(self, data: QueryDict | None, character: Character, kind: str) -> None:
        held = getattr(character, kind)
        super().__init__(data, initial={"outline": held})
        outlines = Outline.objects.filter(campaign=character.campaign, kind=kind)
        offer(
            self, "outline", outlines.filter(retired=False) | outlines.filter(pk=held and held.pk)
        )


class GiveForm(forms.Form):
    level = NumberField(label=_("Level"), min_value=1, max_value=99, initial=1)
    provisional = forms.BooleanField(label=_("Provisional"), required=False, initial=True)

    def __init__(
        self, data: QueryDict | None, campaign: Campaign, sheet: Sheet, kind: Kind, *, gm: bool
    ) -> None:
        super().__init__(data)
        drafts = store.drafts(campaign)
        peers = drafts if gm or drafts.filter(key=sheet.key).exists() else drafts.none()
        items = Item.objects.filter(
            Q(retired=False) | Q(pc__in=peers), campaign=campaign, kind=kind
        )
        offered = items.exclude(key__in=[*sheet.traits, *sheet.elements, sheet.key])
        item = EntryChoice(campaign, offered, [kind] if gm else [], label=_("Which"))
        self.fields = {"item": item, **self.fields}
        if kind not in TRAITS:
            del self.fields["level"]
        if kind is not Kind.CONNECTION:
            del self.fields["provisional"]


class DamageForm(forms.Form):
    damage = NumberField(
        label=_("Damage"),
        help_text=_("A negative number heals."),
        min_value=-999,
        max_value=999,
        initial=1,
    )


class MarkForm(forms.Form):
    key = forms.ChoiceField(label=_("Bond"), widget=Chips)
    change = forms.TypedChoiceField(
        label=_("Mark"),
        coerce=Mark,
        initial=Mark.PLUS,
        widget=Chips,
        choices=[
            (Mark.PLUS, _("Put a plus")),
            (Mark.MINUS, _("Put a minus")),
            (Mark.CLEAR_PLUS, _("Clear the plus")),
            (Mark.CLEAR_MINUS, _("Clear the minus")),
        ],
    )

    def __init__(self, data: QueryDict | None, sheet: Sheet) -> None:
        super().__init__(data)
        offer(
            self, "key", [(each.key, each.name) for each in sheet.traits.values() if each.is_bond]
        )
