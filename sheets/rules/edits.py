"""Changes made by hand. They cost nothing, but keep a sheet whole and say what they did."""

from dataclasses import replace

from campaigns.rules.outcomes import Refusal
from sheets.rules import marks, moves
from sheets.rules.catalogue import Catalogue, Item, Kind, OutlineKind
from sheets.rules.marks import Mark
from sheets.rules.purchases import acquire
from sheets.rules.sheet import Sheet


def set_life(
    sheet: Sheet,
    life: int | None = None,
    life_max: int | None = None,
    serious_at: int | None = None,
) -> Sheet:
    most = sheet.life_max if life_max is None else life_max
    if life is not None and life > most:
        raise Refusal("life_above_maximum", most=most)
    edited = replace(
        sheet,
        life=min(sheet.life, most) if life is None else life,
        life_max=most,
        serious_at=sheet.serious_at if serious_at is None else serious_at,
    )
    for name in ("life_max", "life", "serious_at"):
        old, new = getattr(sheet, name), getattr(edited, name)
        if old != new:
            edited = edited.tell("field_changed", who=sheet.name, field=name, old=old, new=new)
    return edited


def hurt(sheet: Sheet, damage: int) -> Sheet:
    """Negative damage heals."""
    return set_life(sheet, min(max(sheet.life - damage, 0), sheet.life_max))


def set_ability(sheet: Sheet, ability: Item, score: int) -> Sheet:
    old = sheet.abilities.get(ability.key, 0)
    sheet = replace(sheet, abilities={**sheet.abilities, ability.key: score})
    if old == score:
        return sheet
    return sheet.tell("value_changed", who=sheet.name, what=ability.name, old=old, new=score)


def edit_trait(
    sheet: Sheet,
    key: str,
    *,
    level: int | None = None,
    current: int | None = None,
    plus: bool | None = None,
    minus: bool | None = None,
    provisional: bool | None = None,
    destroyed: bool | None = None,
) -> Sheet:
    if level is not None:
        sheet = _set_level(sheet, key, level)
    if plus is not None:
        sheet = marks.mark(sheet, key, Mark.PLUS if plus else Mark.CLEAR_PLUS)
    if minus is not None:
        sheet = marks.mark(sheet, key, Mark.MINUS if minus else Mark.CLEAR_MINUS)
    if current is not None:
        sheet = _set_current(sheet, key, current)
    for state, on in (("provisional", provisional), ("destroyed", destroyed)):
        trait = sheet.trait(key)
        if on is not None and on != getattr(trait, state):
            sheet = sheet.with_trait(replace(trait, **{state: on}))  # type: ignore[arg-type]
            sheet = _tell_state(sheet, trait.name, state, on=on)
    return sheet


def _set_level(sheet: Sheet, key: str, level: int) -> Sheet:
    trait = sheet.trait(key)
    if level == trait.level:
        return sheet
    current = min(trait.current + max(level - trait.level, 0), level)
    return sheet.with_trait(replace(trait, level=level, current=current)).tell(
        "level_changed", who=sheet.name, trait=trait.name, old=trait.level, new=level
    )


def _set_current(sheet: Sheet, key: str, current: int) -> Sheet:
    trait = sheet.trait(key)
    if current > trait.level:
        raise Refusal("current_above_level", trait=trait.name, most=trait.level)
    return marks.set_current(sheet, key, current)


def set_broken(sheet: Sheet, key: str, *, broken: bool) -> Sheet:
    element = sheet.element(key)
    if element.broken == broken:
        return sheet
    sheet = sheet.with_element(replace(element, broken=broken))
    return _tell_state(sheet, element.item.name, "broken", on=broken)


def _tell_state(sheet: Sheet, name: str, state: str, *, on: bool) -> Sheet:
    return sheet.tell(
        "state_changed", who=sheet.name, what=name, state=state if on else f"not_{state}"
    )


def give(sheet: Sheet, item: Item, level: int = 1, *, provisional: bool = False) -> Sheet:
    if item.kind is Kind.BOX:
        sheet = replace(sheet, boxes=(*sheet.boxes, item.key))
    else:
        sheet = acquire(sheet, item)
    if item.key not in sheet.traits:
        return sheet.tell("gained", who=sheet.name, item=item.name)
    provisional = provisional and item.kind is Kind.CONNECTION
    sheet = sheet.with_trait(
        replace(sheet.traits[item.key], level=level, current=level, provisional=provisional)
    )
    if provisional:
        return sheet.tell("gained_provisional", who=sheet.name, item=item.name)
    return sheet.tell("gained_trait", who=sheet.name, item=item.name, level=level)


def take(sheet: Sheet, item: Item) -> Sheet:
    if item.key not in sheet.traits and item.key not in sheet.elements:
        raise Refusal("not_held", who=sheet.name)
    elements = {key: element for key, element in sheet.elements.items() if key != item.key}
    sheet = replace(sheet.without_trait(item.key), elements=elements)
    return sheet.tell("lost", who=sheet.name, item=item.name)


def take_box(sheet: Sheet, key: str | None) -> Sheet:
    if key not in sheet.boxes:
        raise Refusal("not_held", who=sheet.name)
    boxes = list(sheet.boxes)
    boxes.remove(key)
    power = next((each.item for each in sheet.elements.values() if each.item.power), None)
    if power and not boxes:
        raise Refusal("needs_box", item=power.name)
    return replace(sheet, boxes=tuple(boxes)).tell("lost_box", who=sheet.name)


def set_outline(sheet: Sheet, catalogue: Catalogue, kind: OutlineKind, key: str | None) -> Sheet:
    """Exchange an outline as a move would, grants and all."""
    if key is None:
        return moves.give_up(sheet, kind).tell("outline_cleared", who=sheet.name, outline=kind)
    target = catalogue.outlines[key]
    sheet = moves.move_to(sheet, catalogue, [target])
    return sheet.tell("outline_set", who=sheet.name, outline=kind, new=target.name)
