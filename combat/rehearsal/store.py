"""Loads a scenario and tonight's PCs as a game session would lay them out, but saves nothing."""

from collections.abc import Collection
from dataclasses import replace

from combat import models
from combat.rehearsal.rehearsals import Rehearsal
from combat.rehearsal.tactics import packed
from combat.rules.actions import Phase
from combat.rules.table import Figure
from combat.table.store import Board
from sheets.models import Character, HouseRules, Trait
from sheets.rules.catalogue import Kind


def load_rehearsal(scenario: models.Scenario, pcs: Collection[Character]) -> Rehearsal:
    npcs = list(scenario.npcs.prefetch_related("skills", "yields"))
    board = _unsaved_board(scenario, pcs, npcs)
    limit, flags = board.house_rules.skill_limit, board.flags.values()
    figures = (_mended(figure) for figure in board.table.figures.values())
    table = board.table.with_figures(*(packed(f, limit) if f.is_pc else f for f in figures))
    return Rehearsal(
        table=table,
        npcs={phase: tuple(npc.key for npc in npcs if npc.phase == phase) for phase in Phase},
        needed={phase: tuple(f.key for f in flags if f.needed_in == phase) for phase in Phase},
        turn_limit=scenario.turn_limit,
    )


def _unsaved_board(
    scenario: models.Scenario, pcs: Collection[Character], npcs: list[models.Npc]
) -> Board:
    board = Board(
        row=models.Table(),
        house_rules=HouseRules.of(scenario.campaign),
        participants={pc.key: models.Figure(character=pc) for pc in pcs}
        | {npc.key: models.Figure(npc=npc) for npc in npcs},
        flags={flag.pk: flag for flag in scenario.flags.all()},
    )
    skills = Trait.objects.filter(character__in=pcs, item__kind=Kind.SKILL)
    for trait in skills.select_related("item", "character"):
        board.skills[trait.character.key][trait.item.key] = trait
    for npc in npcs:
        board.skills[npc.key] = {skill.key: skill for skill in npc.skills.all()}
        board.yields[npc.pk] = [board.flags[row.flag_id].key for row in npc.yields.all()]
    return board


def _mended(figure: Figure) -> Figure:
    return replace(figure, skills=tuple(replace(s, destroyed=False) for s in figure.skills))
