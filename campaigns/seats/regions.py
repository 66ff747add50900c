from typing import Any

from campaigns.live.regions import Region
from campaigns.models import Campaign, Claim, Invite, Member
from campaigns.rules.audiences import Role, Viewer
from campaigns.seats.names import as_read


def load_members(campaign: Campaign, key: str) -> list[Member]:
    return list(Member.objects.filter(campaign=campaign, removed=False))


def show_members(members: list[Member], viewer: Viewer) -> dict[str, Any]:
    return {"members": members}


def show_roster(members: list[Member], viewer: Viewer) -> dict[str, Any]:
    first = {as_read(each.name): each for each in reversed(members)}
    twins = [each for each in members if first[as_read(each.name)] != each]
    return {"members": members, "twins": twins}


def load_invites(campaign: Campaign, key: str) -> list[Invite]:
    return list(campaign.invites.all())


def show_invites(invites: list[Invite], viewer: Viewer) -> dict[str, Any]:
    return {"invites": invites}


def load_claims(campaign: Campaign, key: str) -> list[Claim]:
    return list(Claim.unanswered(campaign.pk).select_related("member"))


def show_claims(claims: list[Claim], viewer: Viewer) -> dict[str, Any]:
    return {"claims": claims}


REGIONS: dict[str, Region[Any]] = {
    "presence": Region("campaigns/seats/presence.html", load_members, show_members),
    "members": Region("campaigns/seats/member_list.html", load_members, show_roster, personal=True),
    "invites": Region("campaigns/seats/invite_list.html", load_invites, show_invites, role=Role.GM),
    "claims": Region("campaigns/seats/claims.html", load_claims, show_claims, role=Role.GM),
}
