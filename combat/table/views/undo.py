from django.http import HttpResponse
from django.utils.translation import gettext as _

from campaigns.journal import log
from campaigns.rules.audiences import Role
from campaigns.web.access import CampaignRequest, access, command, on_the_socket
from campaigns.web.responses import dialog, done
from combat.table.autoplay import runs
from combat.table.commands import ends, undo


@access(Role.GM)
def step_back(request: CampaignRequest) -> HttpResponse:
    if request.method == "POST":
        undo.undo(request.act, request.POST.get("latest", ""), request.POST.get("back_to", ""))
        return done()
    reach = undo.reach(request.campaign)
    note = _("Choose how far back to go. Chat stays, and undone rolls stay in the log, struck out.")
    return dialog(
        request,
        _("Undo"),
        template="combat/table/undo_dialog.html",
        note=reach.steps and note,
        lines=list(log.lines_for(runs.scenes_among(reach.steps), request.viewer)),
        latest=next(iter(reach.steps), reach.beyond),
        usual=reach.steps and (runs.latest_run(reach.steps) or reach.steps[:1])[-1].key,
        beyond=reach.beyond and log.line_for(reach.beyond, request.viewer),
        obstacle=reach.obstacle,
        submit=_("Undo"),
    )


@on_the_socket
@command(Role.GM)
def reopen_check(request: CampaignRequest, scene: int) -> None:
    undo.reopen_check(request.act, scene)


@access(Role.GM)
def take_back_end(request: CampaignRequest) -> HttpResponse:
    end = ends.last_end(request.campaign)
    if request.POST.get("seen") == end.fingerprint:
        ends.take_back_end(request.act, end)
        return done()
    return dialog(
        request,
        _("Take back the end of {session}?").format(session=end.session),
        template="combat/table/take_back_end_dialog.html",
        end=end,
        is_stale=request.method == "POST",
        submit=_("Take back the end"),
        danger=True,
    )
