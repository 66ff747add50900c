"""Changing who sits in a seat, and as what. Whoever loses a right keeps no link that gives it."""

from typing import Any

from campaigns.journal.acts import Act
from campaigns.models import Member, PersonalLink, User
from campaigns.rules.audiences import Role
from campaigns.rules.outcomes import Refusal, event
from campaigns.seats import keys, merging
from campaigns.seats.invites import replace_invites


def edit_member(act: Act, member: Member, **values: Any) -> None:
    if values.get("name", member.name) != member.name:
        act.announce(event("renamed", old=member.name, new=values["name"]))
    if values.get("role", member.role) != member.role:
        _change_role(act, member, Role(values["role"]))
    act.update(member, **values)


def _change_role(act: Act, member: Member, role: Role) -> None:
    _step_down(act, member)
    act.announce(event("role_changed", who=member.name, role=role.value))
    if role is Role.GM:
        member.claims.all().delete()
    elif not role.includes(Role(member.role)):
        replace_invites(act, above=role)


def remove_member(act: Act, member: Member) -> None:
    _step_down(act, member)
    PersonalLink.objects.filter(member=member).delete()
    keys.change_locks(act, member, None)
    act.update(member, removed=True)
    act.announce(event("member_removed", who=member.name))
    replace_invites(act)


def _step_down(act: Act, member: Member) -> None:
    """A campaign always has a GM."""
    if not member.is_gm:
        return
    gms = Member.objects.filter(campaign=act.campaign, role=Role.GM).exclude(user=None)
    if not gms.exclude(pk=member.pk).exists():
        raise Refusal("last_gm")
    _withdraw_offers(member)


def _withdraw_offers(gm: Member) -> None:
    PersonalLink.objects.filter(issuer=gm).delete()
    gm.approved_claims.all().delete()


def offer_handover(act: Act, member: Member, shown_to: str = "") -> str:
    act.announce(event("handover_offered", who=member.name))
    purpose = PersonalLink.Purpose.HANDOVER
    return PersonalLink.issue(purpose, issuer=act.member, shown_to=shown_to, member=member)


def require_no_loss(twin: Member | None, seat: Member) -> None:
    """A GM who tries out a player's link must not end as that player."""
    if twin and twin.is_gm and not seat.is_gm:
        raise Refusal("already_a_member")


def take_over(act: Act, user: User, twin: Member | None = None) -> None:
    """Give the acting seat, and nothing else of its old account, to this user alone.

    `twin` is the user's other seat in the campaign, which becomes part of this one.
    """
    seat = act.member
    require_no_loss(twin, seat)
    act.announce(event("handed_over", who=seat.name))
    if twin:
        merging.absorb(act, seat, twin)
    if any(holder != user for holder in keys.holders(seat)):
        _withdraw_offers(seat)
        replace_invites(act)
    keys.change_locks(act, seat, user)
