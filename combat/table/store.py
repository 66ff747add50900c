"""Loads the running table into the rules' state, and saves that state back."""

from collections import defaultdict
from copy import copy
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import TypeVar

from campaigns.journal.acts import Act
from campaigns.models import Campaign
from campaigns.rules.outcomes import Event, Refusal, event
from combat import models
from combat.rules.actions import ACTIONS, Phase
from combat.rules.table import Figure, Flag, Scene, Side, Skill, Status, Table
from sheets.models import HouseRules, Trait
from sheets.rules.catalogue import Kind

FIGURE_VALUES = (
    "ap",
    "supports",
    "has_spent",
    "left_this_turn",
    "accompanying",
    "scene_ap",
    "scene_supports",
)
SCENE_VALUES = ("actor_die", "target_die", "actor_bonus", "target_bonus", "rerolls")

K = TypeVar("K")
R = TypeVar("R")
SkillRow = Trait | models.NpcSkill


@dataclass
class Board:
    """The rows of a running table. Participants and their skills go by their figure's key."""

    row: models.Table
    house_rules: HouseRules
    participants: dict[str, models.Figure]
    flags: dict[int, models.Flag]
    scene_row: models.Scene | None = None
    skills: dict[str, dict[str, SkillRow]] = field(default_factory=lambda: defaultdict(dict))
    yields: dict[int, list[str]] = field(default_factory=lambda: defaultdict(list))

    def copy(self) -> "Board":
        """With its own copy of each row that a scene can change."""
        board = replace(
            self,
            row=copy(self.row),
            scene_row=copy(self.scene_row),
            participants=_copies(self.participants),
            flags=_copies(self.flags),
            skills=defaultdict(dict, {key: _copies(rows) for key, rows in self.skills.items()}),
        )
        board.table = self.table
        return board

    def saved_as(self, table: Table) -> "Board":
        """The same rows, once `save` has written this state to them."""
        board = replace(self)
        board.table = replace(table, events=())
        return board

    @cached_property
    def table(self) -> Table:
        return Table(
            figures={key: self._figure(key, row) for key, row in self.participants.items()},
            flags={row.key: Flag(row.key, row.name, row.held) for row in self.flags.values()},
            phase=Phase(self.row.phase),
            turn=self.row.turn,
            count=self.row.count,
            slot=self.row.slot,
            scene=self._scene(self.scene_row) if self.scene_row else None,
            ties_to_actor=self.house_rules.ties_to_actor,
            target_companions=self.house_rules.target_companions,
        )

    def _figure(self, key: str, row: models.Figure) -> Figure:
        npc = row.npc
        return Figure(
            key=key,
            name=row.person.name,
            side=Side.NPC if npc else Side.PC,
            skills=tuple(_skill(skill_key, each) for skill_key, each in self.skills[key].items()),
            bases=row.person.bases(self.house_rules.bases),
            status=Status(row.status),
            passive=bool(npc and npc.passive),
            yields=tuple(self.yields[npc.pk]) if npc else (),
            persuaded_by=self.flags[npc.persuaded_by_id].key
            if npc and npc.persuaded_by_id
            else None,
            marked_in=tuple(row.marked_in),
            **{name: getattr(row, name) for name in FIGURE_VALUES},
        )

    def _scene(self, row: models.Scene) -> Scene:
        keys = {figure.pk: key for key, figure in self.participants.items()}
        return Scene(
            action=ACTIONS[row.action],
            actor=keys[row.actor_id],
            target=keys[row.target_id],
            loser=keys[row.loser_id] if row.loser_id else None,
            **{name: getattr(row, name) for name in SCENE_VALUES},
        )


def _copies(rows: dict[K, R]) -> dict[K, R]:
    return {key: copy(row) for key, row in rows.items()}


def _skill(key: str, row: SkillRow) -> Skill:
    source = row.item if isinstance(row, Trait) else row
    return Skill(key, source.name, source.effects, row.destroyed)


