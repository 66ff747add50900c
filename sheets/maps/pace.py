"""How fast a campaign's characters earn XP."""

from bisect import bisect_right
from collections import defaultdict
from dataclasses import dataclass
from statistics import mean

from campaigns.models import Campaign, GameSession
from sheets.models import XpLine


@dataclass(frozen=True)
class Pace:
    xp: int = 15
    measured: bool = False


def load_pace(campaign: Campaign) -> Pace:
    """The mean award to a PC in an ended game session. Until XP is awarded, the usual one."""
    sessions = GameSession.objects.filter(campaign=campaign).order_by("started_at")
    times = [(start, end) for start, end in sessions.values_list("started_at", "ended_at") if start]
    # What is awarded after a game session's end is still its own, until the next one starts.
    lines = defaultdict(list)
    codes = ("xp_award", "xp_correction", "end_taken_back")
    for line in XpLine.objects.filter(campaign=campaign, code__in=codes):
        lines[bisect_right(times, line.at, key=lambda pair: pair[0])].append(line)
    awards = [_award(lines[number]) for number, (_, end) in enumerate(times, start=1) if end]
    xp = mean(awards or [0])
    return Pace(max(round(xp), 1), measured=True) if xp > 0 else Pace()


def _award(lines: list[XpLine]) -> float:
    awarded = {line.character_id for line in lines if line.amount > 0}
    return sum(line.amount for line in lines) / max(len(awarded), 1)
