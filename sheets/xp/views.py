from django.http import HttpResponse
from django.utils.translation import gettext as _

from campaigns.rules.audiences import Role
from campaigns.web.access import CampaignRequest, access
from campaigns.web.responses import dialog, done, posted
from sheets.xp import ledger
from sheets.xp.forms import AwardForm


@access(Role.GM)
def award(request: CampaignRequest) -> HttpResponse:
    form = AwardForm(posted(request), request.campaign, only=request.GET.get("for", ""))
    if form.is_valid():
        ledger.award_xp(request.act, **form.cleaned_data)
        return done()
    return dialog(request, _("Award XP"), form, submit=_("Award XP"))
