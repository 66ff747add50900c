"""An outline's page, and the dialogs that edit it."""

from typing import Any

from django.http import HttpResponse
from django.urls import reverse
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST
from django_htmx.http import HttpResponseClientRedirect
from django_stubs_ext import StrOrPromise

from campaigns.forms.base import EditForm
from campaigns.rules.audiences import Role
from campaigns.web.access import CampaignRequest, access, command, find
from campaigns.web.responses import dialog, done, posted
from sheets.catalogue import commands as catalogue
from sheets.catalogue.forms import OutlineEntryForm
from sheets.catalogue.views import section
from sheets.models import Condition, Grant, Outline, Route
from sheets.models.catalogue import DIRECTION_NAMES, OUTLINE_NAMES
from sheets.outlines import commands, forms
from sheets.rules.catalogue import OutlineKind
from sheets.rules.moves import Direction

GRANT_NOTE = _("Sheets that already hold this outline keep what they were granted.")


@access()
def outline(request: CampaignRequest, key: str) -> HttpResponse:
    return section(request, "outlines", find(request, Outline, key).name, "outline", key)


@access(Role.GM)
def add(request: CampaignRequest, kind: OutlineKind) -> HttpResponse:
    form = OutlineEntryForm(posted(request), request.campaign, kind)
    if form.is_valid():
        added = catalogue.add_entry(request.act, Outline, kind=kind, **form.values)
        return HttpResponseClientRedirect(_url(request, "outline", added.key))
    return dialog(request, OUTLINE_NAMES[kind], form, submit=_("Add"))


@access(Role.GM)
def edit(request: CampaignRequest, key: str) -> HttpResponse:
    found = find(request, Outline, key)
    form = OutlineEntryForm(posted(request), request.campaign, OutlineKind(found.kind), found)
    if form.is_valid():
        catalogue.edit_entry(request.act, found, **form.values)
        return done()
    return dialog(request, found.name, form, remove=_url(request, "outline-delete", key))


@access(Role.GM)
@require_POST
def delete(request: CampaignRequest, key: str) -> HttpResponse:
    catalogue.delete_entry(request.act, find(request, Outline, key))
    return HttpResponseClientRedirect(_url(request, "catalogue"))


@access(Role.GM)
def week(request: CampaignRequest, key: str) -> HttpResponse:
    found = find(request, Outline, key)
    form = forms.WeekForm(posted(request), found)
    if form.is_valid():
        commands.edit_week(request.act, found, form.cells)
        return done()
    note = _("Write what takes up each slot. An empty one is free.")
    template = "sheets/catalogue/week_dialog.html"
    return dialog(request, found.name, form, template=template, note=note)


@access(Role.GM)
def add_grant(request: CampaignRequest, key: str) -> HttpResponse:
    found = find(request, Outline, key)
    form = forms.GrantForm(posted(request), found)
    if form.is_valid():
        commands.add_grant(request.act, found, **form.values)
        return done()
    return dialog(request, found.name, form, submit=_("Add"), note=GRANT_NOTE)


@access(Role.GM)
def add_route(request: CampaignRequest, key: str, direction: Direction) -> HttpResponse:
    found = find(request, Outline, key)
    form = forms.RouteForm(posted(request), found, direction)
    if form.is_valid():
        commands.add_route(request.act, found, direction, form.values["target"], form.needs)
        return done()
    return dialog(request, f"{found.name}: {DIRECTION_NAMES[direction]}", form, submit=_("Add"))


@access(Role.GM)
def add_condition(request: CampaignRequest, key: str) -> HttpResponse:
    route = find(request, Route, key, direction__in=(Direction.UP, Direction.CHANGE))
    form = forms.ConditionForm(posted(request), route)
    if form.is_valid():
        commands.add_conditions(request.act, route, form.needs)
        return done()
    return dialog(request, f"{route.outline} → {route.target}", form, submit=_("Add"))


@access(Role.GM)
def edit_grant(request: CampaignRequest, key: str) -> HttpResponse:
    grant = find(request, Grant, key)
    form = forms.LevelsForm(posted(request), request.campaign, grant)
    return _edit_part(request, grant, grant.community.name, form, note=GRANT_NOTE)


@access(Role.GM)
def edit_route(request: CampaignRequest, key: str) -> HttpResponse:
    route = find(request, Route, key)
    title = f"{route.outline}: {route.get_direction_display()}"
    return _edit_part(request, route, title, forms.TargetForm(posted(request), route))


@access(Role.GM)
def edit_condition(request: CampaignRequest, key: str) -> HttpResponse:
    condition = find(request, Condition, key)
    title = condition.item.name if condition.item else _("The GM's approval")
    form = forms.ThresholdForm(posted(request), request.campaign, condition)
    return _edit_part(request, condition, title, form)


def _edit_part(
    request: CampaignRequest,
    part: commands.Part,
    title: StrOrPromise,
    form: EditForm,
    **context: Any,
) -> HttpResponse:
    if form.is_valid():
        commands.edit_part(request.act, part, **form.changes)
        return done()
    return dialog(request, title, form, remove=f"{request.path}delete/", **context)


@command(Role.GM)
def remove_part(request: CampaignRequest, key: str, model: type[commands.Part]) -> None:
    commands.remove_part(request.act, find(request, model, key))


def _url(request: CampaignRequest, name: str, *args: str) -> str:
    return reverse(name, args=[request.campaign.key, *args])
