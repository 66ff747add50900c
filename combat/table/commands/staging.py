"""Around the scenes: phases, who is on stage, the calendar, and the GM's changes by hand."""

from collections.abc import Collection
from dataclasses import replace
from typing import Any

from campaigns.journal.acts import Act
from campaigns.rules.outcomes import Refusal, event, why_not
from combat.models import Benched, Figure, MarkRequest, Npc, NpcSkill
from combat.rules import edits, turns
from combat.rules.actions import Phase
from combat.table.commands.scenes import announce_in_recap, begin_scene, carry_on, require_control
from combat.table.store import Board, find_board, load_board, save
from sheets.commands.characters import take_character
from sheets.models import Character, HouseRules, Intersession, Item, Trait
from sheets.rules.catalogue import DAYS, SLOTS, Kind

BEARS_ON_THE_TABLE = {Character, HouseRules, Intersession, Item, Npc, NpcSkill, Trait}


def change_phase(
    act: Act,
    to: Phase,
    on: Collection[str] = (),
    off: Collection[str] = (),
    restore: Collection[tuple[str, str]] = (),
) -> None:
    """`restore` pairs a figure with one of its skills, to be mended before the phase begins."""
    board = load_board(act.campaign)
    table = board.table
    for who, skill in restore:
        destroyed = {each.key for each in table.figure(who).skills if each.destroyed} - {skill}
        table = edits.adjust_figure(table, who, destroyed)
    save(act, board, turns.change_phase(table, to, on=on, off=off))
    begin_scene(act, board)
    # A mark roll costs something else in the new phase, which nobody has agreed to pay.
    for request in MarkRequest.objects.filter(figure__table=board.row):
        lapsed = event("request_lapsed", who=request.figure.person.name)
        act.delete(request)
        announce_in_recap(act, board, lapsed)


def skills_to_choose_from(character: Character, house_rules: HouseRules) -> list[Trait]:
    """The PC's skills, if it has more than may come onto the count."""
    skills = list(character.traits.filter(item__kind=Kind.SKILL).select_related("item"))
    return skills if len(skills) > (house_rules.skill_limit or len(skills)) else []


def seat(act: Act, character: Character, brought: Collection[str] = ()) -> None:
    """Put a PC into the running game session, and on stage if it can come on now."""
    board = load_board(act.campaign)
    if character.key in board.participants:
        raise Refusal("already_seated", who=character.name)
    if not character.in_play:
        raise Refusal("not_in_play", who=character.name)
    skills = skills_to_choose_from(character, board.house_rules)
    benched = [skill for skill in skills if skill.item.key not in brought]
    if skills and not 1 <= len(skills) - len(benched) <= (board.house_rules.skill_limit or 0):
        raise Refusal("choose_skills", who=character.name, most=board.house_rules.skill_limit or 0)
    figure = act.create(Figure, table=board.row, character=character)
    for skill in benched:
        act.create(Benched, figure=figure, item=skill.item)
    board = load_board(act.campaign)
    _require_no_intersession(board)
    if why_not(turns.enter_standing, board.table, character.key):
        act.announce(event("seated", who=character.name))
    else:
        save(act, board, turns.enter(board.table, character.key))


def take_and_seat(act: Act, character: Character) -> None:
    """Take a free PC and, if a game session is running and nothing stands in the way, its seat."""
    take_character(act, character)
    board = find_board(act.campaign)
    if board is None or character.key in board.participants:
        return
    unfinished = character.intersessions.filter(is_open=True).exists()
    if not (unfinished or skills_to_choose_from(character, board.house_rules)):
        seat(act, character)


def enter(act: Act, who: str) -> None:
    board = load_board(act.campaign)
    require_control(act, board, who)
    rule = turns.enter if act.member.is_gm else turns.enter_standing
    save(act, board, rule(board.table, who))


def leave(act: Act, who: str) -> None:
    board = load_board(act.campaign)
    require_control(act, board, who)
    save(act, board, turns.leave(board.table, who))


def set_flag(act: Act, key: str, *, held: bool) -> None:
    board = load_board(act.campaign)
    if key not in board.table.flags or board.table.holds(key) == held:
        raise Refusal("already_done")
    save(act, board, board.table.with_flag(key, held=held))


def move_calendar(act: Act, old: int, new: int) -> None:
    board = load_board(act.campaign)
    if old != board.table.slot:
        raise Refusal("calendar_moved_on")
    if new != old:
        day, slot = divmod(new, SLOTS)
        name = board.house_rules.slot_names[slot]
        moved = replace(board.table, slot=new)
        save(act, board, moved.tell("calendar_moved", weekday=day % DAYS, slot=name))


def edit_table(act: Act, companions: str | None = None, **numbers: int) -> None:
    board = load_board(act.campaign)
    if companions:
        act.update(board.row, companions=companions)
        act.announce(event("companions_set", leave=companions))
    carry_on(act, board, edits.adjust_table(board.table, **numbers))


def edit_figure(act: Act, who: str, **values: Any) -> None:
    board = load_board(act.campaign)
    carry_on(act, board, edits.adjust_figure(board.table, who, **values))


def settle(act: Act) -> None:
    """Bring the table into line with whatever a command did to sheets, skills or NPCs."""
    if not (act.unsettled & BEARS_ON_THE_TABLE and (board := find_board(act.campaign))):
        return
    _require_no_intersession(board)
    table = board.table
    for key, row in board.participants.items():
        if row.character and row.character.deleted_at:
            raise Refusal("seated", who=row.character.name)
        if row.character and not row.character.in_play and table.figures[key].active:
            table = turns.leave(table, key)
    carry_on(act, board, table)


def _require_no_intersession(board: Board) -> None:
    unfinished = Intersession.objects.filter(character__seats__table=board.row, is_open=True)
    if clash := unfinished.first():
        raise Refusal("seated_in_intersession", who=clash.character.name)
