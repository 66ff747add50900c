"""`:life-3` and its like, through the same commands and rights as the sheet and the table."""

from functools import partial

from campaigns.journal.acts import Act
from campaigns.rules.outcomes import Refusal
from combat.chat.values import Value
from combat.chat.voices import Voice
from combat.table.commands.staging import edit_figure
from sheets.characters.commands import change_sheet
from sheets.characters.rights import rights
from sheets.models import Character
from sheets.rules import edits
from sheets.rules.sheet import Sheet
from sheets.store import load_catalogue, load_sheet
from sheets.xp.ledger import award_xp

# Who may change each kind of value, and its range.
LIMITS = {
    "life": ("spend", 0, 999),
    "trait": ("spend", 0, 99),
    "level": ("rewrite", 1, 99),
    "ability": ("rewrite", 0, 99),
    "life_max": ("rewrite", 1, 999),
    "xp": ("rule", -9999, 99_999),
    "ap": ("rule", -99, 999),
    "supports": ("rule", 0, 99),
}


def change_value(act: Act, voice: Voice, value: Value, wanted: int) -> None:
    if value.kind not in LIMITS:
        raise Refusal("value_is_derived", name=value.name)
    right, low, high = LIMITS[value.kind]
    new = min(max(wanted, low), high)
    if not act.member.is_gm:
        _require_right(act, voice.character, right, value)
    if value.kind in ("ap", "supports"):
        edit_figure(act, voice.key, **{value.kind: new})
    elif voice.character and value.kind == "xp":
        award_xp(act, [voice.character], new - value.number, "")
    elif voice.character:
        change_sheet(act, voice.character, partial(_edit, act, value, new))


def _require_right(act: Act, character: Character | None, right: str, value: Value) -> None:
    if character:
        playing = bool(act.game_session) and not load_sheet(character).in_intersession
        if getattr(rights(act.member.viewer, character, at_the_table=playing), right):
            return
    if right == "spend":
        raise Refusal("only_at_the_table")
    raise Refusal("value_is_the_gms", name=value.name)


def _edit(act: Act, value: Value, new: int, sheet: Sheet) -> Sheet:
    if value.kind == "life":
        return edits.hurt(sheet, sheet.life - new)
    if value.kind == "life_max":
        return edits.set_life(sheet, life_max=new)
    if value.kind == "trait":
        return edits.edit_trait(sheet, value.key, current=min(new, sheet.trait(value.key).level))
    if value.kind == "level":
        return edits.edit_trait(sheet, value.key, level=new)
    return edits.set_ability(sheet, load_catalogue(act.campaign).item(value.key), new)
