"""Founding, joining, renaming and deleting a campaign."""

from django.utils import timezone

from campaigns.database.locks import locked
from campaigns.journal.acts import Act, acting
from campaigns.models import Campaign, Invite, Member, User
from campaigns.rules.audiences import Role
from campaigns.rules.outcomes import event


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
