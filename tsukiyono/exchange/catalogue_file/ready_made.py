"""A file's PCs. They are only ever added."""

from collections.abc import Mapping
from dataclasses import replace

from campaigns.journal.acts import Act
from campaigns.rules.outcomes import event
from sheets.characters.art import show
from sheets.characters.commands import create_character
from sheets.models import Character, Item, Outline, Standing
from sheets.rules import edits
from sheets.rules.catalogue import Catalogue, OutlineKind
from sheets.rules.sheet import Position, Sheet
from sheets.xp import ledger
from tsukiyono.exchange.catalogue_file import schema
from tsukiyono.exchange.files.art import Wardrobe


def add_character(act: Act, key: str, entry: schema.Character, wardrobe: Wardrobe) -> Character:
    values = entry.model_dump(include={"name", "profile", "colour", "life", "serious_at"})
    values |= entry.bases.model_dump() | wardrobe.values(entry)
    pc = create_character(act, key=key, standing=Standing.ACCEPTED, life_max=entry.life, **values)
    show(act, [pc.look.wearing().art])
    ledger.post(act, pc, entry.xp, event("xp_start"))
    return pc


def sheet_of(
    character: Character,
    entry: schema.Character,
    catalogue: Catalogue,
    items: Mapping[str, Item],
    outlines: Mapping[str, Outline],
) -> Sheet:
    sheet = Sheet(
        character.key,
        character.name,
        life=entry.life,
        life_max=entry.life,
        serious_at=entry.serious_at,
        boxes=(None,) * entry.plain_boxes,
    )
    for label, score in entry.abilities.items():
        sheet = edits.set_ability(sheet, items[label].rule, score)
    for label, level in entry.traits.items():
        sheet = edits.give(sheet, items[label].rule, level, provisional=label in entry.provisional)
    for label in (*entry.boxes, *entry.elements):
        sheet = edits.give(sheet, items[label].rule)
    for kind in OutlineKind:
        if label := getattr(entry, kind):
            outline = catalogue.outlines[outlines[label].key]
            granted = outline.grants
            if kind in entry.granted:
                granted = {items[each].key: n for each, n in entry.granted[kind].items()}
            sheet = _settle_in(sheet, catalogue, kind, Position(outline.key, granted))
    for label, level in entry.levels.items():
        held = sheet.traits.get(items[label].key)
        sheet = sheet.shift(items[label].rule, level - (held.level if held else 0))
    return sheet


def _settle_in(sheet: Sheet, catalogue: Catalogue, kind: OutlineKind, position: Position) -> Sheet:
    """Unlike a move, it gives a retired community too: the PC held it before it came here."""
    for key, levels in position.granted.items():
        sheet = sheet.shift(catalogue.items[key], levels)
    return replace(sheet, positions={**sheet.positions, kind: position})
