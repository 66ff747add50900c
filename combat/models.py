from combat.scenarios.models import Flag, Handout, Npc, NpcSkill, Reader, Scenario, Yield
from combat.table.models import Benched, Figure, Leave, MarkRequest, Mood, Scene, Table

__all__ = [
    "Benched",
    "Figure",
    "Flag",
    "Handout",
    "Leave",
    "MarkRequest",
    "Mood",
    "Npc",
    "NpcSkill",
    "Reader",
    "Scenario",
    "Scene",
    "Table",
    "Yield",
]
