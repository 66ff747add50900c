from django.core.exceptions import PermissionDenied
from django.http import HttpResponse
from django.utils.translation import gettext as _

from campaigns.rules.audiences import Role
from campaigns.web.access import CampaignRequest, access, command, find
from campaigns.web.responses import dialog, done, posted
from sheets.commands import intersessions, rulings
from sheets.forms.characters import ReasonForm
from sheets.models import Character, Outline, Ruling
from sheets.views.lookups import own_intersession


@command(Role.PLAYER)
def rule_on(request: CampaignRequest, key: str, outline: str, verdict: str) -> None:
    if verdict != Ruling.Verdict.ASKED and not request.viewer.is_gm:
        raise PermissionDenied
    found = own_intersession(request, key)
    rulings.rule_on(request.act, found, find(request, Outline, outline), verdict)


@access(Role.GM)
def waive(request: CampaignRequest, key: str, outline: str) -> HttpResponse:
    found, target = own_intersession(request, key), find(request, Outline, outline)
    form = ReasonForm(posted(request))
    if form.is_valid():
        rulings.waive(request.act, found, target, **form.cleaned_data)
        return done()
    title = _("Waive the move to {name}").format(name=target.name)
    return dialog(request, title, form, note=_("The ledger will show it, with your reason."))


@access(Role.GM)
def reopen(request: CampaignRequest, key: str) -> HttpResponse:
    character, form = find(request, Character, key), ReasonForm(posted(request))
    if form.is_valid():
        intersessions.reopen(request.act, character, **form.cleaned_data)
        return done()
    note = _(
        "The sheet goes back to before the confirm, the XP is refunded, and the basket returns."
    )
    return dialog(request, _("Reopen the intersession"), form, note=note, submit=_("Reopen"))
