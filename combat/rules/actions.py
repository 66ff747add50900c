from dataclasses import dataclass
from enum import StrEnum


class Phase(StrEnum):
    OPENING = "opening"
    MIDDLE = "middle"
    CLIMAX = "climax"
    ENDING = "ending"

    @property
    def has_turns(self) -> bool:
        return self in (Phase.MIDDLE, Phase.CLIMAX)

    @property
    def following(self) -> "Phase | None":
        phases = list(Phase)
        return None if self is Phase.ENDING else phases[phases.index(self) + 1]


@dataclass(frozen=True)
class Action:
    name: str
    phases: tuple[Phase, ...]
    cost: int | None  # None is all the AP that is left.
    check: str | None = None  # The modifier that both sides add.


SKIRMISH = Action("skirmish", (Phase.MIDDLE,), 2, "melee")
INVESTIGATE = Action("investigate", (Phase.MIDDLE,), 2, "cyber")
NEGOTIATE = Action("negotiate", (Phase.MIDDLE,), 2, "mind")
REPAIR = Action("repair", (Phase.MIDDLE,), 3)
MELEE_ATTACK = Action("melee_attack", (Phase.CLIMAX,), 2, "melee")
CYBER_ATTACK = Action("cyber_attack", (Phase.CLIMAX,), 2, "cyber")
PERSUADE = Action("persuade", (Phase.CLIMAX,), 2, "mind")
WAIT = Action("wait", (Phase.MIDDLE, Phase.CLIMAX), 1)
PASS = Action("pass", (Phase.MIDDLE, Phase.CLIMAX), None)

CHECKS = (SKIRMISH, INVESTIGATE, NEGOTIATE, MELEE_ATTACK, CYBER_ATTACK, PERSUADE)
ACTIONS = {action.name: action for action in (*CHECKS, REPAIR, WAIT, PASS)}
