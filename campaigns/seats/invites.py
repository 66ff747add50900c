"""Invites are passed around a group, so whoever has sat at its table may know any of them."""

from campaigns.journal.acts import Act
from campaigns.models import Invite
from campaigns.rules.audiences import Role
from campaigns.rules.outcomes import event


def make_invite(act: Act, role: str) -> None:
    Invite.objects.create(campaign=act.campaign, role=role)
    act.record(event("invite_made", role=role))


def revoke_invite(act: Act, invite: Invite) -> None:
    act.record(event("invite_revoked", role=invite.role))
    invite.delete()


def replace_invites(act: Act, *, above: Role | None = None) -> None:
    """All of them, or those that give more than this role."""
    for invite in list(act.campaign.invites.all()):
        if above is None or not above.includes(Role(invite.role)):
            invite.delete()
            Invite.objects.create(campaign=act.campaign, role=invite.role)
            act.record(event("invite_replaced", role=invite.role))
