"""An archive holds no accounts, so after an import each member has to claim their seat."""

from collections import defaultdict
from dataclasses import dataclass, replace

from campaigns.acts import Act
from campaigns.commands import offer_handover
from campaigns.models import Campaign, Member
from campaigns.rules.outcomes import Refusal
from sheets.models import Character


@dataclass(frozen=True)
class Seat:
    member: Member
    characters: list[str]
    link: str = ""


def unclaimed(campaign: Campaign) -> list[Seat]:
    played = defaultdict(list)
    for owner, name in Character.objects.filter(campaign=campaign).values_list("owner", "name"):
        played[owner].append(name)
    members = Member.objects.filter(campaign=campaign, user=None, removed=False)
    return [Seat(member, played[member.pk]) for member in members]


def offer_all(act: Act) -> list[Seat]:
    seats = unclaimed(act.campaign)
    if not seats:
        raise Refusal("all_seats_claimed")
    return [replace(seat, link=offer_handover(act, seat.member)) for seat in seats]
