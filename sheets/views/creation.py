"""The flow that makes a character. Every step is saved to a draft, so nothing is lost."""

from django.http import HttpResponse, QueryDict
from django.shortcuts import redirect
from django.utils.translation import gettext_lazy as _

from campaigns.access import CampaignRequest, access
from campaigns.models.columns import new_key
from campaigns.responses import page, posted
from campaigns.rules.audiences import Role
from campaigns.rules.dice import system_dice
from campaigns.rules.outcomes import why_not
from sheets import store
from sheets.commands import standing
from sheets.commands.characters import change_sheet
from sheets.forms.creation import DraftForm, ItemStep, OutlineStep, StepForm
from sheets.models import Character, HouseRules
from sheets.rules.creation import Step
from sheets.views.lookups import editable

COLOURS = ("#f4a9a0", "#a9c7f5", "#f0d58c", "#a8dcc0", "#d3b4f0", "#f5b8d8", "#9fdbe5", "#f5bf8f")
STEPS = {
    Step.JOB: (_("Job"), _("What do they do by day? A job brings communities, and takes up time.")),
    Step.HOME: (_("Home"), _("Where do they go back to? The week shows job and home together.")),
    Step.ABILITY: (_("Abilities"), _("Share out the points. An ability is added to trait rolls.")),
    Step.SKILL: (_("Skills"), _("Skills help in checks, and are what a lost check destroys.")),
    Step.CONNECTION: (_("Connections"), _("Whom can they call on? One may be another PC.")),
    Step.ELEMENT: (_("Elements"), _("Something that they carry, which adds to a trait roll.")),
}


@access(Role.PLAYER)
def begin(request: CampaignRequest) -> HttpResponse:
    others = Character.objects.filter(campaign=request.campaign).count()
    colour = COLOURS[others % len(COLOURS)]
    form = DraftForm(posted(request), request.campaign, initial={"colour": colour})
    if form.is_valid():
        character = standing.draft(request.act, **form.values)
        return redirect("creation", request.campaign.key, character.key, Step.JOB)
    return page(request, "sheets/creation/begin.html", form=form, once=new_key())


def _form(
    request: CampaignRequest, data: QueryDict | None, character: Character, step: Step
) -> StepForm:
    catalogue, rules = store.load_catalogue(request.campaign), HouseRules.of(request.campaign)
    form_class = OutlineStep if step.is_outline else ItemStep
    return form_class(data, step, store.sheet_of(character), catalogue, rules)


@access(Role.PLAYER)
def step(request: CampaignRequest, key: str, step: Step) -> HttpResponse:
    character, _rights = editable(request, key, "rewrite")
    form, refusal = _form(request, posted(request), character, step), None
    if "roll" in request.GET and not form.is_bound:
        form.initial = form.rolled(system_dice)
    if form.is_valid() and not (refusal := why_not(form.apply, form.sheet)):
        change_sheet(request.act, character, form.apply)
        return _go_on(request, key, step)
    title, hint = STEPS[step]
    return page(
        request,
        "sheets/creation/outlines.html" if step.is_outline else "sheets/creation/items.html",
        character=character,
        form=form,
        refusal=refusal,
        attempt=new_key(),  # A link that differs only in its anchor would not load.
        step=step,
        steps=STEPS,
        title=title,
        hint=hint,
    )


def _go_on(request: CampaignRequest, key: str, step: Step) -> HttpResponse:
    steps = list(Step)
    index = steps.index(step) + (-1 if "back" in request.POST else 1)
    if 0 <= index < len(steps):
        return redirect("creation", request.campaign.key, key, steps[index])
    return redirect("sheet", request.campaign.key, key)


@access(Role.PLAYER)
def budget(request: CampaignRequest, key: str, step: Step) -> HttpResponse:
    character, _rights = editable(request, key, "rewrite")
    form = _form(request, request.GET, character, step)
    tallies = form.tallies() if isinstance(form, ItemStep) else []
    return page(request, "sheets/parts/tallies.html", tallies=tallies)
