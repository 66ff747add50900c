from functools import partial

from django.http import HttpResponse
from django.utils.translation import gettext as _

from campaigns.journal.wording import word
from campaigns.rules.audiences import Role
from campaigns.rules.outcomes import Refusal
from campaigns.web.access import CampaignRequest, access
from campaigns.web.responses import dialog, done, posted
from combat.chat.forms import WordsForm
from combat.rules.script.cues import ChangePhase, Speech
from combat.script.playing import commands, listing, plans, store
from combat.script.playing.commands import Coming
from combat.table.commands import staging
from combat.table.forms.staging import PhaseForm
from combat.table.views.staging import phase_dialog


@access(Role.GM)
def contents(request: CampaignRequest) -> HttpResponse:
    listed = listing.listed(request.campaign, range(len(store.skeleton(request.campaign))))
    return dialog(request, _("Contents"), template="combat/script/contents.html", cues=listed)


@access(Role.GM)
def cue(request: CampaignRequest, cue: str) -> HttpResponse:
    index, place = commands.index_of(request.campaign, cue), store.standing(request.campaign).place
    whole = store.cue_at(request.campaign, index)
    if whole is None:
        raise Refusal("script_edited")
    return dialog(
        request,
        whole.title or _("Untitled"),
        template="combat/script/cue.html",
        key=cue,
        cue=listing.Billing.of(whole),
        rows=[(row, "now" if (index, row.step) == place else "") for row in listing.rows(whole)],
        is_playable=bool(store.skeleton(request.campaign)[index].digests),
    )


@access(Role.GM)
def reword(request: CampaignRequest, at: str) -> HttpResponse:
    coming = Coming.as_seen(request.campaign, at)
    words = commands.words_of(coming)
    form = WordsForm(posted(request), initial={"text": words.text})
    if form.is_valid():
        commands.reword(request.act, coming, form.cleaned_data["text"])
        return done()
    form.fields["text"].label = words.name if isinstance(words, Speech) else _("Narration")
    form.fields["text"].widget.attrs["rows"] = 6
    note = _("For this once. The script stays as it is.")
    return dialog(request, _("Reword it"), form, note=note, submit=_("Play it"))


@access(Role.GM)
def change_phase(request: CampaignRequest, at: str) -> HttpResponse:
    """For a change that needs a choice, or that the GM wants before the players are through."""
    coming = Coming.as_seen(request.campaign, at)
    if not isinstance(deed := coming.deed, ChangePhase):
        raise Refusal("script_moved_on")
    form = PhaseForm(posted(request), request.campaign, deed.to)
    form.initial["on_stage"] = plans.lineup(request.campaign, deed)
    if form.is_valid():
        change = partial(staging.change_phase, to=deed.to, **form.values)
        commands.perform(request.act, coming, change)
        return done()
    awaited = plans.awaited(request.campaign)
    return phase_dialog(request, deed.to, form, note=word(awaited) if awaited else "")
