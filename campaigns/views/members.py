from django.core.exceptions import PermissionDenied
from django.http import HttpResponse
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _
from django_htmx.http import HttpResponseClientRefresh

from campaigns import commands
from campaigns.access import CampaignRequest, access, command, find
from campaigns.forms.members import (
    CampaignNameForm,
    InviteForm,
    MemberForm,
    OwnMemberForm,
    RemovalForm,
)
from campaigns.models import Member
from campaigns.responses import dialog, done, page, posted
from campaigns.rules.audiences import Role


@access()
def members(request: CampaignRequest) -> HttpResponse:
    return page(request, "campaigns/members.html")


@access(Role.GM)
def rename_campaign(request: CampaignRequest) -> HttpResponse:
    form = CampaignNameForm(posted(request), initial={"name": request.campaign.name})
    if not form.is_valid():
        return dialog(request, _("Rename the campaign"), form)
    if form.changes:
        commands.rename_campaign(request.act, **form.changes)
    return HttpResponseClientRefresh()


@access()
def edit(request: CampaignRequest, key: str) -> HttpResponse:
    member = find(request, Member, key, removed=False)
    if member != request.member and not request.viewer.is_gm:
        raise PermissionDenied
    form_class = MemberForm if request.viewer.is_gm else OwnMemberForm
    form = form_class(posted(request), request.campaign, member)
    if form.is_valid():
        commands.edit_member(request.act, member, **form.values)
        return done()
    return dialog(request, member.name, form)


@access(Role.GM)
def remove(request: CampaignRequest, key: str) -> HttpResponse:
    member, form = find(request, Member, key, removed=False), RemovalForm(posted(request))
    if form.is_valid():
        commands.remove_member(request.act, member, **form.cleaned_data)
        return done()
    return dialog(
        request,
        _("Remove {name}?").format(name=member.name),
        form,
        note=_("They lose access at once. Their characters and their lines in the log stay."),
        submit=_("Remove"),
        danger=True,
    )


@access(Role.GM)
def hand_over(request: CampaignRequest, key: str) -> HttpResponse:
    member = find(request, Member, key, removed=False)
    title = _("Hand over the seat of {name}").format(name=member.name)
    note = _(
        "For someone who is locked out. Whoever opens the link takes over this seat and its "
        "characters, and the old sign-in loses them. The whole table is told."
    )
    if request.method != "POST":
        return dialog(request, title, note=note, submit=_("Make the link"))
    path = commands.offer_handover(request.act, member)
    return dialog(request, title, template="campaigns/link_dialog.html", note=note, path=path)


@access(Role.GM)
def new_invite(request: CampaignRequest) -> HttpResponse:
    form = InviteForm(posted(request))
    if form.is_valid():
        commands.make_invite(request.act, **form.cleaned_data)
        return done()
    return dialog(request, _("New invite link"), form, submit=_("Make the link"))


@command(Role.GM)
def revoke_invite(request: CampaignRequest, token: str) -> None:
    commands.revoke_invite(request.act, get_object_or_404(request.campaign.invites, token=token))
