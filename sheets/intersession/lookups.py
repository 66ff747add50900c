from django.core.exceptions import BadRequest

from campaigns.rules.outcomes import Refusal
from campaigns.web.access import CampaignRequest, find
from sheets import store
from sheets.characters.lookups import controlled
from sheets.models import Character, Intersession


def own_intersession(request: CampaignRequest, key: str) -> Intersession:
    character = controlled(request, find(request, Character, key))
    intersession = store.open_intersession(character)
    if intersession is None:
        raise Refusal("no_intersession", who=character.name)
    return intersession


def seen_version(request: CampaignRequest) -> int:
    """That of the basket, as the page showed it."""
    try:
        return int(request.POST.get("version", ""))
    except ValueError as error:
        raise BadRequest from error
