"""Sheet cases: their format, and the rule that each step calls."""

from dataclasses import dataclass, replace
from typing import Annotated, Literal

from pydantic import Field, TypeAdapter, model_validator

from campaigns.rules.dice import scripted
from sheets.rules import intersession, purchases
from sheets.rules.catalogue import BONDS, TRAITS, Catalogue, Kind, OutlineKind
from sheets.rules.moves import Rulings
from sheets.rules.purchases import Purchase, Verb
from sheets.rules.rolls import DIFFICULTY, Throw, TraitRoll, roll_trait
from sheets.rules.sheet import Element, Position, Sheet, Trait
from tests.cases.schema import Name, Natural, NotHeld, Positive, Step, Strict, name_of

TraitName = name_of(*TRAITS)
ElementName = name_of(Kind.ELEMENT)
AbilityName = name_of(Kind.ABILITY)
JobName = name_of(OutlineKind.JOB)
HomeName = name_of(OutlineKind.HOME)
FLAG_HOLDERS = {
    "plus": BONDS,
    "minus": BONDS,
    "provisional": (Kind.CONNECTION,),
    "destroyed": (Kind.SKILL,),
}


@dataclass(frozen=True)
class State:
    catalogue: Catalogue
    sheet: Sheet
    throw: Throw | None = None


class TraitValues(Strict):
    level: Positive | None = None
    current: Natural | None = None
    plus: bool = False
    minus: bool = False
    provisional: bool = False
    destroyed: bool = False

    @model_validator(mode="after")
    def current_is_in_range(self):
        if self.level and self.current and self.current > self.level:
            raise ValueError("current is above level")
        return self


class StartingTrait(TraitValues):
    level: Positive


class ElementValues(Strict):
    broken: bool = False


class SheetValues(Strict):
    xp: Natural = 0
    life: Natural = 20
    life_max: Positive = 20
    job: JobName | None = None
    home: HomeName | None = None
    boxes: Natural = 0


class StartingSheet(SheetValues):
    abilities: dict[str, Natural] = {}
    traits: dict[TraitName, StartingTrait] = {}
    elements: dict[ElementName, ElementValues] = {}

    @model_validator(mode="after")
    def could_exist(self, info):
        if self.life > self.life_max:
            raise ValueError("life is above life_max")
        for name, trait in self.traits.items():
            for flag, kinds in FLAG_HOLDERS.items():
                if getattr(trait, flag) and info.context[name] not in kinds:
                    raise ValueError(f"{name!r} is a {info.context[name]}, which has no {flag}")
        return self

    def build(self, catalogue):
        outlines = (catalogue.outlines[key] for key in (self.job, self.home) if key)
        return Sheet(
            key="",
            name="the character",
            xp=self.xp,
            life=self.life,
            life_max=self.life_max,
            abilities=self.abilities,
            traits={
                key: Trait(catalogue.items[key], **{"current": trait.level, **trait.given()})
                for key, trait in self.traits.items()
            },
            elements={k: Element(catalogue.items[k], e.broken) for k, e in self.elements.items()},
            boxes=(None,) * self.boxes,
            positions={outline.kind: Position(outline.key, outline.grants) for outline in outlines},
        )


class Expected(SheetValues):
    abilities: dict[AbilityName, Natural] = {}
    traits: dict[TraitName, TraitValues | NotHeld] = {}
    elements: dict[ElementName, ElementValues | NotHeld] = {}
    total: int | None = None
    success: bool | None = None


class Roll(Step):
    do: Literal["roll"]
    ability: Name
    trait: Name
    dice: Annotated[list[Annotated[int, Field(ge=1, le=6)]], Field(min_length=3, max_length=3)]
    element: Name | None = None
    bets: Natural = 0
    raises: Natural = 0
    favourable: Natural = 0
    unfavourable: Natural = 0
    difficulty: Natural = DIFFICULTY

    def play(self, state):
        roll = TraitRoll(**self.given(without=("do", "refused", "dice")))
        sheet, throw = roll_trait(state.sheet, roll, scripted(*self.dice))
        return replace(state, sheet=sheet, throw=throw)


class Open(Step):
    do: Literal["open"]
    months: Natural = 0

    def play(self, state):
        return replace(state, sheet=intersession.begin(state.sheet, self.months))


class Close(Step):
    do: Literal["close"]
    change: list[Name] = []
    approved: list[Name] = []

    def play(self, state):
        rulings = Rulings({state.catalogue.outline(name).key for name in self.approved})
        preview = intersession.preview(state.sheet, state.catalogue, (), self.change, rulings)
        return replace(state, sheet=preview.confirm())


class Spend(Step):
    def play(self, state):
        return replace(state, sheet=purchases.make(state.sheet, state.catalogue, self.purchase()))


class SpendOnSheet(Spend):
    do: Literal["heal", "buy_box"]

    def purchase(self):
        return Purchase(Verb(self.do))


class SpendOnTrait(Spend):
    do: Literal["recover", "clear_minus", "promote"]
    trait: Name

    def purchase(self):
        return Purchase(Verb(self.do), self.trait)


class Grow(Spend):
    do: Literal["grow"]
    trait: Name
    keep_plus: bool = False

    def purchase(self):
        return Purchase(Verb.GROW_KEEPING_PLUS if self.keep_plus else Verb.GROW, self.trait)


class Transfer(Spend):
    do: Literal["transfer"]
    giver: Name = Field(alias="from")
    to: Name

    def purchase(self):
        return Purchase(Verb.TRANSFER, self.giver, self.to)


class Buy(Spend):
    do: Literal["buy"]
    name: Name

    def purchase(self):
        return Purchase(Verb.BUY, self.name)


class GrowAbility(Spend):
    do: Literal["grow_ability"]
    ability: Name

    def purchase(self):
        return Purchase(Verb.GROW_ABILITY, self.ability)


STEPS = TypeAdapter(
    Annotated[
        Roll | Open | Close | SpendOnSheet | SpendOnTrait | Grow | Transfer | Buy | GrowAbility,
        Field(discriminator="do"),
    ]
)


class Outset(Strict):
    """The sheet's abilities come first, because they add to the names that are known."""

    class Abilities(Strict, extra="ignore"):
        abilities: dict[str, Natural] = {}

    sheet: Abilities


class Start(Strict):
    sheet: StartingSheet


def start(data, catalogue_data):
    """The state that a case starts in, and the names that its steps may use."""
    abilities = Outset.model_validate(data).sheet.abilities
    names, catalogue = catalogue_data.names(abilities), catalogue_data.build(abilities)
    sheet = Start.model_validate(data, context=names).sheet.build(catalogue)
    return State(catalogue, sheet), names


def observe(state):
    """The state in the words of `expect`."""
    sheet, throw = state.sheet, state.throw
    absent = dict.fromkeys(state.catalogue.items, False)
    return {
        "xp": sheet.xp,
        "life": sheet.life,
        "life_max": sheet.life_max,
        "abilities": dict(sheet.abilities),
        "boxes": len(sheet.boxes),
        "traits": absent | {key: _values(t, TraitValues) for key, t in sheet.traits.items()},
        "elements": absent | {key: _values(e, ElementValues) for key, e in sheet.elements.items()},
        **{kind.value: position.outline for kind, position in sheet.positions.items()},
        **({"total": throw.total, "success": throw.success} if throw else {}),
    }


def _values(held, model):
    return {key: getattr(held, key) for key in model.model_fields}
