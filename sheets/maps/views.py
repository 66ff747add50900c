from django.http import HttpResponse

from campaigns.rules.audiences import Role
from campaigns.web.access import CampaignRequest, access, command, find
from campaigns.web.responses import page
from sheets.intersession.lookups import own_intersession, seen_version
from sheets.maps import commands
from sheets.models import Character, Outline


@access()
def sheet_map(request: CampaignRequest, key: str) -> HttpResponse:
    return page(request, "sheets/catalogue/sheet_map.html", character=find(request, Character, key))


@access()
def plan(request: CampaignRequest, key: str, outline: str) -> HttpResponse:
    character, target = find(request, Character, key), find(request, Outline, outline)
    route = f"{character.key}.{target.key}"
    return page(request, "sheets/catalogue/sheet_map.html", character=character, route=route)


@command(Role.PLAYER)
def take_next_step(request: CampaignRequest, key: str, outline: str) -> None:
    commands.take_next_step(own_intersession(request, key), seen_version(request), outline)
