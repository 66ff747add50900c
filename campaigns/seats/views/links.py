"""One-time links. Opening one only shows a page: nothing is used up until its button is pressed."""

from django.http import HttpRequest
from django.urls import reverse
from django.utils.translation import gettext as _

from campaigns.accounts.forms import NameForm
from campaigns.database.locks import locked, writing
from campaigns.journal.acts import acting
from campaigns.models import Arrival, Member, PersonalLink, User
from campaigns.rules.outcomes import Refusal, why_not
from campaigns.seats import members
from campaigns.seats.forms import HandoverForm
from campaigns.seats.models import real_seats_of, seats_of
from campaigns.seats.visits import Outcome, Visit, way_in
from campaigns.web.responses import page, posted


@way_in
def personal_link(request: HttpRequest, visit: Visit) -> Outcome:
    link = PersonalLink.find(visit.token)
    if link is None:
        return visit.dead_end(_("This link has been used or has expired. Get a new one."))
    if link.member:
        return _hand_over(request, visit, link, link.member)
    if link.user:
        return _sign_in_here(request, visit, link, link.user)
    return _create_host(request, visit, link)


def _create_host(request: HttpRequest, visit: Visit, link: PersonalLink) -> Outcome:
    form = NameForm(posted(request))
    if not form.is_valid():
        return page(request, "campaigns/links/host.html", form=form)
    with writing():
        if arrival := _use_up(visit, link):
            return arrival
        user = User.objects.create_user(form.cleaned_data["name"], is_host=True)
        return visit.arrive(user, reverse("home"))


def _sign_in_here(request: HttpRequest, visit: Visit, link: PersonalLink, user: User) -> Outcome:
    if request.method != "POST":
        return page(request, "campaigns/links/device.html", account=user)
    seats = list(real_seats_of(user.pk).filter(campaign__deleted_at=None))
    destination = seats[0].campaign.get_absolute_url() if len(seats) == 1 else reverse("home")
    with writing():
        return _use_up(visit, link) or visit.arrive(user, destination)


def _hand_over(request: HttpRequest, visit: Visit, link: PersonalLink, seat: Member) -> Outcome:
    with locked(seat.campaign):
        own = seats_of(request.user.pk).filter(campaign=seat.campaign)
        twin = own.exclude(pk=seat.pk).first()
        form = HandoverForm(posted(request), twin)
        refusal = why_not(members.require_no_loss, twin, seat)
        if refusal or not form.is_valid():
            template = "campaigns/links/handover.html"
            return page(request, template, seat=seat, twin=twin, form=form, refusal=refusal)
        if arrival := _use_up(visit, link):
            return arrival
        seat.refresh_from_db()
        with acting(seat) as act:
            user = visit.own_or_new_account(seat.name)
            members.take_over(act, user, twin)
        return visit.arrive(user, seat.campaign.get_absolute_url())


def _use_up(visit: Visit, link: PersonalLink) -> Arrival | None:
    """Gives the arrival, if it was this very browser that was quicker."""
    if link.use_up():
        return None
    if arrival := visit.earlier_arrival():
        return arrival
    raise Refusal("link_used")
