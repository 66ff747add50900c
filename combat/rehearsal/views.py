"""A rehearsal is a chain of GETs. Each plays one batch, and hands the tally on to the next.

So the server keeps nothing: any of its processes can answer, and leaving the page stops the work.
"""

from dataclasses import asdict

from django.core.signing import BadSignature, Signer
from django.http import HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_GET

from campaigns.rules.audiences import Role
from campaigns.web.access import CampaignRequest, access, find
from campaigns.web.responses import page
from combat.models import Scenario
from combat.rehearsal.forms import PartyForm
from combat.rehearsal.playthrough import MOST_SCENES
from combat.rehearsal.rehearsals import Rehearsal
from combat.rehearsal.report import Report, obstacle
from combat.rehearsal.store import load_rehearsal
from combat.rehearsal.tally import Tally
from combat.rehearsal.workers import Busy, WorkerLost, pool


@require_GET
@access(Role.GM)
def rehearsal(request: CampaignRequest, key: str) -> HttpResponse:
    return page(
        request,
        "combat/rehearsal/page.html",
        scenario=find(request, Scenario, key, prepared=True),
        form=PartyForm(None, request.campaign),
        most_scenes=MOST_SCENES,
    )


@require_GET  # A POST would hold the campaign's lock while it waits.
@access(Role.GM)
def batch(request: CampaignRequest, key: str) -> HttpResponse:
    scenario = find(request, Scenario, key, prepared=True)
    form = PartyForm(request.GET, request.campaign)
    if not form.is_valid():
        return _stopped(request, str(form.errors["pcs"][0]))
    rehearsal = load_rehearsal(scenario, form.cleaned_data["pcs"])
    if message := obstacle(rehearsal):
        return _stopped(request, message)
    try:
        return _carry_on(request, rehearsal, _tally_so_far(request, rehearsal))
    except BadSignature:
        return _stopped(request, _("The scenario or a PC has just changed. Rehearse again."))
    except WorkerLost:
        message = _(
            "The rehearsal's process stopped or took too long. The table is not affected. "
            "Rehearse again."
        )
        return _stopped(request, message)


def _carry_on(request: CampaignRequest, rehearsal: Rehearsal, tally: Tally) -> HttpResponse:
    try:
        tally += pool.play(request.campaign.key, rehearsal, tally.next_seeds)
    except Busy:
        return _progress(request, rehearsal, tally, waiting=True)
    if tally.next_seeds:
        return _progress(request, rehearsal, tally)
    return page(request, "combat/rehearsal/report.html", report=Report(rehearsal, tally))


def _progress(
    request: CampaignRequest, rehearsal: Rehearsal, tally: Tally, *, waiting: bool = False
) -> HttpResponse:
    token = _signer(rehearsal).sign_object(asdict(tally), compress=True)
    return page(
        request, "combat/rehearsal/progress.html", tally=tally, token=token, waiting=waiting
    )


def _tally_so_far(request: CampaignRequest, rehearsal: Rehearsal) -> Tally:
    token = request.GET.get("tally")
    return Tally(**_signer(rehearsal).unsign_object(token)) if token else Tally()


def _signer(rehearsal: Rehearsal) -> Signer:
    """Salted with what is rehearsed, so that batches from before and after an edit never add up."""
    return Signer(salt=repr(rehearsal))


def _stopped(request: CampaignRequest, message: str) -> HttpResponse:
    return page(request, "combat/rehearsal/stopped.html", message=message)
