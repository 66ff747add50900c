from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _

from campaigns.access import CampaignRequest, access
from campaigns.responses import page, posted
from campaigns.rules.audiences import Role
from tsukiyono.catalogue_file import exporting, reading
from tsukiyono.catalogue_file.forms import ConfirmForm, ExportForm, UploadForm
from tsukiyono.catalogue_file.plan import Plan, carry_out, plan_import
from tsukiyono.catalogue_file.preview import describe
from tsukiyono.catalogue_file.problems import BadFile, Problem

MOST_PROBLEMS_SHOWN = 50


@access(Role.GM, slow=True)
def catalogue_file(request: CampaignRequest) -> HttpResponse:
    form = UploadForm(posted(request), request.FILES or None)
    if not form.is_valid():
        return _start(request, form)
    content = form.cleaned_data["file"].read(reading.MOST_BYTES + 1)
    try:
        return _preview(request, content, plan_import(request.campaign, reading.read(content)))
    except BadFile as bad:
        return _start(request, UploadForm(), bad.problems)


@access(Role.GM)
def confirm(request: CampaignRequest) -> HttpResponse:
    form = ConfirmForm(posted(request))
    if not form.is_valid():
        return redirect("catalogue-file", request.campaign.key)
    content = form.cleaned_data["content"]
    try:
        file = reading.read(content)
        plan = plan_import(request.campaign, file)
    except BadFile as bad:
        return _start(request, UploadForm(), bad.problems)
    if plan.digest != form.cleaned_data["digest"] or not plan.does_something:
        return _preview(request, content, plan, stale=True)
    carry_out(request.act, file, plan)
    messages.success(request, _("The file was imported."))
    return redirect("catalogue", request.campaign.key)


@access(Role.GM)
def export(request: CampaignRequest) -> HttpResponse:
    ticked = {field.name: field.data for field in ExportForm(request.GET)}
    disposition = content_disposition_header(True, exporting.file_name(request.campaign))
    return HttpResponse(
        exporting.export(request.campaign, **ticked),
        content_type="application/toml; charset=utf-8",
        headers={"Content-Disposition": disposition},
    )


def _start(
    request: CampaignRequest, form: UploadForm, problems: tuple[Problem, ...] = ()
) -> HttpResponse:
    return page(
        request,
        "tsukiyono/catalogue_file/start.html",
        upload_form=form,
        export_form=ExportForm(),
        problems=problems[:MOST_PROBLEMS_SHOWN],
        more_problems=len(problems[MOST_PROBLEMS_SHOWN:]),
        megabytes=reading.MOST_MEGABYTES,
        entries=reading.MOST_ENTRIES,
    )


def _preview(
    request: CampaignRequest, content: bytes, plan: Plan, *, stale: bool = False
) -> HttpResponse:
    form = ConfirmForm(initial={"content": content, "digest": plan.digest})
    template = "tsukiyono/catalogue_file/preview.html"
    return page(request, template, form=form, plan=plan, stale=stale, **describe(plan))
