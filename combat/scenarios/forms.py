from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from campaigns.forms.base import RecordChoices, RecordForm, offer
from campaigns.forms.fields import Chips, ManyChips
from combat.models import Flag, Npc, NpcSkill, Scenario
from sheets.editing.forms import show_default_bases
from sheets.rules.stats import STAT_NAMES


class ScenarioForm(RecordForm):
    model = Scenario
    field_names = ("name", "summary", "notes", "turn_limit")


class FlagForm(RecordForm):
    model = Flag
    field_names = ("name", "clue", "needed_in")
    widgets = {"needed_in": Chips}


class NpcSkillForm(RecordForm):
    model = NpcSkill
    field_names = ("name", "clue", *STAT_NAMES)


class NpcForm(RecordForm):
    model = Npc
    field_names = ("name", "description", "notes", "phase", "passive", "persuaded_by", *STAT_NAMES)
    widgets = {"phase": Chips}

    yields = RecordChoices(label=_("Flags that it yields"), required=False, widget=ManyChips)

    def __init__(
        self, data: QueryDict | None, scenario: Scenario, npc: Npc | None = None, phase: str = ""
    ) -> None:
        super().__init__(data, scenario.campaign, npc)
        if npc:
            self.initial["yields"] = [row.flag for row in npc.yields.all()]
        elif phase == "climax":
            self.initial = {"phase": phase, "passive": False}
        offer(self, "yields", scenario.flags.all())
        offer(self, "persuaded_by", scenario.flags.all())
        self.order_fields(["name", "description", "notes", "phase", "passive", "yields"])
        show_default_bases(self)
