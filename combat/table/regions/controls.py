"""Whom the table is waiting for, and the buttons of one member."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from django.utils.translation import gettext as _

from campaigns.rules.audiences import Viewer
from campaigns.rules.outcomes import Event, Refusal
from combat.models import Leave
from combat.rules import options, scenes
from combat.rules.checks import check
from combat.rules.table import Figure, Scene, Side
from combat.table.regions.requests import asking_to_accompany
from combat.table.regions.state import Piece, State, pieces
from combat.table.store import Board

NOES = ("turned_away", "asked_too_late", "request_lapsed")


def show(state: State, viewer: Viewer) -> dict[str, Any]:
    board = state.board
    if board is None:
        return {}
    table, known = board.table, pieces(board, viewer)
    controlled = [piece for piece in known.values() if viewer.controls(piece.row.owner_key)]
    mine = [piece for piece in controlled if viewer.owns(piece.row.owner_key)]
    due = sorted((p for p in controlled if p.due), key=lambda p: not _is_theirs(p, viewer))
    marking = [r.row.figure.person.name for r in state.requests if not r.refusal]
    return {
        "running": True,
        "table": table,
        "phase": table.phase,
        "count": table.count,
        "number": board.row.scene_number,
        "recap": [each for each in board.row.recap_events if each.code not in NOES],
        "due": [piece.figure.name for piece in known.values() if piece.due],
        "menus": [Menu(piece, _is_theirs(piece, viewer)) for piece in due],
        "my_turn": any(_is_theirs(p, viewer) for p in due) or (viewer.is_gm and bool(marking)),
        "marking": marking,
        "turned_away": _turned_away(board, mine, marking),
        "mine": mine,
        "scene": table.scene and _scene(board, table.scene, known, viewer),
        "requests": [r for r in state.requests if viewer.controls(r.row.figure.owner_key)],
        "reopenable": viewer.is_gm and any(e.code == "resolved" for e in board.row.recap_events),
        "prompts": _prompts(board) if viewer.is_gm else [],
    }


def _turned_away(board: Board, mine: list[Piece], marking: list[str]) -> list[Event]:
    """The no to this member's PCs, until play moves on or they ask again."""
    idle = [p.figure.name for p in mine if not (p.row.asks_to_accompany or p.figure.accompanying)]
    noes = {e.values["who"]: e for e in board.row.recap_events if e.code in NOES}
    return [noes[name] for name in idle if name in noes and name not in marking]


def _is_theirs(piece: Piece, viewer: Viewer) -> bool:
    """Theirs to play in the ordinary way, and not only on someone's behalf."""
    owner = piece.row.owner_key
    return viewer.owns(owner) or (viewer.is_gm and owner is None)


@dataclass
class Menu:
    """Worked out only when it is rendered, which it is not while it is remembered."""

    piece: Piece
    theirs: bool

    @cached_property
    def terms(self) -> tuple[object, ...]:
        """All that a scene can change and that the checks and their odds depend on."""
        table, actor = self.piece.table, self.piece.figure
        foes = [(f.skills, f.status) for f in table.figures.values() if f.side is not actor.side]
        return actor.skills, foes, table.flags

    @cached_property
    def checks(self) -> list[tuple[Figure, list[options.Option]]]:
        figure = self.piece.figure
        return options.checks(self.piece.table, figure) if figure.intact else []

    @property
    def refusals(self) -> list[Refusal]:
        refusals = (each.refusal for _foe, against in self.checks for each in against)
        return list({str(refusal): refusal for refusal in refusals if refusal}.values())

    @property
    def others(self) -> list[options.Option]:
        return options.others(self.piece.table, self.piece.figure)


def _scene(board: Board, scene: Scene, known: dict[str, Piece], viewer: Viewer) -> dict[str, Any]:
    table, standing = board.table, check(board.table, scene)
    actor, target = known[scene.actor], known[scene.target]
    controlled = [piece for piece in known.values() if viewer.controls(piece.row.owner_key)]
    supporters = [known[figure.key] for figure in scenes.supporters(table)]
    joiners = [known[figure.key] for figure in options.joiners(table)]
    leave = Leave.STANDING if viewer.is_gm else board.row.companions
    asking = [row.person.name for row in asking_to_accompany(board)]
    pc = actor if actor.figure.is_pc else target
    return {
        "state": scene,
        "check": standing,
        "sides": [(actor, standing.actor), (target, standing.target)],
        "actor": actor.figure,
        "pc": pc.figure,
        "loser": known[scene.loser].figure if scene.loser else None,
        "companions": [piece.figure.name for piece in known.values() if piece.figure.accompanying],
        "leave": leave,
        "asking": asking,
        "joiners": [piece for piece in joiners if piece in controlled],
        "supporters": [piece for piece in supporters if piece in controlled],
        "supporter_names": [piece.figure.name for piece in supporters],
        "may_decide": viewer.is_gm or any(known[k] in controlled for k in options.deciders(table)),
        "waits_for_me": (viewer.is_gm and bool(asking))
        or any(
            _is_theirs(piece, viewer)
            for piece in ([pc] if scene.loser else (supporters or [actor]))
        ),
    }


def _prompts(board: Board) -> list[str]:
    """Signs that the phase may be over. Ending it stays the GM's call."""
    table, limit = board.table, board.row.scenario.turn_limit
    if not table.phase.has_turns:
        return []
    needed = [flag.held for flag in board.flags.values() if flag.needed_in == table.phase]
    standing = {figure.side for figure in table.figures.values() if figure.active and figure.intact}
    signs = (
        (needed and all(needed), _("The party holds every flag that this phase needs.")),
        (limit and table.turn > limit, _("The turn limit has passed.")),
        (Side.NPC not in standing, _("No NPC is left on stage.")),
        (Side.PC not in standing, _("No PC is left standing.")),
    )
    return [prompt for applies, prompt in signs if applies]
