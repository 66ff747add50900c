"""Editing a sheet, one part at a time."""

from collections.abc import Callable
from functools import partial
from typing import Any

from django.forms import Form
from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from campaigns.rules.audiences import Role
from campaigns.web.access import CampaignRequest, access, command, find
from campaigns.web.responses import dialog, done, posted
from sheets import store
from sheets.catalogue.commands import obtain
from sheets.characters.commands import change_sheet, edit_character
from sheets.characters.lookups import editable
from sheets.editing import forms
from sheets.models import Character, Item
from sheets.models.catalogue import KIND_NAMES, OUTLINE_NAMES
from sheets.rules import edits, marks
from sheets.rules.catalogue import Kind, OutlineKind
from sheets.rules.sheet import Sheet
from sheets.rules.stats import STAT_NAMES

PARTS = {
    "name": ("describe", ("name", "colour")),
    "profile": ("describe", ("profile",)),
    "notes": ("describe", ("notes",)),
    "player": ("describe", ("owner",)),
    "lock": ("rule", ("unlocked",)),
    "bases": ("rule", STAT_NAMES),
}
PART_NOTES = {
    "player": gettext_lazy(
        "The private notes and the chat palette do not go with it. They stay on its sheet for "
        "their author and the GM, who can give them to the next player."
    ),
    "bases": gettext_lazy("Leave a base empty to use the campaign's."),
}
TRAIT_STATES = {
    Kind.SKILL: ("destroyed",),
    Kind.COMMUNITY: ("plus", "minus"),
    Kind.CONNECTION: ("plus", "minus", "provisional"),
}


@access(Role.PLAYER)
def part(request: CampaignRequest, key: str, name: str) -> HttpResponse:
    if name not in PARTS:
        raise Http404
    right, fields = PARTS[name]
    character, _rights = editable(request, key, right)
    form = forms.CharacterForm(posted(request), request.campaign, character, fields)
    if form.is_valid():
        edit_character(request.act, character, **form.values)
        return done()
    return dialog(request, character.name, form, note=PART_NOTES.get(name))


def _edit(
    request: CampaignRequest,
    character: Character,
    title: str,
    form: Form,
    edit: Callable[..., Sheet],
    **context: Any,
) -> HttpResponse:
    """Show a form with a box for the reason, then hand its values to a rule in `edits`."""
    form.fields["reason"] = forms.reason_field()
    if not form.is_valid():
        return dialog(request, f"{character.name}: {title}", form, **context)
    values = dict(getattr(form, "changes", form.cleaned_data))
    request.act.because(values.pop("reason", ""))
    if values:
        change_sheet(request.act, character, partial(edit, **values))
    return done()


@access(Role.PLAYER)
def life(request: CampaignRequest, key: str) -> HttpResponse:
    character, may = editable(request, key, "spend")
    fields = ("life", "life_max", "serious_at") if may.rewrite else ("life",)
    form = forms.CharacterForm(posted(request), request.campaign, character, fields)
    return _edit(request, character, _("Life"), form, edits.set_life)


@access(Role.PLAYER)
def damage(request: CampaignRequest, key: str) -> HttpResponse:
    character, _rights = editable(request, key, "spend")
    return _edit(request, character, _("Damage"), forms.DamageForm(posted(request)), edits.hurt)


@access(Role.PLAYER)
def mark(request: CampaignRequest, key: str) -> HttpResponse:
    character, _rights = editable(request, key, "rewrite")
    form = forms.MarkForm(posted(request), store.sheet_of(character))
    return _edit(request, character, _("Mark"), form, marks.mark)


@access(Role.PLAYER)
def ability(request: CampaignRequest, key: str, item: str) -> HttpResponse:
    character, _rights = editable(request, key, "rewrite")
    found = find(request, Item, item, kind=Kind.ABILITY).rule
    score = store.sheet_of(character).abilities.get(item, 0)
    form = forms.ScoreForm(posted(request), initial={"score": score})
    return _edit(request, character, found.name, form, partial(edits.set_ability, ability=found))


@access(Role.PLAYER)
def trait(request: CampaignRequest, key: str, item: str) -> HttpResponse:
    character, may = editable(request, key, "spend")
    held = get_object_or_404(character.traits, item__key=item)
    paid_for = ("level", *TRAIT_STATES[Kind(held.item.kind)]) if may.rewrite else ()
    form = forms.TraitForm(posted(request), request.campaign, held, ("current", *paid_for))
    edit, remove = partial(edits.edit_trait, key=item), may.rewrite and _removal(character, item)
    return _edit(request, character, held.item.name, form, edit, remove=remove)


@access(Role.PLAYER)
def element(request: CampaignRequest, key: str, item: str) -> HttpResponse:
    character, may = editable(request, key, "spend")
    held = get_object_or_404(character.elements, item__key=item)
    form = forms.ElementForm(posted(request), request.campaign, held, ("broken",))
    edit, remove = partial(edits.set_broken, key=item), may.rewrite and _removal(character, item)
    return _edit(request, character, held.item.name, form, edit, remove=remove)


def _removal(character: Character, item: str) -> str:
    return reverse("sheet-take", args=[character.campaign.key, character.key, item])


@access(Role.PLAYER)
def give(request: CampaignRequest, key: str, kind: Kind) -> HttpResponse:
    character, may = editable(request, key, "rewrite")
    if kind is Kind.ABILITY:
        raise Http404
    form = forms.GiveForm(
        posted(request), request.campaign, store.sheet_of(character), kind, gm=may.rule
    )

    def edit(sheet: Sheet, item: Item, **values: Any) -> Sheet:
        return edits.give(sheet, obtain(request.act, item).rule, **values)

    return _edit(request, character, str(KIND_NAMES[kind]), form, edit, submit=_("Add"))


@command(Role.PLAYER)
def take(request: CampaignRequest, key: str, item: str) -> None:
    character, _rights = editable(request, key, "rewrite")
    change_sheet(request.act, character, partial(edits.take, item=find(request, Item, item).rule))


@command(Role.PLAYER)
def take_box(request: CampaignRequest, key: str, item: str | None = None) -> None:
    character, _rights = editable(request, key, "rewrite")
    change_sheet(request.act, character, partial(edits.take_box, key=item))


@access(Role.PLAYER)
def outline(request: CampaignRequest, key: str, kind: OutlineKind) -> HttpResponse:
    character, _rights = editable(request, key, "rewrite")

    def edit(sheet: Sheet, outline: Any) -> Sheet:
        catalogue = store.load_catalogue(request.campaign)
        return edits.set_outline(sheet, catalogue, kind, outline and outline.key)

    form = forms.OutlineForm(posted(request), character, kind)
    return _edit(request, character, str(OUTLINE_NAMES[kind]), form, edit)
