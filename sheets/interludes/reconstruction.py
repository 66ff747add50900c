"""Release 0.1.0 kept only the sheet before a confirm. The journal has what became of it."""

from dataclasses import replace
from typing import Any

from campaigns.models import Change, Entry
from sheets import models, store
from sheets.characters.dossier import Dossier
from sheets.interludes.outcomes import compare
from sheets.rules.catalogue import Catalogue, Outline, OutlineKind
from sheets.rules.life_changes import LifeChanges
from sheets.rules.moves import Direction
from sheets.rules.sheet import Element, Sheet, Trait

MOVES = {f"moved_{direction}": direction for direction in Direction}


def reconstruct(intersession: models.Intersession, catalogue: Catalogue) -> LifeChanges | None:
    """A new job or home is described as the catalogue has it today."""
    character = intersession.character
    entries = Entry.objects.filter(campaign=character.campaign_id, key=intersession.confirmed_by)
    changes = list(Change.objects.filter(entry__in=entries).select_related("entry"))
    snapshot = character.snapshots.filter(key__in=[each.record for each in changes]).first()
    if snapshot is None:
        return None
    confirm, before = changes[0].entry, Dossier.from_snapshot(snapshot.data)
    sheet, outlines = before.sheet, {each.kind: each for each in before.week.outlines}
    own: dict[str, Any] = {}
    for change in changes:
        if change.model == models.Character._meta.label_lower:
            own |= change.after
        else:
            sheet = _apply(sheet, change, character, catalogue)
    moves, slot_names = {}, before.week.slot_names
    for event in (each for each in confirm.events if each["code"] in MOVES):
        kind, name = OutlineKind(event["values"]["outline"]), event["values"]["new"]
        moves[kind] = MOVES[event["code"]]
        if (outline := catalogue.outlines.get(own.get(kind, ""))) is None:
            outline, slot_names = Outline("", name, kind), ()  # Its week went with it.
        outlines[kind] = replace(outline, name=name)
    after = replace(
        before,
        sheet=replace(sheet, life=own.get("life", sheet.life)),
        week=replace(before.week, outlines=tuple(outlines.values()), slot_names=slot_names),
    )
    return compare(before, after, moves, by_proxy=confirm.author_id != character.owner_id)


def _apply(
    sheet: Sheet, change: Change, character: models.Character, catalogue: Catalogue
) -> Sheet:
    model, values = change.model.removeprefix("sheets."), change.after
    if model == "powerbox":
        return replace(sheet, boxes=(*sheet.boxes, None))
    if model not in ("trait", "score", "element"):
        return sheet
    if (item := catalogue.items.get(_item_of(change, character))) is None:
        return sheet
    if model == "score":
        return replace(sheet, abilities={**sheet.abilities, item.key: values["value"]})
    if model == "element":
        return sheet.with_element(Element(item))
    if values is None:
        return sheet.without_trait(item.key)
    changed = {name: values[name] for name in store.TRAIT_VALUES if name in values}
    return sheet.with_trait(replace(sheet.traits.get(item.key, Trait(item, 0, 0)), **changed))


def _item_of(change: Change, character: models.Character) -> str:
    """An update names only its row, which may since have gone from the sheet and the journal."""
    if key := (change.before or change.after or {}).get("item"):
        return str(key)
    for rows in (character.traits, character.scores):
        if held := rows.filter(key=change.record).values_list("item__key", flat=True).first():
            return held
    removals = Change.objects.filter(
        subject=character.key, record=change.record, entry__campaign=character.campaign_id
    )
    removal = removals.filter(before__has_key="item").first()
    return str(removal.before["item"]) if removal else ""
