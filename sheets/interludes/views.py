from django.http import HttpResponse
from django.utils.translation import gettext as _

from campaigns.rules.audiences import Role
from campaigns.web.access import CampaignRequest, access, find
from campaigns.web.responses import dialog, done, page, posted
from sheets.characters.lookups import own_character
from sheets.interludes import commands, store
from sheets.interludes.forms import DiaryForm
from sheets.models import Character, Intersession


@access()
def of_the_party(request: CampaignRequest) -> HttpResponse:
    interludes = store.interludes(request.campaign, store.confirmed(request.campaign).reverse())
    return page(request, "sheets/interludes/party.html", things=interludes)


@access()
def of_a_character(request: CampaignRequest, key: str) -> HttpResponse:
    character = find(request, Character, key)
    own = store.confirmed(request.campaign).filter(character=character).reverse()
    return page(
        request,
        "sheets/interludes/tab.html",
        character=character,
        things=store.interludes(request.campaign, own),
        set_aside=store.set_aside(character)
        if request.viewer.controls(character.owner_key)
        else (),
    )


@access()
def interlude(request: CampaignRequest, key: str, intersession: str) -> HttpResponse:
    found = find(request, Intersession, intersession, character__key=key)
    return page(request, "sheets/interludes/page.html", intersession=found)


@access(Role.PLAYER)
def write(request: CampaignRequest, key: str, intersession: str) -> HttpResponse:
    character = own_character(request, key)
    found = find(request, Intersession, intersession, character=character)
    stored = diary.text if (diary := store.diary_for(found)) else ""
    form = DiaryForm(posted(request), initial={"text": stored})
    if form.is_valid():
        commands.write_diary(request.act, found, form.changes.get("text", stored))
        return done()
    note = _("Everyone in the campaign can read this, and the GM may play it on the stage.")
    return dialog(request, _("The diary of {name}").format(name=character.name), form, note=note)
