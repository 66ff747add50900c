from typing import Any

from django.http import HttpResponse
from django.urls import reverse
from django.utils.translation import gettext as _
from django_htmx.http import HttpResponseClientRedirect

from campaigns.forms.base import RecordForm
from campaigns.rules.audiences import Role
from campaigns.web.access import CampaignRequest, access, command, find
from campaigns.web.responses import dialog, done, page, posted
from combat.models import Flag, Handout, Npc, NpcSkill, Scenario
from combat.scenarios import commands as scenarios
from combat.scenarios import deletions
from combat.scenarios.forms import FlagForm, NpcForm, NpcSkillForm, ScenarioForm


@access(Role.GM)
def index(request: CampaignRequest) -> HttpResponse:
    return page(request, "combat/scenarios/list_page.html")


@access(Role.GM)
def scenario(request: CampaignRequest, key: str) -> HttpResponse:
    return page(request, "combat/scenarios/page.html", scenario=find(request, Scenario, key))


@access(Role.GM)
def new(request: CampaignRequest) -> HttpResponse:
    form = ScenarioForm(posted(request), request.campaign)
    if form.is_valid():
        created = scenarios.add(request.act, Scenario, **form.values)
        return HttpResponseClientRedirect(created.get_absolute_url())
    return dialog(request, _("New scenario"), form)


@access(Role.GM)
def delete(request: CampaignRequest, key: str) -> HttpResponse:
    found = find(request, Scenario, key)
    if request.method == "POST":
        scenarios.remove(request.act, found)
        return HttpResponseClientRedirect(reverse("scenarios", args=[request.campaign.key]))
    title = _("Delete {name}?").format(name=found.name)
    note = " ".join(deletions.consequences(found))
    return dialog(request, title, note=note, submit=_("Delete"), danger=True)


def part_dialog(
    request: CampaignRequest, title: str, form: RecordForm, place: scenarios.Part, **context: Any
) -> HttpResponse:
    """The form for a part of a scenario. `place` is that part, or what a new one is added to."""
    return dialog(
        request,
        title,
        form,
        template="combat/scenarios/part_dialog.html",
        tonight=scenarios.scenario_of(place).copy_in_play,
        **context,
    )


def removal(request: CampaignRequest, part: scenarios.Part) -> dict[str, str]:
    return {"remove": f"{request.path}delete/", "remove_question": deletions.question(part)}


def add_part(request: CampaignRequest, title: str, form: RecordForm, **parent: Any) -> HttpResponse:
    if form.is_valid():
        scenarios.add(request.act, form.model, **parent, **form.values)
        return done()
    (place,) = parent.values()
    return part_dialog(request, title, form, place, submit=_("Add"))


@access(Role.GM)
def add_npc(request: CampaignRequest, key: str) -> HttpResponse:
    found = find(request, Scenario, key)
    form = NpcForm(posted(request), found, phase=request.GET.get("phase", ""))
    return add_part(request, _("New NPC"), form, scenario=found)


@access(Role.GM)
def add_flag(request: CampaignRequest, key: str) -> HttpResponse:
    form = FlagForm(posted(request), request.campaign)
    return add_part(request, _("New flag"), form, scenario=find(request, Scenario, key))


@access(Role.GM)
def add_skill(request: CampaignRequest, key: str) -> HttpResponse:
    form = NpcSkillForm(posted(request), request.campaign)
    return add_part(request, _("New skill"), form, npc=find(request, Npc, key))


def _edit(request: CampaignRequest, part: scenarios.Part, form: RecordForm) -> HttpResponse:
    if form.is_valid():
        scenarios.edit(request.act, part, **form.values)
        return done()
    deleting = {} if isinstance(part, Scenario) else removal(request, part)
    return part_dialog(request, part.name, form, part, **deleting)


@access(Role.GM)
def edit(request: CampaignRequest, key: str, form_class: Any) -> HttpResponse:
    part = find(request, form_class.model, key)
    return _edit(request, part, form_class(posted(request), request.campaign, part))


@access(Role.GM)
def edit_npc(request: CampaignRequest, key: str) -> HttpResponse:
    npc = find(request, Npc, key)
    return _edit(request, npc, NpcForm(posted(request), npc.scenario, npc))


@command(Role.GM)
def remove(
    request: CampaignRequest, key: str, model: type[Npc | NpcSkill | Flag | Handout]
) -> None:
    scenarios.remove(request.act, find(request, model, key))


@command(Role.GM)
def duplicate_npc(request: CampaignRequest, key: str) -> None:
    among = request.POST.get("among", "")[:9]
    npc = find(request, Npc, key)
    scenarios.duplicate_npc(request.act, npc, int(among) if among.isdecimal() else None)
