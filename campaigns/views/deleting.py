from django.contrib.auth.decorators import login_required
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST
from django_htmx.http import HttpResponseClientRedirect

from campaigns import commands
from campaigns.journal.acts import acting
from campaigns.models.campaigns import DAYS_TO_RESTORE
from campaigns.rules.audiences import Role
from campaigns.seats.models import seats_of
from campaigns.web.access import CampaignRequest, UserRequest, access
from campaigns.web.responses import dialog


@access(Role.GM)
def delete(request: CampaignRequest) -> HttpResponse:
    if request.method == "POST":
        commands.set_deleted(request.act, deleted=True)
        return HttpResponseClientRedirect("/")
    title = _("Delete {name}?").format(name=request.campaign.name)
    note = _(
        "It closes for everyone at once. For {days} days a GM can restore it under "
        "“Your campaigns”. Then it is gone for good."
    )
    note = note.format(days=DAYS_TO_RESTORE)
    return dialog(request, title, note=note, submit=_("Delete"), danger=True)


@login_required
@require_POST
def restore(request: UserRequest, key: str) -> HttpResponse:
    gm = get_object_or_404(seats_of(request.user.pk), campaign__key=key, role=Role.GM)
    if gm.campaign.deleted_at:
        with acting(gm) as act:
            commands.set_deleted(act, deleted=False)
    return redirect(gm.campaign)
