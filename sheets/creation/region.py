"""What the GM has done with a sheet while its player is going through the steps."""

from typing import Any

from django.shortcuts import get_object_or_404

from campaigns.models import Campaign
from campaigns.rules.audiences import Viewer
from sheets.models import Character


def load(campaign: Campaign, key: str) -> Character:
    return get_object_or_404(Character.objects.select_related("owner"), campaign=campaign, key=key)


def admits(character: Character, viewer: Viewer) -> bool:
    return viewer.controls(character.owner_key)


def show(character: Character, viewer: Viewer) -> dict[str, Any]:
    return {"character": character}
