from collections.abc import Callable, Iterable

from django.contrib import auth, messages
from django.contrib.auth.decorators import login_required
from django.contrib.auth.views import LoginView
from django.core.exceptions import PermissionDenied
from django.db.models import Prefetch
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST
from django_htmx.http import HttpResponseClientRedirect, HttpResponseClientRefresh

from campaigns.accounts.forms import PasswordForm, SignInForm
from campaigns.database.locks import locked, writing
from campaigns.journal.acts import Act, acting
from campaigns.live.signals import signed_out
from campaigns.models import Member, PersonalLink, User
from campaigns.models.campaigns import PRACTICE_KEY
from campaigns.models.columns import new_key
from campaigns.seats.forms import RenameForm
from campaigns.seats.keys import holders, shut_others_out
from campaigns.seats.members import edit_member
from campaigns.seats.models import seats_of
from campaigns.web.access import UserRequest
from campaigns.web.responses import dialog, page, posted

sign_in = LoginView.as_view(template_name="campaigns/accounts/sign_in.html", form_class=SignInForm)


@login_required
def account(request: UserRequest) -> HttpResponse:
    path = PersonalLink.shown_again(request.session.session_key or "", user=request.user)
    # Signing out everywhere else takes a shared seat from its other accounts.
    shared = [
        seat.campaign.name
        for seat in seats_of(request.user.pk).select_related("campaign")
        if any(each != request.user and each.has_usable_password() for each in holders(seat))
    ]
    return page(request, "campaigns/accounts/account.html", path=path, shared=shared)


@login_required
def rename(request: UserRequest) -> HttpResponse:
    form = RenameForm(posted(request), request.user)
    if not form.is_valid():
        return dialog(request, _("Change your name"), form)
    request.user.name = name = form.cleaned_data["name"]
    request.user.save(update_fields=["name"])
    _act_in(form.renamed, request.user, lambda act: edit_member(act, act.member, name=name))
    return HttpResponseClientRefresh()


@login_required
def password(request: UserRequest) -> HttpResponse:
    user, form = request.user, PasswordForm(posted(request), request.user)
    if not form.is_valid():
        return dialog(request, _("Sign-in name and password"), form)
    had_one = user.has_usable_password()
    user.username = form.cleaned_data["username"]
    user.set_password(form.cleaned_data["password"])
    user.save(update_fields=["username", "password"])
    if had_one:
        _sign_out_elsewhere(request)
    messages.success(request, _("You can now sign in with that name and password."))
    return HttpResponseClientRefresh()


@login_required
@require_POST
def device_link(request: UserRequest) -> HttpResponse:
    with writing():
        browser = request.session.session_key or ""
        path = PersonalLink.issue(PersonalLink.Purpose.DEVICE, shown_to=browser, user=request.user)
    return dialog(
        request,
        _("Sign in on another device"),
        template="campaigns/links/dialog.html",
        note=_("Open this link on your other device. Whoever opens it is signed in as you."),
        path=path,
    )


@login_required
@require_POST
def sign_out_elsewhere(request: UserRequest) -> HttpResponse:
    _sign_out_elsewhere(request)
    return redirect("account")


def _sign_out_elsewhere(request: UserRequest) -> None:
    request.user.session_salt = new_key()
    request.user.save(update_fields=["session_salt"])
    PersonalLink.objects.filter(user=request.user).delete()
    request.user.arrivals.all().delete()
    _act_in(seats_of(request.user.pk), request.user, lambda act: shut_others_out(act, request.user))
    auth.update_session_auth_hash(request, request.user)
    signed_out(request.user)
    messages.success(request, _("Your other devices are signed out."))


def _act_in(seats: Iterable[Member], user: User, command: Callable[[Act], None]) -> None:
    """One campaign at a time, in each seat that is still the user's once its lock is had."""
    for seat in seats:
        with locked(seat.campaign):
            if fresh := seats_of(user.pk).filter(pk=seat.pk).first():
                with acting(fresh) as act:
                    command(act)


@login_required
def sign_out(request: UserRequest) -> HttpResponse:
    if request.method == "POST":
        auth.logout(request)
        return HttpResponseClientRedirect("/")
    warning = _(
        "You have no password. To come back you will need a link from another device, "
        "or a GM's help."
    )
    note = _("Drafts and unsent lines in this browser are erased.")
    note += "" if request.user.has_usable_password() else f" {warning}"
    return dialog(request, _("Sign out?"), note=note, submit=_("Sign out"), danger=True)


@login_required
def people(request: UserRequest) -> HttpResponse:
    _require_host(request)
    real = Member.objects.exclude(campaign__key__startswith=PRACTICE_KEY).select_related("campaign")
    users = User.objects.prefetch_related(
        Prefetch("memberships", real), "spare_keys__member__campaign"
    )
    people = [
        (user, [*user.memberships.all(), *(spare.member for spare in user.spare_keys.all())])
        for user in users.order_by("pk")
    ]
    return page(request, "campaigns/accounts/people.html", people=people)


@login_required
@require_POST
def trust(request: UserRequest, pk: int) -> HttpResponse:
    _require_host(request)
    user = get_object_or_404(User, pk=pk)
    user.trusted = "trusted" in request.POST
    user.save(update_fields=["trusted"])
    return redirect("people")


def _require_host(request: UserRequest) -> None:
    if not request.user.is_host:
        raise PermissionDenied
