"""Campaigns and their members."""

from typing import Any

from django.utils import timezone

from campaigns.acts import Act, acting
from campaigns.locks import locked
from campaigns.models import Campaign, Invite, Member, PersonalLink, User
from campaigns.rules.audiences import Role
from campaigns.rules.outcomes import Refusal, event


def found_campaign(user: User, name: str, language: str) -> Member:
    """A campaign with this user as its GM, and an invite for players."""
    campaign = Campaign.objects.create(name=name, language=language)
    Invite.objects.create(campaign=campaign)
    return join(campaign, user, user.name, Role.GM)


def join(campaign: Campaign, user: User, name: str, role: str) -> Member:
    with locked(campaign):
        member, is_new = Member.objects.get_or_create(
            campaign=campaign, user=user, defaults={"name": name, "role": role}
        )
        if is_new:
            with acting(member) as act:
                act.announce(event("member_joined", who=name, role=role))
    return member


def rename_campaign(act: Act, name: str) -> None:
    act.announce(event("renamed", old=act.campaign.name, new=name))
    act.campaign.name = name
    act.campaign.save(update_fields=["name"])


def set_deleted(act: Act, *, deleted: bool) -> None:
    """A deleted campaign is shut to everyone, but stays whole until it is purged."""
    act.campaign.deleted_at = timezone.now() if deleted else None
    act.campaign.save(update_fields=["deleted_at"])
    act.announce(event("campaign_deleted") if deleted else event("campaign_restored"))


def edit_member(act: Act, member: Member, **values: Any) -> None:
    if values.get("name", member.name) != member.name:
        act.announce(event("renamed", old=member.name, new=values["name"]))
    if values.get("role", member.role) != member.role:
        _step_down(act, member)
        act.announce(event("role_changed", who=member.name, role=values["role"]))
    act.update(member, **values)


def remove_member(act: Act, member: Member, *, revoke_invites: bool) -> None:
    _step_down(act, member)
    PersonalLink.objects.filter(member=member).delete()
    if revoke_invites:
        act.campaign.invites.all().delete()
    act.update(member, removed=True, user=None)
    act.announce(event("member_removed", who=member.name))


def _step_down(act: Act, member: Member) -> None:
    """A campaign always has a GM."""
    if not member.is_gm:
        return
    gms = Member.objects.filter(campaign=act.campaign, role=Role.GM).exclude(user=None)
    if not gms.exclude(pk=member.pk).exists():
        raise Refusal("last_gm")
    _withdraw_gm_links(act, member)


def _withdraw_gm_links(act: Act, gm: Member) -> None:
    """Whoever held this seat keeps no way back in as a GM."""
    PersonalLink.objects.filter(issuer=gm).delete()
    act.campaign.invites.filter(role=Role.GM).delete()


def make_invite(act: Act, role: str) -> None:
    Invite.objects.create(campaign=act.campaign, role=role)
    act.record(event("invite_made", role=role))


def revoke_invite(act: Act, invite: Invite) -> None:
    act.record(event("invite_revoked", role=invite.role))
    invite.delete()


def offer_handover(act: Act, member: Member) -> str:
    act.announce(event("handover_offered", who=member.name))
    return PersonalLink.issue(PersonalLink.Purpose.HANDOVER, issuer=act.member, member=member)


def take_over(act: Act, user: User) -> None:
    """Give the acting membership, and nothing else of its old account, to this user."""
    if user.memberships.filter(campaign=act.campaign).exclude(pk=act.member.pk).exists():
        raise Refusal("already_a_member")
    if act.member.is_gm:
        _withdraw_gm_links(act, act.member)
    act.update(act.member, user=user)
    act.announce(event("handed_over", who=act.member.name))
