"""The story so far, with an episode for each game session and the intersession that follows it."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import groupby
from operator import attrgetter

from django.db.models import QuerySet, TextField
from django.db.models.functions import Cast
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from campaigns.journal import log
from campaigns.models import Campaign, Entry, GameSession, Member
from combat.models import Figure
from combat.stage.shelf.contents import Shelf, shelves
from sheets.models import Character, Item
from sheets.rules.catalogue import BONDS
from tsukiyono.exchange.logs.highlights import (
    CODES,
    INTERSESSION_CODES,
    Highlight,
    Topic,
    highlights,
    reopened,
)
from tsukiyono.exchange.logs.selection import Selection, played

HEADINGS = {
    Topic.FINDS: _("Flags and clues"),
    Topic.FALLEN: _("Who fell, and what was overcome"),
    Topic.BONDS: _("Bonds that changed"),
    Topic.MOVES: _("New jobs and homes"),
}


@dataclass(frozen=True)
class Episode:
    game_session: GameSession
    cast: list[Character]
    highlights: list[Highlight]
    shelf: Shelf | None

    @property
    def topics(self) -> Iterator[tuple[Topic, StrOrPromise, list[Highlight]]]:
        for topic, heading in HEADINGS.items():
            if found := [each for each in self.highlights if each.topic is topic]:
                yield topic, heading, found


@dataclass(frozen=True)
class Attendance:
    """Which game sessions a member played in, and which they have missed since their first."""

    sessions: list[GameSession]
    attended: list[GameSession]

    @classmethod
    def of(cls, member: Member) -> "Attendance":
        sessions = played(member.campaign)
        seated = sessions.filter(table__figures__character__owner=member).distinct()
        return cls(list(sessions), list(sessions if member.is_gm else seated))

    @property
    def since_last_played(self) -> list[GameSession]:
        """A seat at the running game session does not count: that is when a recap is wanted."""
        last = max((each.number for each in self.attended if each.ended_at), default=0)
        return [each for each in self.sessions if each.number >= last]

    @property
    def missed(self) -> list[GameSession]:
        since_first = (
            self.sessions[self.sessions.index(self.attended[0]) :] if self.attended else []
        )
        return [each for each in since_first if each.ended_at and each not in self.attended]


def episodes(selection: Selection, sessions: list[GameSession]) -> Iterator[Episode]:
    """`sessions` runs from any game session to the latest. They are read one at a time."""
    if not sessions:
        return
    cast_of = casts(selection.campaign)
    shown = shelves(selection.campaign, selection.viewer, sessions)
    chapters = _highlights_by_chapter(selection, since=sessions[0])
    chapter, found = next(chapters, (None, []))
    for session in sessions:
        yield Episode(
            session, cast_of[session.pk], found if chapter == session else [], shown.get(session)
        )
        if chapter == session:
            chapter, found = next(chapters, (None, []))


def _highlights_by_chapter(
    selection: Selection, since: GameSession
) -> Iterator[tuple[GameSession | None, list[Highlight]]]:
    campaign = selection.campaign
    items = Item.objects.filter(campaign=campaign, kind__in=BONDS)
    bonds = set(items.values_list("name", flat=True))
    void = reopened(selection.lines(_saying(campaign, INTERSESSION_CODES, since)))
    sections = selection.sections(_saying(campaign, [*CODES, "game_session_started"], since))
    for chapter, own in groupby(sections, attrgetter("chapter")):
        lines = (line for section in own for line in section.lines if line.key not in void)
        if chapter:
            yield chapter, highlights(lines, bonds)


def _saying(campaign: Campaign, codes: Iterable[str], since: GameSession) -> QuerySet[Entry]:
    """Only spares loading the chat and the dice. What a reader may see is decided afterwards."""
    start = log.journal(campaign).filter(game_session=since).values("number")[:1]
    entries = log.table_log(campaign).filter(number__gte=start, undone=False)
    pattern = f'"code": "({"|".join(codes)})"'
    return entries.alias(text=Cast("events", TextField())).filter(text__regex=pattern)


def casts(campaign: Campaign) -> dict[int, list[Character]]:
    """By game session."""
    seated = defaultdict(list)
    seats = Figure.objects.filter(campaign=campaign)
    for seat in seats.select_related("table", "character__portrait"):
        if seat.character:
            seated[seat.table.game_session_id].append(seat.character)
    return seated
