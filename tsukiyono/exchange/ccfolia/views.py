from django.contrib import messages
from django.http import HttpResponse
from django.utils.translation import gettext as _
from django_htmx.http import HttpResponseClientRedirect

from campaigns.models.columns import new_key
from campaigns.rules.audiences import Role
from campaigns.web.access import CampaignRequest, access
from campaigns.web.responses import page, posted
from tsukiyono.exchange.ccfolia.drafts import start_draft
from tsukiyono.exchange.ccfolia.forms import PasteForm


@access(Role.PLAYER)
def paste(request: CampaignRequest) -> HttpResponse:
    form = PasteForm(posted(request), request.campaign)
    if form.is_valid():
        character = start_draft(request.act, form.draft)
        news = _("The draft is started. Whatever had no place on it is in the private notes.")
        messages.success(request, news)
        return HttpResponseClientRedirect(character.get_absolute_url())
    return page(request, "tsukiyono/ccfolia/paste.html", form=form, once=new_key())
