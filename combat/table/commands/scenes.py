"""Playing scenes. Each command names the scene that its click was meant for."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any

from django.core.exceptions import PermissionDenied

from campaigns.journal.acts import Act
from campaigns.rules.dice import Dice, system_dice
from campaigns.rules.outcomes import Event, Refusal, event
from combat.models import Leave
from combat.rules import edits, options, scenes
from combat.rules.actions import Action
from combat.rules.table import Table
from combat.table.store import Board, load_board, save


def board_at(act: Act, scene_number: int) -> Board:
    remembered = _remembered(act)
    board = remembered.board.copy() if remembered else load_board(act.campaign)
    act.game_session = board.row.game_session
    if scene_number != board.row.scene_number:
        if scene := board.table.scene:
            raise Refusal("scene_running", who=board.table.figures[scene.actor].name)
        raise Refusal("table_moved_on")
    return board


def _remembered(act: Act) -> Any:
    """The table page's state, unless it holds something that a scene would leave stale."""
    state = act.recall("table")
    return state if state and state.board and not state.requests else None


def require_control(act: Act, board: Board, *figures: str) -> None:
    """The member must be a GM, or play one of these figures."""
    owners = (board.participants[key].owner_key for key in figures if key in board.participants)
    if not (act.member.is_gm or any(map(act.member.viewer.owns, owners))):
        raise PermissionDenied


def begin_scene(act: Act, board: Board) -> None:
    act.update(board.row, scene_number=board.row.scene_number + 1, recap=[])


def add_to_recap(act: Act, board: Board, events: Iterable[Event]) -> None:
    act.update(board.row, recap=[*board.row.recap, *(each.stored for each in events)])


def announce_in_recap(act: Act, board: Board, news: Event) -> None:
    act.announce(news)
    add_to_recap(act, board, [news])


def play(act: Act, board: Board, table: Table) -> Board:
    """Save a step of a scene, and give the board as it now is."""
    add_to_recap(act, board, save(act, board, table))
    board = board.saved_as(table)
    if remembered := _remembered(act):
        act.carry_memo(table=replace(remembered, board=board))
    return board


def carry_on(act: Act, board: Board, table: Table) -> None:
    """Save a change from outside the rules, and whatever follows from it."""
    table = scenes.settle(table)
    events = save(act, board, table)
    if board.table.scene:
        add_to_recap(act, board, events)
    # Only a check that was waiting for support. One that the GM reopened waits for a tap.
    if scenes.supporters(board.table):
        _resolve_unless_supported(act, board.saved_as(table))


def declare(act: Act, scene: int, who: str, action: Action, **aim: str | None) -> None:
    board = board_at(act, scene)
    require_control(act, board, who)
    table = scenes.declare(board.table, who, action, **aim)
    begin_scene(act, board)
    play(act, board, table)


def join(act: Act, scene: int, who: str) -> None:
    """Accompany the scene player or, where the GM wants to be asked, ask to."""
    board = board_at(act, scene)
    require_control(act, board, who)
    table, row = scenes.join(board.table, who), board.participants[who]
    if act.member.is_gm or board.row.companions == Leave.STANDING:
        play(act, board, table)
    elif board.row.companions == Leave.NONE:
        raise Refusal("no_companions")
    elif row.asks_to_accompany:
        raise Refusal("already_asked")
    else:
        act.update(row, asks_to_accompany=True)
        act.announce(event("asks_to_accompany", who=row.person.name))


def turn_away(act: Act, scene: int, who: str) -> None:
    board = board_at(act, scene)
    row = board.participants.get(who)
    if row is None or not row.asks_to_accompany:
        raise Refusal("table_moved_on")
    act.update(row, asks_to_accompany=False)
    announce_in_recap(act, board, event("turned_away", who=row.person.name))


def roll(act: Act, scene: int, dice: Dice = system_dice) -> None:
    board = board_at(act, scene)

    def step(table: Table) -> Table:
        for row in board.participants.values():
            if row.asks_to_accompany:
                table = table.tell("asked_too_late", who=row.person.name)
        return scenes.roll(table, dice)

    _resolve_unless_supported(act, _take_step(act, board, step))


def _resolve_unless_supported(act: Act, board: Board) -> None:
    """In an entry of its own, so that the check can be reopened with its dice."""
    table = scenes.resolve_unless_supported(board.table)
    if table.events:
        act.next_entry()
        play(act, board.copy(), table)


def _take_step(act: Act, board: Board, step: Callable[[Table], Table]) -> Board:
    """Someone in the scene whose tap came too late is told so, and not that it is forbidden."""
    deciders = options.deciders(board.table)
    require_control(act, board, *(figure.key for figure in board.table.in_scene))
    table = step(board.table)
    require_control(act, board, *deciders)
    return play(act, board, table)


def support(act: Act, scene: int, rerolls: int, who: str, dice: Dice = system_dice) -> None:
    board = _board_after(act, scene, rerolls)
    require_control(act, board, who)
    _resolve_unless_supported(act, play(act, board, scenes.support(board.table, who, dice)))


def resolve(act: Act, scene: int, rerolls: int) -> None:
    _take_step(act, _board_after(act, scene, rerolls), scenes.resolve)


def _board_after(act: Act, scene: int, rerolls: int) -> Board:
    """The board, if its dice are still the ones that the player was looking at."""
    board = board_at(act, scene)
    if scenes.running_scene(board.table).rerolls != rerolls:
        raise Refusal("dice_changed")
    return board


def destroy(act: Act, scene: int, skill: str) -> None:
    _take_step(act, board_at(act, scene), lambda table: scenes.destroy(table, skill))


def cancel(act: Act, scene: int) -> None:
    board = board_at(act, scene)
    play(act, board, scenes.cancel(board.table))


def edit_scene(act: Act, scene: int, **values: Any) -> None:
    board = board_at(act, scene)
    play(act, board, edits.adjust_scene(board.table, **values))
