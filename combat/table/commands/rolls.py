"""Trait rolls, and mark rolls, which call on the rules of both the sheet and the count."""

from dataclasses import asdict, dataclass

from campaigns.journal.acts import Act
from campaigns.rules.dice import Dice, system_dice
from campaigns.rules.outcomes import Event, Refusal, event
from combat.models import MarkRequest
from combat.rules.mark_rolls import require_able_to_roll, take_time
from combat.table.commands.scenes import (
    add_to_recap,
    announce_in_recap,
    begin_scene,
    require_control,
)
from combat.table.store import Board, load_board, save
from sheets.models import Character, Item
from sheets.rules import rolls
from sheets.rules.marks import Mark, mark
from sheets.rules.rolls import Throw, TraitRoll
from sheets.rules.sheet import Sheet
from sheets.store import load_sheet, save_sheet, with_every_ability


@dataclass(frozen=True)
class Aim:
    """What a mark roll sets out to do."""

    character: str
    bond: str
    mark: Mark


def roll_trait(
    act: Act, who: str, roll: TraitRoll, aim: Aim | None = None, dice: Dice = system_dice
) -> None:
    board = load_board(act.campaign)
    character = _seated(board, who)
    require_control(act, board, who)
    require_able_to_roll(board.table, who)
    sheet = with_every_ability(load_sheet(character), act.campaign)
    modifier = rolls.modifier(sheet, roll)
    if aim and aim.character != who and not act.member.is_gm:
        _ask_leave(act, board, who, roll, aim)
        return
    result = rolls.throw(dice, modifier, roll.difficulty)
    events = _throw(act, board, who, _describe(act, sheet, roll), result, aim)
    paid = rolls.pay(load_sheet(character), roll, result)
    save_sheet(act, character, paid)
    _tell(act, board, [*events, *paid.events], who, aim)


def roll_for_npc(
    act: Act,
    who: str,
    modifier: int,
    difficulty: int,
    aim: Aim | None = None,
    dice: Dice = system_dice,
) -> None:
    board = load_board(act.campaign)
    rolled = event("npc_rolled", who=board.table.on_stage(who).name)
    events = _throw(act, board, who, [rolled], rolls.throw(dice, modifier, difficulty), aim)
    _tell(act, board, events, who, aim)


def _throw(
    act: Act, board: Board, who: str, heading: list[Event], result: Throw, aim: Aim | None
) -> list[Event]:
    """The roll and its aim, which applies before the marks that bets and raises cause."""
    if aim is None:
        return [*heading, result.as_event()]
    character, sheet, aimed = _aimed_at(board, who, aim)
    if result.success:
        sheet = mark(sheet, aim.bond, aim.mark)
        save_sheet(act, character, sheet)
    return [*heading, aimed, result.as_event(), *sheet.events]


def _aimed_at(board: Board, who: str, aim: Aim) -> tuple[Character, Sheet, Event]:
    allowed = (Mark.PLUS, Mark.CLEAR_MINUS) if aim.character == who else (Mark.MINUS,)
    if aim.mark not in allowed:
        raise Refusal("not_an_aim")
    character = _seated(board, aim.character)
    sheet = load_sheet(character)
    bond = sheet.bond(aim.bond).name
    return character, sheet, event("aimed", who=sheet.name, trait=bond, mark=aim.mark)


def _tell(act: Act, board: Board, events: list[Event], who: str, aim: Aim | None) -> None:
    act.announce(*events)
    if aim:
        begin_scene(act, board)
        events += save(act, board, take_time(board.table, who))
    if not board.table.scene:
        act.update(board.row, recap=[])
    add_to_recap(act, board, events)


def _describe(act: Act, sheet: Sheet, roll: TraitRoll) -> list[Event]:
    ability = Item.objects.get(campaign=act.campaign, key=roll.ability)
    names = [ability.name, sheet.trait(roll.trait).name]
    if roll.element:
        names.append(sheet.element(roll.element).item.name)
    events = [event("trait_rolled", who=sheet.name, names=names)]
    if roll.bets:
        events.append(event("staked", bets=roll.bets, raises=roll.raises))
    if roll.favourable or roll.unfavourable:
        events.append(event("stepped", up=roll.favourable, down=roll.unfavourable))
    return events


def _seated(board: Board, key: str) -> Character:
    row = board.participants.get(key)
    if row is None or row.character is None:
        raise Refusal("not_seated")
    return row.character


def _ask_leave(act: Act, board: Board, who: str, roll: TraitRoll, aim: Aim) -> None:
    take_time(board.table, who)  # The GM is not asked about a roll that the rules would refuse.
    figure = board.participants[who]
    victim, _, aimed = _aimed_at(board, who, aim)
    if hasattr(figure, "mark_request"):
        act.delete(figure.mark_request)
    bond = Item.objects.get(campaign=act.campaign, key=aim.bond)
    act.create(MarkRequest, figure=figure, roll=asdict(roll), victim=victim, bond=bond)
    act.announce(event("asks_to_mark", who=figure.person.name), aimed)


def answer(act: Act, key: str, *, allowed: bool, dice: Dice = system_dice) -> None:
    """Give the GM's leave, which makes the roll, or refuse it."""
    board = load_board(act.campaign)
    request = MarkRequest.objects.filter(figure__table=board.row, key=key).first()
    if request is None:
        raise Refusal("already_ruled")
    person = request.figure.person
    act.delete(request)
    if allowed:
        aim = Aim(request.victim.key, request.bond.key, Mark.MINUS)
        roll_trait(act, person.key, TraitRoll(**request.roll), aim, dice)
    else:
        announce_in_recap(act, board, event("turned_away", who=person.name))
