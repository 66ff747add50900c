"""The flow that makes a character. Every step is saved to a draft, so nothing is lost."""

from functools import partial
from typing import Any

from django.http import HttpResponse, QueryDict
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST

from campaigns.journal.acts import Repeated, acting
from campaigns.models.columns import new_key
from campaigns.rules.audiences import Role
from campaigns.rules.dice import system_dice
from campaigns.rules.outcomes import why_not
from campaigns.web.access import CampaignRequest, access, begin_act
from campaigns.web.responses import page, posted
from sheets import store
from sheets.characters import standing
from sheets.characters.commands import change_sheet
from sheets.characters.lookups import own_character
from sheets.creation.forms import DraftForm, ItemStep, OutlineStep, StepForm
from sheets.models import Character, HouseRules
from sheets.rules.creation import Step

COLOURS = ("#f4a9a0", "#a9c7f5", "#f0d58c", "#a8dcc0", "#d3b4f0", "#f5b8d8", "#9fdbe5", "#f5bf8f")
STEPS = {
    Step.JOB: (_("Job"), _("What do they do by day? A job brings communities, and takes up time.")),
    Step.HOME: (_("Home"), _("Where do they go back to? The week shows job and home together.")),
    Step.ABILITY: (_("Abilities"), _("Share out the points. An ability is added to trait rolls.")),
    Step.SKILL: (_("Skills"), _("Skills help in checks, and are what a lost check destroys.")),
    Step.CONNECTION: (_("Connections"), _("Whom can they call on? One may be another PC.")),
    Step.ELEMENT: (_("Elements"), _("Something that they carry, which adds to a trait roll.")),
}


@access(Role.PLAYER, slow=True)
def begin(request: CampaignRequest) -> HttpResponse:
    others = Character.objects.filter(campaign=request.campaign).count()
    colour = COLOURS[others % len(COLOURS)]
    form = DraftForm(posted(request), request.campaign, initial={"colour": colour})
    if form.is_valid():
        try:
            with begin_act(request) as act:
                character = standing.draft(act, **form.values)
        except Repeated:  # The reply was lost, and the player has sent it again.
            with acting(request.member) as act:
                character = standing.redraft(act, request.POST["once"], **form.values)
        return redirect("creation", request.campaign.key, character.key, Step.JOB)
    begun = store.drafts(request.campaign).filter(owner=request.member)
    return page(request, "sheets/creation/begin.html", form=form, once=new_key(), begun=begun)


def _form(
    request: CampaignRequest, data: QueryDict | None, character: Character, step: Step
) -> StepForm[Any]:
    catalogue, rules = store.catalogue_for_drafts(request.campaign), HouseRules.of(request.campaign)
    form_class = OutlineStep if step.is_outline else ItemStep
    return form_class(data, request.GET, step, store.sheet_of(character), catalogue, rules)


@access(Role.PLAYER)
def step(request: CampaignRequest, key: str, step: Step) -> HttpResponse:
    character = own_character(request, key)
    form, refusal = _form(request, posted(request), character, step), None
    if not character.in_the_making:
        unsaved = form.unsaved() if form.is_valid() else []
        return page(request, "sheets/creation/over.html", character=character, unsaved=unsaved)
    if form.is_valid():
        # Only going on is held to the budget: going back or searching must not lose the picks.
        if request.POST.keys().isdisjoint({"back", "page"}):
            refusal = why_not(form.check_budget)
        if not refusal:
            change_sheet(request.act, character, form.apply)
            return redirect(_destination(request, key, step))
    title, hint = STEPS[step]
    return page(
        request,
        "sheets/creation/outlines.html" if step.is_outline else "sheets/creation/items.html",
        character=character,
        form=form,
        refusal=refusal,
        step=step,
        steps=STEPS,
        title=title,
        hint=hint,
    )


def _destination(request: CampaignRequest, key: str, step: Step) -> str:
    campaign, steps = request.campaign.key, list(Step)
    if "page" in request.POST:
        view = {name: request.POST.get(name, "")[:100] for name in ("search", "page")}
        return reverse("creation", args=[campaign, key, step], query=view)
    index = steps.index(step) + (-1 if "back" in request.POST else 1)
    if 0 <= index < len(steps):
        return reverse("creation", args=[campaign, key, steps[index]])
    return reverse("sheet", args=[campaign, key])


@access(Role.PLAYER)
@require_POST
def roll(request: CampaignRequest, key: str, step: Step) -> HttpResponse:
    """The roll is saved like any other answer, so a reload or Back shows it, and rolls nothing."""
    character = own_character(request, key)
    if character.in_the_making:
        form = _form(request, None, character, step)
        change_sheet(request.act, character, partial(form.roll, dice=system_dice))
    return redirect(reverse("creation", args=[request.campaign.key, key, step], fragment="chosen"))


@access(Role.PLAYER)
def budget(request: CampaignRequest, key: str, step: Step) -> HttpResponse:
    form = _form(request, request.GET, own_character(request, key), step)
    tallies = form.tallies() if isinstance(form, ItemStep) else []
    return page(request, "sheets/includes/tallies.html", tallies=tallies)
