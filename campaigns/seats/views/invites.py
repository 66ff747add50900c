"""What an invite opens: joining as someone new, or asking for a seat that one has had before."""

from collections.abc import Callable
from functools import wraps

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django_htmx.http import HttpResponseClientRefresh

from campaigns import commands
from campaigns.database.locks import locked
from campaigns.journal.acts import acting
from campaigns.models import Claim, Invite, Member
from campaigns.seats import claims
from campaigns.seats.forms import ClaimForm, JoinForm
from campaigns.seats.models import seats_of
from campaigns.seats.visits import Outcome, Visit, way_in
from campaigns.web.rates import too_often
from campaigns.web.responses import done, go_to, page, posted, problem

MOST_MEMBERS = 100


def invited(view: Callable[[HttpRequest, Visit, Invite], Outcome]) -> Callable[..., HttpResponse]:
    """For a browser with no seat yet, while the invite stands. A POST runs in the lock."""

    def find(token: str) -> Invite | None:
        return Invite.objects.select_related("campaign").filter(token=token).first()

    def run(request: HttpRequest, visit: Visit, invite: Invite | None) -> Outcome:
        if invite is None:
            return visit.dead_end(_("This invite no longer works. Ask your GM for a new link."))
        if seats_of(request.user.pk).filter(campaign=invite.campaign).exists():
            return go_to(request, invite.campaign.get_absolute_url())
        return view(request, visit, invite)

    @wraps(view)
    def guarded(request: HttpRequest, visit: Visit) -> Outcome:
        invite = find(visit.token)
        if invite is None or request.method != "POST":
            return run(request, visit, invite)
        with locked(invite.campaign):
            return visit.earlier_arrival() or run(request, visit, find(visit.token))

    return way_in(guarded)


@invited
def join(request: HttpRequest, visit: Visit, invite: Invite) -> Outcome:
    campaign = invite.campaign
    form = JoinForm(posted(request), campaign, initial={"name": getattr(request.user, "name", "")})
    if not form.is_valid():
        return page(
            request,
            "campaigns/seats/invite.html",
            invite=invite,
            form=form,
            has_seats=claims.claimable(campaign).exists(),
            asked=Claim.unexpired().filter(visit=visit.key, declined=False).first(),
        )
    if refusal := too_often(request, "join", invite.pk):
        return refusal
    if Member.objects.filter(campaign=campaign, removed=False).count() >= MOST_MEMBERS:
        message = _("This campaign is full, at {most} members. Ask your GM to make room.")
        return problem(request, message.format(most=MOST_MEMBERS), 409)
    user = visit.own_or_new_account(form.cleaned_data["name"])
    Claim.objects.filter(visit=visit.key).delete()
    commands.join(campaign, user, form.cleaned_data["name"], invite.role)
    return visit.arrive(user, campaign.get_absolute_url())


@invited
def ask(request: HttpRequest, visit: Visit, invite: Invite) -> Outcome:
    form = ClaimForm(posted(request), invite.campaign)
    if not form.is_valid():
        return page(request, "campaigns/seats/ask.html", invite=invite, form=form)
    seat = form.cleaned_data["seat"]
    # Asking twice keeps the code, which the GM may have been told already.
    if not Claim.unexpired().filter(visit=visit.key, member=seat, declined=False).exists():
        refusal = too_often(request, "claim-for", seat.pk) or too_often(request, "claim", invite.pk)
        if refusal:
            return refusal
        with acting(seat) as act:
            claims.ask(act, invite, visit.key)
    return redirect("claim-wait", invite.token)


@invited
def wait(request: HttpRequest, visit: Visit, invite: Invite) -> Outcome:
    claim = Claim.unexpired().filter(visit=visit.key).select_related("member").first()
    if claim and claim.approver_id and request.method == "POST":
        with acting(claim.member) as act:
            user = visit.own_or_new_account(claim.member.name)
            claims.collect(act, claim, user)
        return visit.arrive(user, invite.campaign.get_absolute_url())
    if visit.by_htmx:
        is_unanswered = claim and not (claim.approver_id or claim.declined)
        return done() if is_unanswered else HttpResponseClientRefresh()
    return page(request, "campaigns/seats/wait.html", invite=invite, claim=claim)
