"""A draft from a CCFOLIA character. What has no place on the sheet is kept in its notes."""

from dataclasses import dataclass
from typing import Any

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from campaigns.journal.acts import Act
from campaigns.models import Campaign
from campaigns.models.columns import TEXT_LENGTH
from campaigns.rules.folding import half_width
from sheets.characters import standing
from sheets.characters.commands import change_sheet, edit_character
from sheets.models import Character, HouseRules
from sheets.rules.sheet import Sheet
from sheets.store import catalogue_for_drafts
from tsukiyono.exchange.ccfolia.matching import match
from tsukiyono.exchange.ccfolia.reading import Piece, Row


@dataclass(frozen=True)
class Draft:
    sheet: Sheet
    colour: str
    profile: str
    notes: str


def draft_from(piece: Piece, campaign: Campaign, typed_name: str = "") -> Draft:
    texts = dict(piece.texts)
    name = typed_name or _take(texts, "name", "name", " ".join(texts.get("name", "").split()))
    if not name:
        problem = _("This character's name is missing or too long. Type one here.")
        raise ValidationError({"name": problem})
    sheet, rows = match(piece.rows, _blank_sheet(name, campaign), catalogue_for_drafts(campaign))
    colour = _take(texts, "color", "colour", half_width(texts.get("color", "")))
    # Every member reads a profile, so the memo of a secret character stays in the notes.
    secret = texts.get("secret", "false") != "false"
    profile = "" if secret else _take(texts, "memo", "profile", texts.get("memo", ""))
    return Draft(sheet, colour or Character().colour, profile, _notes(rows, texts))


def start_draft(act: Act, draft: Draft) -> Character:
    """It has the starting XP of any other draft, whatever was pasted."""
    character = standing.draft(act, draft.sheet.name, draft.colour, draft.profile)
    change_sheet(act, character, lambda _blank: draft.sheet)
    edit_character(act, character, notes=draft.notes)
    return character


def _blank_sheet(name: str, campaign: Campaign) -> Sheet:
    rules = HouseRules.of(campaign)
    life = rules.starting_life
    return Sheet("", name, life=life, life_max=life, serious_at=rules.starting_serious_at)


def _take(texts: dict[str, str], key: str, field: str, value: str) -> str:
    """The value, if a character's field accepts it. If not, its text stays for the notes."""
    column: Any = Character._meta.get_field(field)
    try:
        column.run_validators(column.formfield().clean(value))
    except ValidationError:
        return ""
    texts.pop(key, None)
    return value


def _notes(rows: list[Row], texts: dict[str, str]) -> str:
    parts: dict[str, list[str]] = {}
    for key, line in (*((row.section, str(row)) for row in rows), *texts.items()):
        parts.setdefault(key, []).append(line)
    sections = {key: "\n".join([f"[{key}]", *lines]) for key, lines in parts.items()}
    notes = "\n\n".join(sections.values())
    if len(notes) > TEXT_LENGTH:
        problem = _(
            "What has no place on the sheet comes to {length} characters, and the notes hold "
            "{most}. Nothing was made. Shorten “{part}”, the longest part, and try again."
        )
        longest = max(sections, key=lambda key: len(sections[key]))[:40]
        message = problem.format(length=len(notes), most=TEXT_LENGTH, part=longest)
        raise ValidationError({"pasted": message})
    return notes
