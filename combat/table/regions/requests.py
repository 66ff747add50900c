"""What waits for the GM's leave, weighed as the table stands now."""

from dataclasses import dataclass
from fractions import Fraction

from campaigns.models import Campaign
from campaigns.rules.outcomes import Refusal
from combat.models import Figure, MarkRequest
from combat.rules import options
from combat.rules.mark_rolls import take_time
from combat.rules.table import Table
from combat.table.store import Board
from sheets import store
from sheets.rules import rolls
from sheets.rules.rolls import TraitRoll
from sheets.rules.sheet import Sheet


@dataclass(frozen=True)
class Request:
    row: MarkRequest
    roll: TraitRoll
    modifier: int = 0
    refusal: Refusal | None = None  # Play has moved on since it was asked.

    @property
    def chance(self) -> Fraction:
        return rolls.chance(self.modifier, self.roll.difficulty)


def asking_to_accompany(board: Board) -> list[Figure]:
    joiners = options.joiners(board.table) if board.table.scene else ()
    rows = (board.participants[figure.key] for figure in joiners)
    return [row for row in rows if row.asks_to_accompany]


def load_requests(campaign: Campaign, board: Board) -> list[Request]:
    waiting = MarkRequest.objects.filter(figure__table=board.row)
    rows = list(waiting.select_related("figure__character__owner", "victim", "bond"))
    seated = store.characters(campaign).filter(seats__table=board.row) if rows else ()
    sheets = {character.key: store.sheet_of(character) for character in seated}
    for asker in (row.figure.person.key for row in rows):
        sheets[asker] = store.with_every_ability(sheets[asker], campaign)
    return [_weigh(row, board.table, sheets) for row in rows]


def _weigh(row: MarkRequest, table: Table, sheets: dict[str, Sheet]) -> Request:
    who, roll = row.figure.person.key, TraitRoll(**row.roll)
    try:
        take_time(table, who)
        sheets[row.victim.key].bond(row.bond.key)
        return Request(row, roll, rolls.modifier(sheets[who], roll))
    except Refusal as refusal:
        return Request(row, roll, refusal=refusal)
