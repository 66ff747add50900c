from django.http import HttpResponse
from django.views.decorators.http import require_safe

from campaigns.access import CampaignRequest, access
from campaigns.responses import page
from tsukiyono.logs import exports
from tsukiyono.logs.forms import ExportForm, SearchForm
from tsukiyono.logs.search import search


@access()
@require_safe
def journal(request: CampaignRequest, before: str = "") -> HttpResponse:
    form = SearchForm(request.GET, request.member)
    results = search(form.selection, form.cleaned_data["q"], before) if form.is_valid() else None
    return page(request, "campaigns/journal.html", form=form, results=results, before=before)


@access()
@require_safe
def export(request: CampaignRequest) -> HttpResponse:
    """The form, which a search's filters fill in, and with a format the file."""
    if "format" in request.GET:
        form = ExportForm(request.GET, request.member)
    else:
        filters = {"session": request.GET.get("session"), "tabs": request.GET.getlist("tabs")}
        form = ExportForm(None, request.member, initial=filters)
    if form.is_valid():
        return exports.export(form.selection, exports.Format(form.cleaned_data["format"]))
    return page(request, "logs/export_form.html", form=form)