def find_board(campaign: Campaign) -> Board | None:
    tables = models.Table.objects.select_related("game_session", "scenario", "scene")
    row = tables.filter(campaign=campaign, game_session__ended_at=None).first()
    if row is None:
        return None
    participants = row.figures.select_related("character__owner", "character__portrait", "npc")
    board = Board(
        row=row,
        scene_row=getattr(row, "scene", None),
        house_rules=HouseRules.of(campaign),
        participants={each.person.key: each for each in participants},
        flags={flag.pk: flag for flag in row.scenario.flags.all()},
    )
    _load_skills(board)
    yields = models.Yield.objects.filter(npc__scenario=row.scenario)
    for npc, flag in yields.values_list("npc", "flag"):
        board.yields[npc].append(board.flags[flag].key)
    return board


def _load_skills(board: Board) -> None:
    rows = board.participants.values()
    pcs = {row.character.pk: row.character for row in rows if row.character}
    npcs = {row.npc.pk: row.npc for row in rows if row.npc}
    benched = models.Benched.objects.filter(figure__table=board.row)
    left_off = set(benched.values_list("figure__character", "item"))
    traits = Trait.objects.filter(character__in=pcs, item__kind=Kind.SKILL).select_related("item")
    for trait in traits:
        trait.character = pcs[trait.character_id]
        if (trait.character_id, trait.item_id) not in left_off:
            board.skills[trait.character.key][trait.item.key] = trait
    for skill in models.NpcSkill.objects.filter(npc__in=npcs):
        board.skills[npcs[skill.npc_id].key][skill.key] = skill


def load_board(campaign: Campaign) -> Board:
    board = find_board(campaign)
    if board is None:
        raise Refusal("no_game_session")
    return board


def save(act: Act, board: Board, table: Table) -> list[Event]:
    """Save the state, and tell the table what happened and the clues that it won."""
    act.update(
        board.row, phase=table.phase.value, turn=table.turn, count=table.count, slot=table.slot
    )
    clues = [*_save_skills(act, board, table), *_save_flags(act, board, table)]
    for key, figure in table.figures.items():
        row = board.participants[key]
        act.update(
            row,
            status=figure.status.value,
            marked_in=list(figure.marked_in),
            asks_to_accompany=row.asks_to_accompany and _may_still_join(table, figure),
            **{name: getattr(figure, name) for name in FIGURE_VALUES},
        )
    _save_scene(act, board, table.scene)
    act.unsettled.clear()
    act.announce(*table.events, *clues)
    return [*table.events, *clues]


def _may_still_join(table: Table, figure: Figure) -> bool:
    return bool(table.scene and not table.scene.rolled and not figure.accompanying)


def _save_skills(act: Act, board: Board, table: Table) -> list[Event]:
    clues = []
    for figure in table.figures.values():
        for skill in figure.skills:
            row = board.skills[figure.key][skill.key]
            act.update(row, destroyed=skill.destroyed)
            in_view = skill.destroyed and figure.status is not Status.OFFSTAGE
            if isinstance(row, models.NpcSkill) and in_view and row.clue and not row.revealed:
                act.update(row, revealed=True)
                clues.append(event("clue", name=row.name, text=row.clue))
    return clues


def _save_flags(act: Act, board: Board, table: Table) -> list[Event]:
    clues = []
    for row in board.flags.values():
        held = table.flags[row.key].held
        if held and row.clue and not row.held:
            clues.append(event("clue", name=row.name, text=row.clue))
        act.update(row, held=held)
    return clues


def _save_scene(act: Act, board: Board, scene: Scene | None) -> None:
    row = board.scene_row
    if scene is None:
        if row:
            act.delete(row)
        board.scene_row = None
        return
    values = {name: getattr(scene, name) for name in SCENE_VALUES}
    values["loser"] = board.participants[scene.loser] if scene.loser else None
    if row:
        act.update(row, **values)
        return
    actor, target = board.participants[scene.actor], board.participants[scene.target]
    board.scene_row = act.create(
        models.Scene,
        table=board.row,
        action=scene.action.name,
        actor=actor,
        target=target,
        **values,
    )
