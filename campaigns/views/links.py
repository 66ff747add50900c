"""The ways in. Opening a link only shows a page: nothing is used up until its button is pressed."""

from django.contrib import auth
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from campaigns import commands
from campaigns.acts import acting
from campaigns.forms.accounts import NameForm
from campaigns.locks import locked, writing
from campaigns.models import Invite, Member, PersonalLink, User
from campaigns.rates import too_often
from campaigns.responses import page, posted, problem
from campaigns.rules.outcomes import Refusal

MOST_MEMBERS = 100


def invite(request: HttpRequest, token: str) -> HttpResponse:
    found = Invite.objects.select_related("campaign").filter(token=token).first()
    if found is None:
        return problem(request, _("This invite no longer works. Ask your GM for a new link."), 404)
    if Member.objects.filter(campaign=found.campaign, user=request.user.pk or 0).exists():
        return redirect(found.campaign)
    form = NameForm(posted(request), initial={"name": getattr(request.user, "name", "")})
    if not form.is_valid():
        return page(request, "campaigns/invite.html", invite=found, form=form)
    return too_often(request, "join", found.pk) or _join(request, found, form.cleaned_data["name"])


def _join(request: HttpRequest, found: Invite, name: str) -> HttpResponse:
    with locked(found.campaign):
        if Member.objects.filter(campaign=found.campaign, removed=False).count() >= MOST_MEMBERS:
            message = _("This campaign is full, at {most} members. Ask your GM to make room.")
            return problem(request, message.format(most=MOST_MEMBERS), 409)
        user = _own_or_new_account(request, name)
        commands.join(found.campaign, user, name, found.role)
    _sign_in(request, user)
    return redirect(found.campaign)


def personal_link(request: HttpRequest, token: str) -> HttpResponse:
    link = PersonalLink.find(token)
    if link is None:
        return problem(request, _("This link has been used or has expired. Get a new one."), 404)
    if link.member:
        return _hand_over(request, link, link.member)
    if link.user:
        return _sign_in_here(request, link, link.user)
    return _create_host(request, link)


def _create_host(request: HttpRequest, link: PersonalLink) -> HttpResponse:
    form = NameForm(posted(request))
    if not form.is_valid():
        return page(request, "campaigns/link_host.html", form=form)
    with writing():
        _use_up(link)
        user = User.objects.create_user(form.cleaned_data["name"], is_host=True)
    _sign_in(request, user)
    return redirect("home")


def _sign_in_here(request: HttpRequest, link: PersonalLink, user: User) -> HttpResponse:
    if request.method != "POST":
        return page(request, "campaigns/link_device.html", account=user)
    with writing():
        _use_up(link)
    _sign_in(request, user)
    memberships = list(user.memberships.all())
    return redirect(memberships[0].campaign if len(memberships) == 1 else "home")


def _hand_over(request: HttpRequest, link: PersonalLink, member: Member) -> HttpResponse:
    if request.method != "POST":
        return page(request, "campaigns/link_handover.html", seat=member)
    with acting(member) as act:
        _use_up(link)
        user = _own_or_new_account(request, member.name)
        commands.take_over(act, user)
    _sign_in(request, user)
    return redirect(member.campaign)


def _use_up(link: PersonalLink) -> None:
    if not link.use_up():
        raise Refusal("link_used")


def _own_or_new_account(request: HttpRequest, name: str) -> User:
    return User.objects.filter(pk=request.user.pk or 0).first() or User.objects.create_user(name)


def _sign_in(request: HttpRequest, user: User) -> None:
    if request.user.pk != user.pk:
        auth.login(request, user, backend="django.contrib.auth.backends.ModelBackend")
