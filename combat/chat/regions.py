"""Whom a member may speak as in chat."""

from typing import Any

from campaigns.models import Campaign
from campaigns.rules.audiences import Viewer
from combat.models import Npc
from combat.table.store import find_tonight, people
from sheets.models import SHELVED, Character

Voices = list[tuple[str, str, str | None]]  # A key, a name, and the member who plays it.


def load(campaign: Campaign, key: str) -> Voices:
    cast = people(campaign).values() if find_tonight(campaign) else ()
    pcs = Character.objects.filter(campaign=campaign).exclude(standing__in=SHELVED)
    npcs: Voices = [(each.key, each.name, None) for each in cast if isinstance(each, Npc)]
    return [*npcs, *pcs.values_list("key", "name", "owner__key")]


def show(voices: Voices, viewer: Viewer) -> dict[str, Any]:
    own = (key for key, _name, owner in voices if viewer.owns(owner) and not viewer.is_gm)
    controlled = [(key, name) for key, name, owner in voices if viewer.controls(owner)]
    return {"voices": controlled, "usual": next(own, None)}
