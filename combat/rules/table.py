"""The state of a game session: who takes part, the count, and the scene being played."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property
from typing import Self

from campaigns.rules.copying import replace
from campaigns.rules.outcomes import Event, Eventful, Refusal
from combat.rules.actions import Action, Phase
from sheets.rules.stats import DEFAULT_BASES, Stats, derive


class Side(StrEnum):
    PC = "pc"
    NPC = "npc"


class Status(StrEnum):
    OFFSTAGE = "offstage"
    ACTIVE = "active"
    GONE = "gone"
    INCAPACITATED = "incapacitated"


@dataclass(frozen=True)
class Skill:
    key: str
    name: str
    effects: Stats = field(default_factory=Stats)
    destroyed: bool = False


@dataclass(frozen=True)
class Figure:
    """A PC or an NPC, as the count sees it."""

    key: str
    name: str
    side: Side
    skills: tuple[Skill, ...] = ()
    bases: Stats = DEFAULT_BASES
    status: Status = Status.OFFSTAGE
    owner: str | None = None  # The member who plays it.
    retired: bool = False  # It keeps its seat, and stays off the stage.
    passive: bool = False
    yields: tuple[str, ...] = ()
    persuaded_by: str | None = None
    ap: int = 0
    supports: int = 0
    has_spent: bool = False  # Paid AP in this turn, before the present scene.
    left_this_turn: bool = False
    accompanying: bool = False
    asks_to_accompany: bool = False
    scene_ap: int = 0  # What the present scene has cost it, for a cancel to give back.
    scene_supports: int = 0
    marked_in: tuple[int, ...] = ()  # The calendar slots in which it has made a mark roll.
    was_targeted: bool = False  # Of an NPC, in a scene that was played out.
    fell_to: str = ""  # The action that last took an NPC out of play, if one did.

    cached_from = ("bases", "skills")

    @cached_property
    def stats(self) -> Stats:
        return derive(self.bases, (skill.effects for skill in self.intact))

    @cached_property
    def intact(self) -> tuple[Skill, ...]:
        return tuple(skill for skill in self.skills if not skill.destroyed)

    @property
    def is_pc(self) -> bool:
        return self.side is Side.PC

    @property
    def kind(self) -> str:
        """What it is to the story, which words what befalls it."""
        return "lead" if self.passive else self.side.value

    @property
    def active(self) -> bool:
        return self.status is Status.ACTIVE

    @property
    def is_known(self) -> bool:
        """Whether everyone may know of it. An offstage NPC is the GM's secret."""
        return self.is_pc or self.status is not Status.OFFSTAGE

    @property
    def takes_turns(self) -> bool:
        return self.active and not self.passive

    def skill(self, key: str | None) -> Skill:
        for skill in self.skills:
            if skill.key == key:
                return skill
        raise Refusal("not_their_skill", who=self.name)

    def with_skill(self, skill: Skill) -> Self:
        return replace(self, skills=tuple(skill if s.key == skill.key else s for s in self.skills))

    def paying(self, ap: int, supports: int = 0) -> Self:
        return replace(
            self,
            ap=self.ap - ap,
            supports=self.supports - supports,
            scene_ap=self.scene_ap + ap,
            scene_supports=self.scene_supports + supports,
        )


@dataclass(frozen=True)
class Scene:
    """A scene with a check. The others are over as soon as they are declared."""

    action: Action
    actor: str
    target: str
    actor_die: int | None = None
    target_die: int | None = None
    actor_bonus: int = 0  # Given by the GM.
    target_bonus: int = 0
    rerolls: int = 0
    loser: str | None = None  # Set once it is resolved, while a skill is still to be chosen.

    @property
    def rolled(self) -> bool:
        return self.actor_die is not None


@dataclass(frozen=True)
class Flag:
    key: str
    name: str
    held: bool = False


@dataclass(frozen=True)
class Handover:
    """Whom the GM has left to the app. It lapses with its phase, so no step of play writes it."""

    phase: str
    tap: str = ""  # New with each tap of the GM's. What the app then plays is undone as one.
    tapped_at: int = 0  # In seconds since the epoch.
    figures: tuple[str, ...] = ()  # For the rest of the phase.
    all_npcs: bool = False  # Those yet to come on too.
    is_stopped: bool = False
    signs: tuple[str, ...] = ()  # That the phase may be over, which the GM tapped in spite of.
    scene: int = 0  # The number of the scene that the next two are for.
    just_once: str = ""
    staying_out: tuple[str, ...] = ()  # PCs whose players will not accompany.

    @property
    def is_lasting(self) -> bool:
        return bool(self.figures or self.all_npcs)

    def names(self, figure: Figure) -> bool:
        return figure.key in self.figures or (self.all_npcs and not figure.is_pc)


@dataclass(frozen=True)
class Table(Eventful):
    figures: Mapping[str, Figure] = field(default_factory=dict)
    flags: Mapping[str, Flag] = field(default_factory=dict)
    phase: Phase = Phase.OPENING
    turn: int = 0
    final_turn: int = 0  # Of the phase before this one.
    count: int = 0
    slot: int = 0  # Calendar slots since the campaign's first Monday.
    scene: Scene | None = None
    scene_number: int = 0  # Buttons carry it, so that a click cannot land in the next scene.
    recap: tuple[Event, ...] = ()  # Of the latest scene or roll.
    companions: str = "standing"  # The GM's leave for them.
    ties_to_actor: bool = False
    target_companions: bool = False
    handover: Handover | None = None

    @property
    def due(self) -> tuple[Figure, ...]:
        """Who may declare now: nobody during a scene, and only PCs while any PC is due."""
        if self.scene or self.count <= 0:
            return ()
        reached = tuple(f for f in self.figures.values() if f.ap >= self.count and f.takes_turns)
        return tuple(f for f in reached if f.is_pc) or reached

    @property
    def in_scene(self) -> tuple[Figure, ...]:
        """The scene player, the target and the companions."""
        leads = (self.scene.actor, self.scene.target) if self.scene else ()
        return tuple(f for f in self.figures.values() if f.key in leads or f.accompanying)

    def figure(self, key: str | None) -> Figure:
        if key is None or key not in self.figures:
            raise Refusal("not_on_stage")
        return self.figures[key]

    def on_stage(self, key: str | None) -> Figure:
        """An active figure. An offstage one is refused like an unknown one, to keep it secret."""
        figure = self.figure(key)
        if figure.status is Status.OFFSTAGE:
            raise Refusal("not_on_stage")
        if not figure.active:
            raise Refusal("out_of_play", who=figure.name)
        return figure

    def holds(self, flag: str | None) -> bool:
        return any(each.held and each.key == flag for each in self.flags.values())

    def is_past(self, turn_limit: int | None) -> bool:
        """An ending still knows how the climax went."""
        turn = self.turn if self.phase.has_turns else self.final_turn
        return turn > (turn_limit or turn)

    def require_between_scenes(self) -> None:
        if self.scene:
            raise Refusal("between_scenes")

    def numbered_anew(self) -> Self:
        return replace(self, scene_number=self.scene_number + 1, recap=())

    def with_figures(self, *figures: Figure) -> Self:
        return replace(self, figures={**self.figures, **{figure.key: figure for figure in figures}})

    def with_flag(self, key: str, *, held: bool) -> Self:
        flag = self.flags[key]
        if flag.held == held:
            return self
        table = replace(self, flags={**self.flags, key: replace(flag, held=held)})
        if held:
            return table.tell("flag_won", flag=flag.name)
        return table.tell("flag_lost", flag=flag.name)
