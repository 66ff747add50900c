"""Table cases: their format, and the rule that each step calls."""

from dataclasses import replace
from typing import Annotated, Literal

from pydantic import Field, TypeAdapter, model_validator

from campaigns.rules.dice import scripted
from combat.rules import scenes, turns
from combat.rules.actions import ACTIONS, REPAIR, Phase
from combat.rules.table import Figure, Flag, Side, Skill, Status, Table
from sheets.rules.stats import DEFAULT_BASES, Stats
from tests.cases.schema import Name, Natural, Positive, Step, Strict, distinct, name_of

CharacterName = name_of("character")
SkillName = name_of("skill")
PhaseName = Annotated[Phase, Field(strict=False)]
Die = Annotated[int, Field(ge=1, le=10)]


class SkillData(Strict):
    melee: int = 0
    cyber: int = 0
    mind: int = 0
    critical: int = 0
    fumble: int = 0
    max_ap: int = 0
    max_supports: int = 0
    destroyed: bool = False

    def build(self, name):
        return Skill(name, name, Stats(**self.given(without=["destroyed"])), self.destroyed)


class Character(Strict):
    side: Annotated[Side, Field(strict=False)]
    skills: dict[str, SkillData]
    base_ap: Natural = DEFAULT_BASES.max_ap
    base_supports: Natural = DEFAULT_BASES.max_supports
    passive: bool = False
    offstage: bool = False
    yields: list[str] = []
    persuaded_by: str | None = None

    def build(self, name):
        return Figure(
            name,
            name,
            self.side,
            skills=tuple(skill.build(key) for key, skill in self.skills.items()),
            bases=replace(DEFAULT_BASES, max_ap=self.base_ap, max_supports=self.base_supports),
            status=Status.OFFSTAGE if self.offstage else Status.ACTIVE,
            passive=self.passive,
            yields=tuple(self.yields),
            persuaded_by=self.persuaded_by,
        )


class Start(Strict):
    phase: PhaseName
    cast: dict[str, Character]
    flags: list[str] = []
    ties: Literal["target", "actor"] = "target"
    target_companions: bool = False

    def all_flags(self):
        named = (flag for who in self.cast.values() for flag in (*who.yields, who.persuaded_by))
        return [*self.flags, *filter(None, named)]

    def names(self):
        skills = [(skill, "skill") for who in self.cast.values() for skill in who.skills]
        cast = distinct([(name, "character") for name in self.cast] + skills)
        return dict.fromkeys(self.all_flags(), "flag") | cast

    def build(self):
        return Table(
            figures={name: who.build(name) for name, who in self.cast.items()},
            flags={name: Flag(name, name, name in self.flags) for name in self.all_flags()},
            phase=self.phase,
            ties_to_actor=self.ties == "actor",
            target_companions=self.target_companions,
        )


class ExpectedCharacter(Strict):
    ap: int | None = None
    max_ap: Positive | None = None
    supports: Natural | None = None
    status: Annotated[Status, Field(strict=False)] | None = None
    destroyed: list[SkillName] = []


class Expected(Strict):
    phase: PhaseName | None = None
    turn: Natural | None = None
    count: Natural | None = None
    flags: list[Name] = []
    due: list[CharacterName] = []
    cast: dict[CharacterName, ExpectedCharacter] = {}


class Declare(Step):
    do: Literal["declare"]
    who: Name
    action: Literal[*ACTIONS]
    target: Name | None = None
    skill: Name | None = None

    @model_validator(mode="after")
    def has_the_keys_of_its_action(self):
        action = ACTIONS[self.action]
        for key, needed in {"target": bool(action.check), "skill": action is REPAIR}.items():
            if needed != (key in self.model_fields_set):
                raise ValueError(f"{self.action} {'needs a' if needed else 'takes no'} {key}")
        return self

    def play(self, table):
        action = ACTIONS[self.action]
        return scenes.declare(table, self.who, action, target=self.target, skill=self.skill)


class Join(Step):
    do: Literal["join"]
    who: Name

    def play(self, table):
        return scenes.join(table, self.who)


class Roll(Step):
    do: Literal["roll"]
    dice: Annotated[list[Die], Field(min_length=2, max_length=2)]

    def play(self, table):
        return scenes.roll(table, scripted(*self.dice))


class Support(Step):
    do: Literal["support"]
    who: Name
    die: Die

    def play(self, table):
        return scenes.support(table, self.who, scripted(self.die))


class Resolve(Step):
    do: Literal["resolve"]

    def play(self, table):
        return scenes.resolve(table)


class Destroy(Step):
    do: Literal["destroy"]
    skill: Name

    def play(self, table):
        return scenes.destroy(table, self.skill)


class Enter(Step):
    do: Literal["enter"]
    who: Name

    def play(self, table):
        return turns.enter(table, self.who)


class ChangePhase(Step):
    do: Literal["phase"]
    to: PhaseName

    def play(self, table):
        return turns.change_phase(table, self.to)


STEPS = TypeAdapter(
    Annotated[
        Declare | Join | Roll | Support | Resolve | Destroy | Enter | ChangePhase,
        Field(discriminator="do"),
    ]
)


def start(data, catalogue_data):
    """The state that a case starts in, and the names that its steps may use."""
    outset = Start.model_validate(data)
    return turns.begin_phase(outset.build()), outset.names()


def observe(table):
    """The state in the words of `expect`."""
    return {
        "phase": table.phase,
        "turn": table.turn,
        "count": table.count,
        "flags": [key for key in table.flags if table.holds(key)],
        "due": [figure.key for figure in table.due],
        "cast": {
            key: {
                "ap": figure.ap,
                "max_ap": figure.stats.max_ap,
                "supports": figure.supports,
                "status": figure.status,
                "destroyed": [skill.key for skill in figure.skills if skill.destroyed],
            }
            for key, figure in table.figures.items()
        },
    }
