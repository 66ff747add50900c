from combat.models.scenarios import Flag, Handout, Npc, NpcSkill, Scenario, Yield
from combat.models.tables import Benched, Leave, MarkRequest, Participant, Scene, Table

__all__ = [
    "Benched",
    "Flag",
    "Handout",
    "Leave",
    "MarkRequest",
    "Npc",
    "NpcSkill",
    "Participant",
    "Scenario",
    "Scene",
    "Table",
    "Yield",
]
