from django.http import HttpResponse, HttpResponseRedirect
from django.http.response import HttpResponseBase
from django.shortcuts import get_object_or_404
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from campaigns.media import uploads
from campaigns.media.views import lend
from campaigns.models import Upload
from campaigns.rules.audiences import Role
from campaigns.web.access import CampaignRequest, access, begin_act
from campaigns.web.responses import dialog, done, posted
from combat.models import Mood
from combat.script.writing.references import scripts_by_upload
from combat.stage.atmosphere import commands as atmosphere
from combat.stage.atmosphere.forms import LibraryForm, MoodForm, UploadNameForm
from combat.stage.atmosphere.library import uploads_for, uploads_of
from combat.table.store import tonight


@access(Role.GM, slow=True)
def mood(request: CampaignRequest) -> HttpResponse:
    current = Mood.objects.filter(table=tonight(request.campaign).table).first()
    form = MoodForm(posted(request), request.campaign, current, files=request.FILES or None)
    if form.is_valid():
        with begin_act(request) as act:
            values = atmosphere.stored(act, form.values)
            atmosphere.set_mood(act, **values)
        if form.cleaned_data["new_music"] and not (music := values["music"]).plays_everywhere:
            return dialog(
                request, _("Saved"), template="combat/atmosphere/ogg_dialog.html", music=music
            )
        return done()
    return dialog(request, _("Title, picture and music"), form)


@access(Role.GM, slow=True)
def library(request: CampaignRequest) -> HttpResponse:
    form = LibraryForm(posted(request), request.FILES or None)
    if not form.is_valid():
        return _library(request, form)
    with begin_act(request) as act:
        stored = atmosphere.stored(act, form.cleaned_data)
    return _library(request, LibraryForm(), stored["music"])


@access(Role.GM)
@require_POST
def delete_upload(request: CampaignRequest, key: str) -> HttpResponse:
    atmosphere.delete_upload(request.act, get_object_or_404(uploads_of(request.campaign), key=key))
    return HttpResponseRedirect(reverse("uploads", args=[request.campaign.key]))


@access(Role.GM)
def rename_upload(request: CampaignRequest, key: str) -> HttpResponse:
    found = get_object_or_404(uploads_of(request.campaign), key=key)
    form = UploadNameForm(posted(request), request.campaign, found)
    if not form.is_valid():
        return dialog(request, found.name, form, note=_("Scripts that name it follow the change."))
    if form.changes:
        atmosphere.rename_upload(request.act, found, **form.changes)
    return HttpResponseRedirect(reverse("uploads", args=[request.campaign.key]))


def _library(
    request: CampaignRequest, form: LibraryForm, music: Upload | None = None
) -> HttpResponse:
    named = scripts_by_upload(request.campaign)
    return dialog(
        request,
        _("Uploaded pictures and music"),
        form,
        template="combat/atmosphere/library_dialog.html",
        music=music,
        uploads=[(each, named.get(each)) for each in uploads_of(request.campaign)],
        used=uploads.bytes_used(request.campaign),
        most=uploads.MOST_MEGABYTES * uploads.MEGABYTE,
    )


@access()
def upload(request: CampaignRequest, key: str) -> HttpResponseBase:
    return lend(request, get_object_or_404(uploads_for(request.member), key=key))
