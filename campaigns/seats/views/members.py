"""The Members page, and what a GM does about seats."""

from django.core.exceptions import PermissionDenied
from django.http import HttpResponse
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from campaigns.models import Member, PersonalLink
from campaigns.rules.audiences import Role
from campaigns.seats import claims, invites, keys, merging
from campaigns.seats.forms import InviteForm, MemberForm, MergeForm, OwnMemberForm
from campaigns.seats.members import edit_member, offer_handover, remove_member
from campaigns.web.access import CampaignRequest, access, command, find
from campaigns.web.responses import dialog, done, page, posted


@access()
def members(request: CampaignRequest) -> HttpResponse:
    return page(request, "campaigns/seats/members.html")


@access()
def edit(request: CampaignRequest, key: str) -> HttpResponse:
    member = find(request, Member, key, removed=False)
    if member != request.member and not request.viewer.is_gm:
        raise PermissionDenied
    form_class = MemberForm if request.viewer.is_gm else OwnMemberForm
    form = form_class(posted(request), request.campaign, member)
    if form.is_valid():
        edit_member(request.act, member, **form.values)
        return done()
    return dialog(request, member.name, form)


@access(Role.GM)
def remove(request: CampaignRequest, key: str) -> HttpResponse:
    member = find(request, Member, key, removed=False)
    if request.method == "POST":
        remove_member(request.act, member)
        return done()
    title = _("Remove {name}?").format(name=member.name)
    note = _(
        "They lose access at once. Their characters and their lines in the log stay. "
        "The invite links are replaced with new ones, so that they cannot join again."
    )
    return dialog(request, title, note=note, submit=_("Remove"), danger=True)


@access(Role.GM)
def merge(request: CampaignRequest, key: str) -> HttpResponse:
    twin = find(request, Member, key, removed=False)
    form = MergeForm(posted(request), twin)
    if form.is_valid():
        merging.merge(request.act, form.cleaned_data["into"], twin)
        return done()
    title = _("Merge {name} into another member").format(name=twin.name)
    note = _(
        "For one person who joined twice. Their characters, lines, whispers and handouts become "
        "one member's, and both sign-ins can read them all. The whole table is told. "
        "This cannot be undone."
    )
    return dialog(request, title, form, note=note, submit=_("Merge"), danger=True)


@access(Role.GM)
def hand_over(request: CampaignRequest, key: str) -> HttpResponse:
    member, browser = find(request, Member, key, removed=False), request.session.session_key or ""
    if request.method == "POST":
        offer_handover(request.act, member, browser)
    title = _("Hand over the seat of {name}").format(name=member.name)
    note = _(
        "Whoever opens the link takes over this seat and its characters. The old sign-in loses "
        "them, and the invite links that it could know are replaced. The whole table is told."
    )
    if path := PersonalLink.shown_again(browser, member=member):
        return dialog(request, title, template="campaigns/links/dialog.html", note=note, path=path)
    return dialog(request, title, note=note, submit=_("Make the link"))


@access(Role.GM)
def new_invite(request: CampaignRequest) -> HttpResponse:
    form = InviteForm(posted(request))
    if form.is_valid():
        invites.make_invite(request.act, **form.cleaned_data)
        return done()
    return dialog(request, _("New invite link"), form, submit=_("Make the link"))


@command(Role.GM)
def revoke_invite(request: CampaignRequest, token: str) -> None:
    invites.revoke_invite(request.act, get_object_or_404(request.campaign.invites, token=token))


@command(Role.GM)
def approve_claim(request: CampaignRequest, key: str) -> None:
    claims.approve(request.act, key)


@command(Role.GM)
def decline_claim(request: CampaignRequest, key: str) -> None:
    claims.decline(request.act, key)


@command(Role.GM)
def drop_expired_claims(request: CampaignRequest) -> None:
    claims.drop_expired(request.act)


@access()
def key_notice(request: CampaignRequest) -> HttpResponse:
    if request.method != "POST":
        return page(request, "campaigns/seats/key_notice.html")
    if "shut_out" in request.POST:
        keys.shut_others_out(request.act, request.user)
    request.member.key_notices.filter(user=request.user).delete()
    return HttpResponse()  # In the notice's place.
