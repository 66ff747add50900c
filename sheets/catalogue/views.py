"""The catalogue's pages, its items, and the campaign's settings."""

from django.http import Http404, HttpResponse
from django.urls import reverse
from django.utils.translation import gettext as _

from campaigns.rules.audiences import Role
from campaigns.web.access import CampaignRequest, access, command, find
from campaigns.web.responses import dialog, done, page, posted
from sheets.catalogue import commands
from sheets.catalogue.forms import SETTINGS, ItemForm, SettingsForm
from sheets.models import HouseRules, Item
from sheets.models.catalogue import KIND_HEADINGS, KIND_NAMES
from sheets.rules.catalogue import Kind


def section(
    request: CampaignRequest, tab: str, title: object, name: str, key: str = ""
) -> HttpResponse:
    """One live region, under the catalogue's tabs."""
    context = {"tab": tab, "title": title, "name": name, "key": key, "kinds": KIND_HEADINGS}
    return page(request, "sheets/catalogue/page.html", **context)


@access()
def outlines(request: CampaignRequest) -> HttpResponse:
    return section(request, "outlines", _("Outlines"), "outlines")


@access()
def items(request: CampaignRequest, kind: Kind) -> HttpResponse:
    return section(request, kind, KIND_HEADINGS[kind], "items", kind)


@access()
def settings(request: CampaignRequest) -> HttpResponse:
    return section(request, "settings", _("Settings"), "settings")


@access(Role.GM)
def add_item(request: CampaignRequest, kind: Kind) -> HttpResponse:
    form = ItemForm(posted(request), request.campaign, kind)
    if form.is_valid():
        commands.add_entry(request.act, Item, kind=kind, **form.values)
        return done()
    return dialog(request, KIND_NAMES[kind], form, submit=_("Add"))


@access(Role.GM)
def edit_item(request: CampaignRequest, key: str) -> HttpResponse:
    item = find(request, Item, key, pc=None)
    form = ItemForm(posted(request), request.campaign, Kind(item.kind), item)
    if form.is_valid():
        commands.edit_entry(request.act, item, **form.values)
        return done()
    remove = reverse("item-delete", args=[request.campaign.key, key])
    return dialog(request, item.name, form, remove=remove)


@command(Role.GM)
def delete_item(request: CampaignRequest, key: str) -> None:
    commands.delete_entry(request.act, find(request, Item, key, pc=None))


@access(Role.GM)
def edit_settings(request: CampaignRequest, name: str) -> HttpResponse:
    if name not in SETTINGS:
        raise Http404
    group, house_rules = SETTINGS[name], HouseRules.of(request.campaign)
    form = SettingsForm(posted(request), request.campaign, house_rules, group.names)
    if form.is_valid():
        commands.edit_house_rules(request.act, house_rules, **form.values)
        return done()
    return dialog(
        request,
        group.title,
        form,
        template="sheets/catalogue/settings_dialog.html",
        note=group.note,
    )
