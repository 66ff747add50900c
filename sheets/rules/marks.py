from dataclasses import replace
from enum import StrEnum

from sheets.rules.sheet import Sheet


class Mark(StrEnum):
    """A change to a bond's marks: the aim of a mark roll, or the GM's word."""

    PLUS = "plus"
    MINUS = "minus"
    CLEAR_PLUS = "clear_plus"
    CLEAR_MINUS = "clear_minus"


def mark(sheet: Sheet, key: str, change: Mark) -> Sheet:
    bond = sheet.bond(key)
    marked = {
        Mark.PLUS: replace(bond, plus=True),
        Mark.MINUS: replace(bond, minus=True),
        Mark.CLEAR_PLUS: replace(bond, plus=False),
        Mark.CLEAR_MINUS: replace(bond, minus=False),
    }[change]
    if marked == bond:
        return sheet
    return sheet.with_trait(marked).tell("marked", who=sheet.name, trait=bond.name, mark=change)


def set_current(sheet: Sheet, key: str, value: int) -> Sheet:
    """Change a current value. A bond that falls to 0 outside an intersession takes a minus."""
    trait = sheet.trait(key)
    if value == trait.current:
        return sheet
    sheet = sheet.with_trait(replace(trait, current=value)).tell(
        "value_changed", who=sheet.name, what=trait.name, old=trait.current, new=value
    )
    if value == 0 and trait.is_bond and not sheet.in_intersession:
        return mark(sheet, key, Mark.MINUS)
    return sheet
