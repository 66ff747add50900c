from hashlib import sha256

from django.core.exceptions import PermissionDenied
from django.http import HttpResponse
from django.urls import reverse
from django.utils.translation import gettext as _
from django_htmx.http import HttpResponseClientRedirect

from campaigns.models.campaigns import DAYS_TO_RESTORE
from campaigns.rules.audiences import Role
from campaigns.rules.outcomes import Refusal
from campaigns.web.access import CampaignRequest, access, begin_act, command, find
from campaigns.web.responses import dialog, done, page, posted
from sheets import store
from sheets.characters import notes, standing
from sheets.characters.commands import set_portrait
from sheets.characters.forms import AcceptanceForm, PortraitForm, ReasonForm, RetirementForm
from sheets.characters.lookups import own_character
from sheets.models import IN_THE_MAKING, Character, HouseRules, KeptNotes
from sheets.rules.review import review


@access()
def party(request: CampaignRequest) -> HttpResponse:
    return page(request, "sheets/characters/party_page.html")


@access()
def sheet(request: CampaignRequest, key: str) -> HttpResponse:
    return page(request, "sheets/characters/sheet.html", character=find(request, Character, key))


@command(Role.PLAYER)
def submit(request: CampaignRequest, key: str) -> None:
    standing.submit(request.act, own_character(request, key))


@access(Role.GM)
def accept(request: CampaignRequest, key: str) -> HttpResponse:
    """Its player can change a sheet until it is accepted, so only the one reviewed is."""
    character = own_character(request, key)
    standing.require(character, IN_THE_MAKING)
    sheet, catalogue = store.sheet_of(character), store.catalogue_for_drafts(request.campaign)
    reviewed = sha256(repr(sheet).encode()).hexdigest()
    changed = request.method == "POST" and request.POST.get("reviewed") != reviewed
    behind = standing.xp_behind(character)
    form = AcceptanceForm(posted(request), initial={"xp": behind, "intersession": bool(behind)})
    if form.is_valid() and not changed:
        standing.accept(request.act, character, **form.cleaned_data)
        return done()
    found = review(sheet, catalogue, HouseRules.of(request.campaign).newcomer)
    return dialog(
        request,
        _("Accept {name}").format(name=character.name),
        form,
        template="sheets/characters/accept_dialog.html",
        note=_("Accepting locks whatever XP pays for. Only you or an intersession can change it."),
        submit=_("Accept") if found.is_clean else _("Accept anyway"),
        review=found,
        reviewed=reviewed,
        refusal=Refusal("sheet_changed") if changed else None,
    )


@access(Role.GM)
def send_back(request: CampaignRequest, key: str) -> HttpResponse:
    character, form = find(request, Character, key), ReasonForm(posted(request))
    if form.is_valid():
        standing.send_back(request.act, character, **form.cleaned_data)
        return done()
    note = _("Its player is shown your reason. Every member can read it in the journal.")
    return dialog(request, character.name, form, note=note, submit=_("Send back"))


@access(Role.PLAYER)
def retire(request: CampaignRequest, key: str) -> HttpResponse:
    character, form = own_character(request, key), RetirementForm(posted(request))
    if form.is_valid():
        standing.retire(request.act, character, **form.cleaned_data)
        return done()
    title = _("Retire {name}?").format(name=character.name)
    note = _("The sheet and its history stay, and the GM can bring the character back.")
    return dialog(request, title, form, note=note, submit=_("Retire"), danger=True)


@command(Role.GM)
def bring_back(request: CampaignRequest, key: str) -> None:
    standing.bring_back(request.act, find(request, Character, key))


@access(Role.PLAYER)
def delete(request: CampaignRequest, key: str) -> HttpResponse:
    character = own_character(request, key)
    if request.method == "POST":
        standing.delete(request.act, character)
        return HttpResponseClientRedirect(reverse("characters", args=[request.campaign.key]))
    title = _("Delete {name}?").format(name=character.name)
    note = _("For {days} days you can restore it under “Characters”. Then it is gone for good.")
    note = note.format(days=DAYS_TO_RESTORE)
    return dialog(request, title, note=note, submit=_("Delete"), danger=True)


@command(Role.PLAYER)
def restore(request: CampaignRequest, key: str) -> None:
    standing.restore(request.act, own_character(request, key))


@access(Role.PLAYER, slow=True)
def portrait(request: CampaignRequest, key: str) -> HttpResponse:
    character, form = (
        own_character(request, key),
        PortraitForm(posted(request), request.FILES or None),
    )
    if form.is_valid():
        with begin_act(request) as act:
            set_portrait(act, own_character(request, key), **form.cleaned_data)
        return done()
    remove = f"{request.path}remove/" if character.portrait else ""
    return dialog(request, _("Portrait"), form, remove=remove)


@command(Role.PLAYER)
def remove_portrait(request: CampaignRequest, key: str) -> None:
    set_portrait(request.act, own_character(request, key), None)


@command(Role.PLAYER)
def hand_on(request: CampaignRequest, key: str, kept: str, member: str) -> None:
    found = find(request, KeptNotes, kept, character__key=key)
    if not (request.viewer.is_gm or found.author == request.member):
        raise PermissionDenied
    notes.hand_on(request.act, found, to=member)
