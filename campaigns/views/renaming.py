from django.http import HttpResponse
from django.utils.translation import gettext as _
from django_htmx.http import HttpResponseClientRefresh

from campaigns import commands
from campaigns.forms.campaigns import CampaignNameForm
from campaigns.rules.audiences import Role
from campaigns.web.access import CampaignRequest, access
from campaigns.web.responses import dialog, posted


@access(Role.GM)
def rename(request: CampaignRequest) -> HttpResponse:
    form = CampaignNameForm(posted(request), initial={"name": request.campaign.name})
    if not form.is_valid():
        return dialog(request, _("Rename the campaign"), form)
    if form.changes:
        commands.rename_campaign(request.act, **form.changes)
    return HttpResponseClientRefresh()
