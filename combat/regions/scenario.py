from typing import Any

from django.db.models import Count
from django.shortcuts import get_object_or_404

from campaigns.models import Campaign
from campaigns.rules.audiences import Viewer
from combat.models import Scenario
from sheets.models import HouseRules
from sheets.rules.stats import derive


def load(campaign: Campaign, key: str) -> tuple[Scenario, HouseRules]:
    scenarios = Scenario.objects.prefetch_related(
        "flags", "handouts__picture", "npcs__skills", "npcs__yields__flag", "npcs__persuaded_by"
    )
    return get_object_or_404(scenarios, campaign=campaign, key=key), HouseRules.of(campaign)


def show(state: tuple[Scenario, HouseRules], viewer: Viewer) -> dict[str, Any]:
    scenario, house_rules = state
    return {
        "scenario": scenario,
        "npcs": [
            (npc, derive(npc.bases(house_rules.bases), (s.effects for s in npc.skills.all())))
            for npc in scenario.npcs.all()
        ],
    }


def load_all(campaign: Campaign, key: str) -> list[Scenario]:
    prepared = Scenario.objects.filter(campaign=campaign, prepared=True).order_by("pk")
    counts = {"plays": Count("copies", distinct=True), "cast": Count("npcs", distinct=True)}
    return list(prepared.annotate(**counts))


def show_all(scenarios: list[Scenario], viewer: Viewer) -> dict[str, Any]:
    return {"scenarios": scenarios}
