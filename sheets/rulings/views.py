from django.core.exceptions import PermissionDenied
from django.http import HttpResponse
from django.utils.translation import gettext as _

from campaigns.rules.audiences import Role
from campaigns.rules.outcomes import Refusal, why_not
from campaigns.web.access import CampaignRequest, access, command, find
from campaigns.web.responses import dialog, done, posted
from sheets.characters.forms import ReasonForm
from sheets.intersession import commands as intersessions
from sheets.intersession.lookups import own_intersession
from sheets.models import Character, Outline, Ruling
from sheets.rulings import commands


@command(Role.PLAYER)
def rule_on(request: CampaignRequest, key: str, outline: str, verdict: str) -> None:
    if verdict != Ruling.Verdict.ASKED and not request.viewer.is_gm:
        raise PermissionDenied
    found = own_intersession(request, key)
    commands.rule_on(request.act, found, find(request, Outline, outline), verdict)


@access(Role.GM)
def waive(request: CampaignRequest, key: str, outline: str) -> HttpResponse:
    found, target = own_intersession(request, key), find(request, Outline, outline)
    form = ReasonForm(posted(request))
    if form.is_valid():
        commands.waive(request.act, found, target, **form.cleaned_data)
        return done()
    title = _("Waive the move to {name}").format(name=target.name)
    return dialog(request, title, form, note=_("The ledger will show it, with your reason."))


@access(Role.GM)
def reopen(request: CampaignRequest, key: str) -> HttpResponse:
    character, form = find(request, Character, key), ReasonForm(posted(request))
    obstacle = why_not(intersessions.reopening, character)
    reopening = None if obstacle else intersessions.reopening(character)
    if form.is_valid():
        shown = request.POST.get("confirm")
        if reopening and shown and shown != reopening.confirm.key:  # The dialog is stale.
            if shown in character.intersessions.values_list("confirmed_by", flat=True):
                raise Refusal("another_confirmed", who=character.name)
            raise Refusal("reopened_since", who=character.name)
        intersessions.reopen(request.act, character, **form.cleaned_data)
        return done()
    return dialog(
        request,
        _("Reopen the intersession"),
        form,
        template="sheets/rulings/reopen_dialog.html",
        reopening=reopening,
        obstacle=obstacle,
        submit=_("Reopen"),
    )
