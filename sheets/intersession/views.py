from django.core.exceptions import BadRequest
from django.http import HttpResponse
from django.utils.translation import gettext as _

from campaigns.rules.audiences import Role
from campaigns.rules.outcomes import Refusal
from campaigns.web.access import CampaignRequest, access, command, find
from campaigns.web.responses import dialog, done, page, posted
from sheets import store
from sheets.characters.lookups import own_character
from sheets.intersession import basket, commands
from sheets.intersession.forms import OpeningForm
from sheets.intersession.lookups import own_intersession, seen_version
from sheets.intersession.region import summary
from sheets.models import Outline
from sheets.rules.catalogue import OutlineKind
from sheets.rules.purchases import Purchase, Verb


@access(Role.PLAYER)
def intersession(request: CampaignRequest, key: str) -> HttpResponse:
    return page(request, "sheets/intersession/page.html", character=own_character(request, key))


@access(Role.GM)
def open_for(request: CampaignRequest) -> HttpResponse:
    form = OpeningForm(posted(request), request.campaign, only=request.GET.get("for", ""))
    if form.is_valid():
        commands.open_intersessions(request.act, **form.cleaned_data)
        return done()
    note = _("For those who have one open already, the months join it.")
    return dialog(request, _("Open an intersession"), form, note=note, submit=_("Open"))


@command(Role.PLAYER)
def add(request: CampaignRequest, key: str) -> None:
    wishes = map(_purchase, request.POST.get("purchases", "").split())
    basket.add(own_intersession(request, key), seen_version(request), wishes)


def _purchase(code: str) -> Purchase:
    try:
        verb, item, to = code.split(":")
        return Purchase(Verb(verb), item, to)
    except ValueError as error:
        raise BadRequest from error


@command(Role.PLAYER)
def take_out(request: CampaignRequest, key: str, line: str) -> None:
    basket.take_out(own_intersession(request, key), seen_version(request), line)


@command(Role.PLAYER)
def choose(request: CampaignRequest, key: str, kind: OutlineKind, outline: str = "") -> None:
    found = own_intersession(request, key)
    choice = find(request, Outline, outline, kind=kind) if outline else None
    basket.choose(found, seen_version(request), kind, choice)


@command(Role.GM)
def sit_out(request: CampaignRequest, key: str, sits_out: bool) -> None:
    commands.sit_out(request.act, own_intersession(request, key), sits_out=sits_out)


@access(Role.PLAYER)
def confirm(request: CampaignRequest, key: str) -> HttpResponse:
    found, catalogue = own_intersession(request, key), store.load_catalogue(request.campaign)
    preview = store.preview_of(found, store.load_sheet(found.character), catalogue)
    previewed = commands.fingerprint(preview, catalogue)
    if request.POST.get("previewed") == previewed:
        commands.confirm(request.act, found, previewed)
        return done()
    return dialog(
        request,
        _("Finish the intersession of {name}?").format(name=found.character.name),
        template="sheets/intersession/confirm.html",
        submit=_("Confirm"),
        previewed=previewed,
        refusal=Refusal("preview_changed") if request.method == "POST" else None,
        **summary(found, preview, catalogue),
    )
