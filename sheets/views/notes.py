from django.core.exceptions import PermissionDenied

from campaigns.rules.audiences import Role
from campaigns.web.access import CampaignRequest, command, find
from sheets.commands import notes
from sheets.models import KeptNotes


@command(Role.PLAYER)
def hand_on(request: CampaignRequest, key: str, kept: str, member: str) -> None:
    found = find(request, KeptNotes, kept, character__key=key)
    if not (request.viewer.is_gm or found.author == request.member):
        raise PermissionDenied
    notes.hand_on(request.act, found, to=member)
