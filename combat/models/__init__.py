from combat.models.scenarios import Flag, Handout, Npc, NpcSkill, Reader, Scenario, Yield
from combat.models.tables import Benched, Leave, MarkRequest, Mood, Participant, Scene, Table

__all__ = [
    "Benched",
    "Flag",
    "Handout",
    "Leave",
    "MarkRequest",
    "Mood",
    "Npc",
    "NpcSkill",
    "Participant",
    "Reader",
    "Scenario",
    "Scene",
    "Table",
    "Yield",
]
