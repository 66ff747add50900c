from collections.abc import Callable

from django.http import Http404, HttpResponse, HttpResponseRedirect
from django.http.response import HttpResponseBase
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from campaigns.journal import log
from campaigns.journal.cards import cards_of, on_cards
from campaigns.models import Entry
from campaigns.web.access import CampaignRequest, access
from campaigns.web.responses import page
from tsukiyono.exchange.logs import exports, reading
from tsukiyono.exchange.logs.book import as_book
from tsukiyono.exchange.logs.forms import ExportForm, SearchForm, SelectionForm
from tsukiyono.exchange.logs.recap import Attendance, episodes
from tsukiyono.exchange.logs.search import search
from tsukiyono.exchange.logs.selection import ANY_PLAYER, Selection


@access()
@require_safe
def journal(request: CampaignRequest, before: str = "") -> HttpResponse:
    form = SearchForm(request.GET, request.member)
    results = search(form.selection, form.cleaned_data["q"], before) if form.is_valid() else None
    return page(request, "logs/journal.html", form=form, results=results, before=before)


@access()
@require_safe
def read(
    request: CampaignRequest,
    key: str = "",
    beside: Callable[[Selection, Entry], reading.Passage] = reading.around,
) -> HttpResponse:
    form = SelectionForm(request.GET, request.member)
    if not form.is_valid():
        raise Http404
    selection = form.selection
    passage = beside(selection, selection.entry(key)) if key else reading.from_the_start(selection)
    return page(
        request,
        "logs/read.html",
        form=form,
        passage=passage,
        items=on_cards(request.campaign, passage.lines),
        session=selection.game_session,
    )


@access()
@require_safe
def read_at(request: CampaignRequest, key: str) -> HttpResponse:
    """For a link that knows only a line's key. A step of a scene is found by its card."""
    selection = Selection(request.campaign, request.viewer)
    lines = list(log.lines_for([selection.entry(key)], request.viewer))
    card = cards_of(request.campaign, lines).get(key)
    around = reverse("read-around", args=[request.campaign.key, card.key if card else key])
    return HttpResponseRedirect(f"{around}#line-{card.anchor if card else key}")


@access()
@require_safe
def export(request: CampaignRequest) -> HttpResponseBase:
    """The form, which a search's filters fill in, and with a format the file."""
    if "format" in request.GET:
        form = ExportForm(request.GET, request.member)
    else:
        filters = {"session": request.GET.get("session"), "tabs": request.GET.getlist("tabs")}
        form = ExportForm(
            None, request.member, initial={**filters, "players": request.viewer.is_gm}
        )
    if form.is_valid():
        return exports.export(form.selection, exports.Format(form.cleaned_data["format"]))
    return page(request, "logs/export_form.html", form=form)


@access()
@require_safe
def recap(request: CampaignRequest) -> HttpResponse:
    attendance = Attendance.of(request.member)
    sessions = attendance.sessions if "all" in request.GET else attendance.since_last_played
    return page(
        request,
        "logs/recap.html",
        episodes=list(episodes(Selection(request.campaign, request.viewer), sessions)),
        missed=[each for each in attendance.missed if each in sessions],
        has_earlier=sessions != attendance.sessions,
    )


@access()
@require_safe
def book(request: CampaignRequest) -> HttpResponseBase:
    viewer = ANY_PLAYER if "players" in request.GET else request.viewer
    selection = Selection(request.campaign, viewer)
    return exports.download(selection, as_book(selection), " " + _("Chronicle") + ".html")
