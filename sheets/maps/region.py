"""A character's map. Its key is the character's, or `character.outline` for a plan as well."""

from dataclasses import dataclass
from typing import Any

from django.shortcuts import get_object_or_404
from django.urls import reverse

from campaigns.models import Campaign
from campaigns.rules.audiences import Viewer
from sheets import store
from sheets.maps.drawing import draw
from sheets.maps.journeys import Journey, load_journeys
from sheets.maps.pace import load_pace
from sheets.maps.planner import Planner
from sheets.models import Character
from sheets.rules.catalogue import Catalogue, Outline, OutlineKind


@dataclass(frozen=True)
class MapState:
    character: Character
    catalogue: Catalogue
    journeys: dict[OutlineKind, Journey]
    planner: Planner | None


def load(campaign: Campaign, key: str) -> MapState:
    who, _, destination = key.partition(".")
    character = get_object_or_404(store.characters(campaign), key=who)
    catalogue, planner = store.load_catalogue(campaign), None
    # A target that was deleted while someone was looking leaves the plain map.
    if target := catalogue.outlines.get(destination):
        intersession = store.open_intersession(character)
        sheet = store.sheet_of(character)
        planner = Planner(sheet, intersession, catalogue, target, load_pace(campaign))
    return MapState(character, catalogue, load_journeys(character, catalogue), planner)


def show(state: MapState, viewer: Viewer) -> dict[str, Any]:
    character = state.character
    panel = state.planner.panel(own=viewer.controls(character.owner_key)) if state.planner else {}
    planned = [step.move for step, *_ in panel.get("steps", ())]

    def link(outline: Outline) -> str:
        url = reverse("sheet-plan", args=[character.campaign.key, character.key, outline.key])
        return f"{url}#plan"

    maps = [draw(state.catalogue, k, link, state.journeys[k], planned) for k in OutlineKind]
    return {"character": character, "maps": maps, **panel}
