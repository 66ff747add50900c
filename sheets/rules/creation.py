"""Making a new character within the campaign's budget, by choice or by dice."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import StrEnum

from campaigns.rules.dice import Dice
from campaigns.rules.outcomes import Refusal, why_not
from sheets.rules import edits
from sheets.rules.catalogue import Catalogue, Item, Kind, Outline, OutlineKind
from sheets.rules.sheet import Sheet

Picks = Mapping[str, int]
"""A score or a level for each item, by key. 0 is not held, and an element held is 1."""


class Step(StrEnum):
    JOB = "job"
    HOME = "home"
    ABILITY = "ability"
    SKILL = "skill"
    CONNECTION = "connection"
    ELEMENT = "element"

    @property
    def is_outline(self) -> bool:
        return self in (Step.JOB, Step.HOME)


@dataclass(frozen=True)
class Budget:
    ability_points: int
    ability_max: int
    skill_count: int
    skill_levels: int
    connection_levels: int
    element_cost: int


@dataclass(frozen=True)
class Tally:
    kind: Kind
    limit: str
    used: int
    allowed: int

    @property
    def over(self) -> bool:
        return self.used > self.allowed


def tallies(sheet: Sheet, budget: Budget) -> list[Tally]:
    scores, skills = sheet.abilities.values(), sheet.traits_of(Kind.SKILL)
    connections = sheet.traits_of(Kind.CONNECTION)
    to_pcs = [each for each in connections if each.item.pc and each.provisional]
    granted = sum(sum(position.granted.values()) for position in sheet.positions.values())
    used = {
        (Kind.ABILITY, "ability_points"): sum(scores),
        (Kind.ABILITY, "ability_max"): max(scores, default=0),
        (Kind.SKILL, "skill_count"): len(skills),
        (Kind.SKILL, "skill_levels"): sum(skill.level for skill in skills),
        (Kind.CONNECTION, "connection_levels"): sum(
            c.level for c in connections if c not in to_pcs
        ),
        (Kind.ELEMENT, "element_cost"): sum(each.item.cost for each in sheet.elements.values()),
    }
    extra = sum(each.level for each in sheet.traits_of(Kind.COMMUNITY)) - granted
    return [
        *(Tally(kind, limit, n, getattr(budget, limit)) for (kind, limit), n in used.items()),
        Tally(Kind.CONNECTION, "pc_connections", sum(each.level for each in to_pcs), 1),
        *([Tally(Kind.COMMUNITY, "communities", extra, 0)] if extra > 0 else []),
    ]


def starting_outlines(catalogue: Catalogue, kind: OutlineKind) -> list[Outline]:
    outlines = catalogue.outlines.values()
    return [each for each in outlines if each.kind is kind and each.starting and not each.retired]


def options(sheet: Sheet, catalogue: Catalogue, budget: Budget, kind: Kind) -> dict[str, int]:
    """The most that each item on offer can be given."""
    most = {
        Kind.ABILITY: budget.ability_max,
        Kind.SKILL: max(budget.skill_levels - budget.skill_count + 1, 1),
        Kind.CONNECTION: budget.connection_levels,
    }
    return {
        item.key: 1 if item.pc else most.get(kind, 1)
        for item in catalogue.on_offer(kind)
        if item.pc != sheet.key and not item.power
    }


def held(sheet: Sheet, key: str) -> int:
    if key in sheet.traits:
        return sheet.traits[key].level
    return sheet.abilities.get(key, int(key in sheet.elements))


def with_picks(sheet: Sheet, catalogue: Catalogue, picks: Picks) -> Sheet:
    for key, amount in picks.items():
        sheet = _with_pick(sheet, catalogue.items[key], amount)
    return sheet


def _with_pick(sheet: Sheet, item: Item, amount: int) -> Sheet:
    has = held(sheet, item.key)
    if item.kind is Kind.ABILITY:
        return edits.set_ability(sheet, item, amount)
    if amount == has:
        return sheet
    if has and amount:
        return edits.edit_trait(sheet, item.key, level=amount)
    return (
        edits.take(sheet, item)
        if has
        else edits.give(sheet, item, amount, provisional=bool(item.pc))
    )


def choose(sheet: Sheet, catalogue: Catalogue, budget: Budget, kind: Kind, picks: Picks) -> Sheet:
    sheet = with_picks(sheet, catalogue, picks)
    for tally in tallies(sheet, budget):
        if tally.over and tally.kind is kind:
            raise Refusal("over_budget", limit=tally.limit, used=tally.used, allowed=tally.allowed)
    return sheet


def roll(sheet: Sheet, catalogue: Catalogue, budget: Budget, kind: Kind, dice: Dice) -> Picks:
    """Spend the budget at random, a point at a time, spreading it before piling it up."""
    most = options(sheet, catalogue, budget, kind)
    picks = dict.fromkeys(most, 0)
    sheet = replace(with_picks(sheet, catalogue, picks), events=())
    open_keys = [key for key in most if most[key]]
    while open_keys:
        pool = [key for key in open_keys if not picks[key]] or open_keys
        key = pool[dice(len(pool)) - 1]
        more = {key: picks[key] + 1}
        if picks[key] == most[key] or why_not(choose, sheet, catalogue, budget, kind, more):
            open_keys.remove(key)
        else:
            picks, sheet = picks | more, with_picks(sheet, catalogue, more)
    return picks
