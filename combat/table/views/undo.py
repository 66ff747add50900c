from django.http import HttpResponse
from django.utils.translation import gettext as _

from campaigns.journal import log
from campaigns.rules.audiences import Role
from campaigns.web.access import CampaignRequest, access, command
from campaigns.web.responses import dialog, done
from combat.table.commands import undo


@access(Role.GM)
def step_back(request: CampaignRequest) -> HttpResponse:
    if request.method == "POST":
        undo.undo(request.act, request.POST.get("latest", ""), request.POST.get("back_to", ""))
        return done()
    return dialog(
        request,
        _("Undo"),
        template="combat/undo_dialog.html",
        note=_(
            "Choose how far back to go. Chat stays, and undone rolls stay in the log, struck out."
        ),
        lines=list(log.lines_for(undo.steps(request.campaign), request.viewer)),
        submit=_("Undo"),
    )


@command(Role.GM)
def reopen_check(request: CampaignRequest, scene: int) -> None:
    undo.reopen_check(request.act, scene)
