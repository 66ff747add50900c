from django.core.exceptions import PermissionDenied
from django.shortcuts import get_object_or_404

from campaigns.models import GameSession
from campaigns.rules.outcomes import Refusal
from campaigns.web.access import CampaignRequest
from sheets import store
from sheets.characters.rights import Rights, rights
from sheets.models import Character


def own_character(request: CampaignRequest, key: str) -> Character:
    """A character that this member plays, or any for a GM."""
    return controlled(request, get_object_or_404(store.characters(request.campaign), key=key))


def controlled(request: CampaignRequest, character: Character) -> Character:
    if not request.viewer.controls(character.owner_key):
        raise PermissionDenied
    return character


def editable(request: CampaignRequest, key: str, right: str) -> tuple[Character, Rights]:
    """A character on which this member has the named one of its `Rights`."""
    character = own_character(request, key)
    running = GameSession.running(request.campaign) is not None
    at_the_table = running and not store.sheet_of(character).in_intersession
    may = rights(request.viewer, character, at_the_table=at_the_table)
    if right == "spend" and not may.spend:
        raise Refusal("only_at_the_table")
    if right == "rewrite" and not may.rewrite:
        raise PermissionDenied(Refusal("sheet_locked", who=character.name))
    if not getattr(may, right):
        raise PermissionDenied
    return character, may
