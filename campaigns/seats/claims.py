"""“I have played here before”: a browser asks for a seat, a GM answers, and the browser collects.

A request and its collection are acts of the seat itself, since the asker is nobody yet.
"""

import secrets

from django.db.models import QuerySet
from django.utils import timezone

from campaigns.journal.acts import Act
from campaigns.models import Campaign, Claim, Invite, Member, User
from campaigns.rules.audiences import Role
from campaigns.rules.outcomes import Refusal, event
from campaigns.seats import keys

CODES = range(1000, 10_000)


def claimable(campaign: Campaign) -> QuerySet[Member]:
    return Member.objects.filter(campaign=campaign, removed=False).exclude(role=Role.GM)


def ask(act: Act, invite: Invite, visit: str) -> None:
    """In place of the visit's earlier request, if it made one."""
    drop_expired(act)
    Claim.objects.filter(visit=visit).delete()
    shown = set(Claim.objects.filter(member__campaign=act.campaign).values_list("code", flat=True))
    Claim.objects.create(
        invite=invite,
        member=act.member,
        visit=visit,
        code=secrets.choice([code for code in map(str, CODES) if code not in shown]),
        expires_at=timezone.now() + Claim.LIFETIME,
    )
    act.record(event("claim_made", who=act.member.name))


def approve(act: Act, key: str) -> None:
    claim = _unanswered(act, key)
    # Afresh, since the asker's phone may be showing the chat in which they gave the code.
    claim.approver, claim.expires_at = act.member, timezone.now() + Claim.LIFETIME
    claim.save()
    act.record(event("claim_approved", who=claim.member.name))


def decline(act: Act, key: str) -> None:
    claim = _unanswered(act, key)
    claim.declined = True
    claim.save()
    act.record(event("claim_declined", who=claim.member.name))


def _unanswered(act: Act, key: str) -> Claim:
    claim = Claim.unanswered(act.campaign.pk).filter(key=key).first()
    if claim is None:
        raise Refusal("claim_gone")
    return claim


def collect(act: Act, claim: Claim, user: User) -> None:
    """Those who sit in the seat already stay in it: they are likely the same person."""
    seat = act.member
    if claim.approver is None or seat not in claimable(act.campaign):
        raise Refusal("claim_gone")
    claim.delete()
    keys.warn(seat, keys.holders(seat))
    keys.give_key(act, seat, user)
    act.announce(event("seat_claimed", who=seat.name, approver=claim.approver.name))


def drop_expired(act: Act) -> None:
    expired = Claim.objects.filter(member__campaign=act.campaign, expires_at__lte=timezone.now())
    unanswered = expired.filter(approver=None, declined=False).select_related("member")
    act.record(*(event("claim_expired", who=claim.member.name) for claim in unanswered))
    expired.delete()
