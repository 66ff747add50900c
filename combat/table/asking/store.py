"""The open requests, and whom the calendar ties up. No step of a scene reads their rows again."""

from typing import NamedTuple

from campaigns.database.readings import reading
from campaigns.models import Campaign
from campaigns.rules.outcomes import Refusal, why_not
from combat.models import Prompt, SettledSlot
from combat.rules.actions import Phase
from combat.rules.mark_rolls import require_able_to_roll
from combat.table import store
from combat.table.week import PartyWeek
from sheets.models import Character
from sheets.rules.catalogue import OutlineKind


class Asked(NamedTuple):
    key: str  # Its prompt's.
    who: str  # The PC's key.
    name: str
    owner: str | None
    outcome: str  # Empty while it is awaited.


class OpenRequest(NamedTuple):
    key: str
    difficulty: int
    reason: str
    is_to_slip_away: bool
    asked: list[Asked]


class Duty(NamedTuple):
    who: str
    name: str
    by: OutlineKind
    commitment: str


@reading
def open_requests(campaign: Campaign) -> list[OpenRequest]:
    """The oldest first."""
    if (now := store.find_tonight(campaign)) is None:
        return []
    found: dict[int, OpenRequest] = {}
    rows = Prompt.objects.filter(request__table=now.table).select_related("request")
    for row in rows.order_by("request_id", "figure_id"):  # No join: every step writes figures.
        request, pc = row.request, store.seated_pcs(campaign)[row.figure_id]
        values = request.key, request.difficulty, request.reason, bool(row.commitment)
        asked = found.setdefault(request.pk, OpenRequest(*values, [])).asked
        asked.append(Asked(row.key, pc.key, pc.name, pc.owner_key, row.outcome))
    return list(found.values())


@reading
def awaited(campaign: Campaign) -> tuple[str, ...]:
    """The names of the PCs that have yet to answer a request."""
    asked = (each for request in open_requests(campaign) for each in request.asked)
    return tuple(dict.fromkeys(each.name for each in asked if not each.outcome))


@reading
def barred_from_rolling(campaign: Campaign) -> dict[str, Refusal]:
    """The seated PCs that cannot roll now, whatever their traits."""
    table, pcs = store.load_table(campaign), store.seated_pcs(campaign).values()
    fallen = {pc.key: why for pc in pcs if (why := why_not(require_able_to_roll, table, pc.key))}
    return fallen | {pc.key: Refusal("not_in_play", who=pc.name) for pc in pcs if not pc.in_play}


def seated(campaign: Campaign) -> list[Character]:
    return [pc for pc in store.seated_pcs(campaign).values() if pc.in_play]


@reading
def duties(campaign: Campaign) -> list[Duty]:
    """Those tied up now, of whom the GM has yet to say whether they roll. A job comes first."""
    if (now := store.find_tonight(campaign)) is None or now.phase is Phase.ENDING:
        return []  # By the ending there is nothing left to slip away for.
    week, slots = PartyWeek(campaign), SettledSlot.objects.filter(table=now.table, slot=now.slot)
    settled = set(slots.values_list("character", flat=True))
    tied_up = week.tied_up(*week.now)
    return [Duty(pc.key, pc.name, *by[0]) for pc, by in tied_up if pc.pk not in settled]


@reading
def is_under_way(campaign: Campaign) -> bool:
    """Until the calendar moves or the opening ends, there is nothing to slip away for."""
    now = store.tonight(campaign)
    return now.phase is not Phase.OPENING or now.slot != store.slot_left_off(campaign)
