"""The shape of the file. A table's keys are labels for cross-references within the file."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, StringConstraints

from campaigns.forms.fields import half_width
from campaigns.models.columns import NAME_LENGTH, TEXT_LENGTH
from sheets.rules.catalogue import Kind, OutlineKind

FORMAT = 1
WEEKDAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")


def _typed_number(value: Any) -> Any:
    return half_width(value) if isinstance(value, str) else value


def _number(low: int, high: int) -> list[Any]:
    return [BeforeValidator(_typed_number), Field(ge=low, le=high)]


Name = Annotated[str, StringConstraints(min_length=1, max_length=NAME_LENGTH)]
Title = Annotated[str, StringConstraints(min_length=1, max_length=80)]
Text = Annotated[str, StringConstraints(max_length=TEXT_LENGTH)]
Slot = Annotated[str, StringConstraints(max_length=12)]
Modifier = Annotated[int, *_number(-20, 20)]
Amount = Annotated[int, *_number(0, 999)]
Level = Annotated[int, *_number(1, 99)]
Few = Annotated[int, *_number(0, 20)]
Day = Literal["mon", "tue", "wed", "thu", "fri", "sat", "sun"]
TurnPhase = Literal["middle", "climax"]


class Part(BaseModel):
    model_config = ConfigDict(extra="forbid", str_strip_whitespace=True)


class Effects(Part):
    melee: Modifier = 0
    cyber: Modifier = 0
    mind: Modifier = 0
    critical: Modifier = 0
    fumble: Modifier = 0
    max_ap: Modifier = 0
    max_supports: Modifier = 0


class Bases(Part):
    melee: Modifier | None = None
    cyber: Modifier | None = None
    mind: Modifier | None = None
    critical: Annotated[int, *_number(1, 20)] | None = None
    fumble: Annotated[int, *_number(0, 9)] | None = None
    max_ap: Level | None = None
    max_supports: Few | None = None


class Item(Part):
    name: Name
    description: Text = ""


class Skill(Item):
    effects: Effects = Effects()


class Connection(Item):
    cost: Amount = 0


class Element(Item):
    cost: Amount = 0
    bonus: Modifier = 0
    power: bool = False


class Condition(Part):
    trait: str | None = None
    ability: str | None = None
    element: str | None = None
    gm: Literal[True] | None = None
    at_least: Level = 1


class Route(Part):
    to: str
    when: list[Condition] = []


class Outline(Item):
    kind: OutlineKind
    starting: bool = False
    grants: dict[str, Annotated[int, *_number(1, 20)]] = {}
    requirements: Text = ""
    whereabouts: Text = ""
    week: dict[Day, tuple[Slot, Slot, Slot]] = {}
    down: str | None = None
    up: Route | None = None
    changes: list[Route] = []


class Character(Part):
    name: Name
    profile: Text = ""
    colour: Annotated[str, StringConstraints(pattern=r"^#[0-9a-fA-F]{6}$")] = "#b9c4f5"
    job: str | None = None
    home: str | None = None
    abilities: dict[str, Annotated[int, *_number(0, 99)]] = {}
    traits: dict[str, Level] = {}
    provisional: list[str] = []
    elements: list[str] = []
    boxes: list[str] = []
    xp: Amount = 0
    life: Annotated[int, *_number(1, 999)] = 20
    serious_at: Amount = 0


class Flag(Part):
    name: Name
    clue: Text = ""
    needed_in: TurnPhase | None = None


class NpcSkill(Part):
    name: Name
    effects: Effects = Effects()
    clue: Text = ""


class Npc(Item):
    notes: Text = ""
    phase: TurnPhase = "middle"
    passive: bool = False
    bases: Bases = Bases()
    yields: list[str] = []
    persuaded_by: str | None = None
    skills: list[NpcSkill] = []


class Handout(Part):
    title: Title
    text: Text = ""


class Scenario(Part):
    name: Title
    summary: Text = ""
    notes: Text = ""
    turn_limit: Level | None = None
    handouts: list[Handout] = []
    flags: dict[str, Flag] = {}
    npcs: dict[str, Npc] = {}


class Settings(Part):
    skill_limit: Level | None = None
    slot_names: tuple[Slot, Slot, Slot] | None = None


class CatalogueFile(Part):
    format: Literal[1]
    settings: Settings = Settings()
    abilities: dict[str, Item] = {}
    skills: dict[str, Skill] = {}
    communities: dict[str, Item] = {}
    connections: dict[str, Connection] = {}
    elements: dict[str, Element] = {}
    boxes: dict[str, Item] = {}
    outlines: dict[str, Outline] = {}
    characters: dict[str, Character] = {}
    scenarios: dict[str, Scenario] = {}


ITEM_TABLES = {
    Kind.ABILITY: "abilities",
    Kind.SKILL: "skills",
    Kind.COMMUNITY: "communities",
    Kind.CONNECTION: "connections",
    Kind.ELEMENT: "elements",
    Kind.BOX: "boxes",
}
