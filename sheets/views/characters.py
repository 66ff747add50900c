from django.http import HttpResponse
from django.utils.translation import gettext as _

from campaigns.access import CampaignRequest, access, find
from campaigns.responses import dialog, done, page, posted
from campaigns.rules.audiences import Role
from sheets.commands import ledger
from sheets.forms.editing import AwardForm
from sheets.models import Character


@access()
def party(request: CampaignRequest) -> HttpResponse:
    return page(request, "sheets/characters.html")


@access()
def sheet(request: CampaignRequest, key: str) -> HttpResponse:
    return page(request, "sheets/sheet.html", character=find(request, Character, key))


@access(Role.GM)
def award_xp(request: CampaignRequest) -> HttpResponse:
    form = AwardForm(posted(request), request.campaign, only=request.GET.get("for", ""))
    if form.is_valid():
        ledger.award_xp(request.act, **form.cleaned_data)
        return done()
    return dialog(request, _("Award XP"), form, submit=_("Award XP"))
