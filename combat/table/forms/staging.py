from typing import Any

from django import forms
from django.db.models import Q
from django.http import QueryDict
from django.utils.dates import WEEKDAYS_ABBR
from django.utils.translation import gettext_lazy as _

from campaigns.forms.base import EditForm, PartForm, RecordChoice, RecordChoices, offer
from campaigns.forms.fields import Chips, ManyChips, NumberField, TextField
from campaigns.models import Campaign, GameSession
from combat import models
from combat.rules import lineups
from combat.rules.actions import Phase
from combat.rules.table import Figure
from combat.table.store import load_table, meant_for
from sheets.editing.forms import reason_field
from sheets.intersession.forms import months_field
from sheets.models import Character, HouseRules, Standing, Trait
from sheets.rules.catalogue import DAYS, SLOTS

USUAL_XP = 15
NO_SKILL = "*"  # Cannot be a key.


class StartForm(forms.Form):
    scenario = RecordChoice(
        label=_("Scenario"), required=False, blank=True, empty_label=_("Improvise"), widget=Chips
    )
    characters = RecordChoices(
        label=_("Who plays"),
        help_text=_(
            "Latecomers can take a seat at any time. "
            "To see whether they can win, open the scenario and rehearse it."
        ),
        required=False,
        widget=ManyChips,
    )
    title = TextField(label=_("Title, if not the scenario's"), max_length=80, required=False)

    def __init__(self, data: QueryDict | None, campaign: Campaign) -> None:
        scenarios = models.Scenario.objects.filter(campaign=campaign, prepared=True)
        in_play = Character.objects.filter(campaign=campaign, standing=Standing.ACCEPTED)
        ready = in_play.exclude(intersessions__is_open=True)
        likeliest = (
            scenarios.filter(published=True).first() or scenarios.filter(copies=None).first()
        )
        latest = GameSession.begun(campaign).reverse()[:1]
        played = models.Figure.objects.filter(table__game_session__in=latest).values("character")
        expected = ready.filter(Q(owner__isnull=False) | Q(pk__in=played))
        super().__init__(data, initial={"scenario": likeliest, "characters": expected})
        offer(self, "scenario", scenarios)
        offer(self, "characters", ready)


class EndForm(forms.Form):
    xp = NumberField(
        label=_("XP for each who played"), min_value=0, max_value=9999, initial=USUAL_XP
    )
    reason = reason_field()
    months = months_field()


class SeatForm(forms.Form):
    brought = forms.MultipleChoiceField(label=_("Skills to bring onto the count"), widget=ManyChips)

    def __init__(self, data: QueryDict | None, skills: list[Trait], limit: int | None) -> None:
        super().__init__(data, initial={"brought": [skill.item.key for skill in skills[:limit]]})
        offer(self, "brought", [(skill.item.key, skill.item.name) for skill in skills])


class PhaseForm(forms.Form):
    on_stage = forms.MultipleChoiceField(label=_("NPCs on stage"), required=False, widget=ManyChips)

    def __init__(self, data: QueryDict | None, campaign: Campaign, to: Phase) -> None:
        self.table = load_table(campaign)
        super().__init__(data, initial={"on_stage": meant_for(campaign, to)})
        npcs = lineups.available(self.table)
        offer(self, "on_stage", [(npc.key, npc.name) for npc in npcs])
        if not npcs:
            del self.fields["on_stage"]
        self.spent = lineups.spent(self.table, to)
        for pc in self.spent:
            self.fields[f"restore_{pc.key}"] = _restore_field(pc)

    @property
    def values(self) -> dict[str, Any]:
        wanted = self.cleaned_data.get("on_stage", ())
        restored = ((pc.key, self.cleaned_data[f"restore_{pc.key}"]) for pc in self.spent)
        return {
            **lineups.changes(self.table, wanted),
            "restore": [(who, skill) for who, skill in restored if skill != NO_SKILL],
        }


def _restore_field(pc: Figure) -> forms.Field:
    """Required, so that the GM is told even of a PC that fell while the form was open."""
    label = _("{name} has no intact skill, and would enter incapacitated. Restore one?")
    return forms.ChoiceField(
        label=label.format(name=pc.name),
        choices=[(NO_SKILL, _("No")), *((skill.key, skill.name) for skill in pc.skills)],
        initial=NO_SKILL,
        error_messages={"required": _("This has happened since you opened the form. Choose.")},
        widget=Chips,
    )


class CalendarForm(forms.Form):
    week = NumberField(label=_("Week"), min_value=1, max_value=9999)
    day = forms.TypedChoiceField(label=_("Day"), choices=WEEKDAYS_ABBR, coerce=int, widget=Chips)
    slot = forms.TypedChoiceField(label=_("Slot"), coerce=int, widget=Chips)

    def __init__(self, data: QueryDict | None, now: int, house_rules: HouseRules) -> None:
        day, slot = divmod(now, SLOTS)
        super().__init__(data, initial={"week": day // DAYS + 1, "day": day % DAYS, "slot": slot})
        offer(self, "slot", list(enumerate(house_rules.slot_names)))

    @property
    def moment(self) -> int:
        week, day, slot = (int(self.cleaned_data[name]) for name in ("week", "day", "slot"))
        return ((week - 1) * DAYS + day) * SLOTS + slot


class TableForm(PartForm):
    model = models.Table
    widgets = {"companions": Chips}


class SceneForm(PartForm):
    model = models.Scene


class FigureForm(EditForm):
    ap = NumberField(label=_("AP"), min_value=-99, max_value=999)
    supports = NumberField(label=_("Supports"), min_value=0, max_value=99)
    destroyed = forms.MultipleChoiceField(
        label=_("Destroyed skills"), required=False, widget=ManyChips
    )

    def __init__(self, data: QueryDict | None, figure: Figure, *, counting: bool) -> None:
        destroyed = [skill.key for skill in figure.skills if skill.destroyed]
        initial = {"ap": figure.ap, "supports": figure.supports, "destroyed": destroyed}
        super().__init__(data, initial=initial)
        offer(self, "destroyed", [(skill.key, skill.name) for skill in figure.skills])
        if not (counting and figure.active):
            del self.fields["ap"], self.fields["supports"]
