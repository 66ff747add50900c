from contextlib import suppress

from django.core.exceptions import BadRequest
from django.http import HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from campaigns.journal.acts import Repeated
from campaigns.journal.wording import word
from campaigns.media.faces import of_speaker
from campaigns.models import Entry
from campaigns.models.columns import NAME_LENGTH
from campaigns.rules.audiences import Role
from campaigns.rules.outcomes import Refusal
from campaigns.web.access import CampaignRequest, access, begin_act, command, find, on_the_socket
from campaigns.web.rates import rated
from campaigns.web.responses import dialog, done, lazy_problem, page, posted
from combat.chat import amending, commands
from combat.chat.forms import ExpressionForm, MessageForm, RewordForm
from combat.chat.voices import Voice
from combat.stage.art import wardrobe
from sheets.characters import palette
from sheets.characters.commands import edit_character
from sheets.characters.lookups import own_character
from sheets.editing.forms import CharacterForm


@on_the_socket
@rated("say")
@access(slow=True)
@require_POST
def say(request: CampaignRequest) -> HttpResponse:
    """The browser sends a line until it hears back, so a repeat is a success."""
    try:
        with suppress(Repeated), begin_act(request) as act:
            form = MessageForm(request.POST, request.campaign)
            if not form.is_valid():
                return lazy_problem(request, " ".join(str(e[0]) for e in form.errors.values()), 400)
            commands.say(act, **form.cleaned_data)
    except commands.RefusedCommand as refusal:
        # On a 422 the browser offers to send the line as text.
        return lazy_problem(request, word(refusal), 422)
    return done()


@on_the_socket
@rated("say")
@command(Role.PLAYER)
def wear(request: CampaignRequest) -> None:
    form = ExpressionForm(request.POST)
    if not form.is_valid():
        raise BadRequest
    commands.wear(request.act, **form.cleaned_data)


@access()
def reword(request: CampaignRequest, key: str) -> HttpResponse:
    entry = find(request, Entry, key)
    line = amending.own_line(request.member, entry)
    if not amending.is_editable(line):
        raise Refusal("line_stands")
    form = RewordForm(posted(request), initial=dict(line.events[0].values))
    if form.is_valid():
        amending.reword(request.act, entry, form.cleaned_data["text"])
        return done()
    note = _("An edit changes only the words. It rolls no dice and changes no value.")
    return dialog(request, _("Edit the line"), form, note=note, remove=f"{request.path}delete/")


@command(Role.SPECTATOR)
def delete(request: CampaignRequest, key: str) -> None:
    amending.delete(request.act, find(request, Entry, key))


@command(Role.SPECTATOR)
def reveal(request: CampaignRequest, key: str) -> None:
    amending.reveal(request.act, find(request, Entry, key))


@access()
def show_palette(request: CampaignRequest) -> HttpResponse:
    """All that the box offers for one speaker: lines, and expressions."""
    name = request.GET.get("name", "")[:NAME_LENGTH]
    voice = Voice(request.member, request.GET.get("speaker", ""), name)
    looks = wardrobe.expressions(voice.person) if voice.person else []
    return page(
        request,
        "combat/chat/palette.html",
        voice=voice,
        sections=palette.read("\n".join(_palette_lines(voice))).sections,
        expressions=[(label, of_speaker(request.campaign.key, look)) for label, look in looks],
    )


def _palette_lines(voice: Voice) -> list[str]:
    if voice.character and voice.dossier:
        return palette.lines(voice.character, voice.dossier)
    checks = palette.checks() if voice.figure else []
    return [*checks, "1D100", "2D6", "D66", "S1D10", _("choice[heads,tails]")]


@access(Role.PLAYER)
def edit_palette(request: CampaignRequest, key: str) -> HttpResponse:
    character = own_character(request, key)
    form = CharacterForm(posted(request), request.campaign, character, ("palette",))
    if dossier := Voice(request.member, key).dossier:
        form.initial["palette"] = character.palette or "\n".join(palette.lines(character, dossier))
    if form.is_valid():
        edit_character(request.act, character, **form.values)
        return done()
    note = _(
        "{Name} stands for that value on the sheet, and :Name-1 changes it. //Name=3 defines a "
        "variable, ### starts a heading, and \\n breaks a line."
    )
    return dialog(request, character.name, form, note=note)
