"""Taking back the end of a game session."""

import hashlib
from dataclasses import dataclass
from functools import cached_property

from django.db.models import Q, QuerySet

from campaigns.database.readings import reading
from campaigns.journal.acts import Act
from campaigns.journal.reverting import Reversal
from campaigns.models import Campaign, Entry, GameSession
from campaigns.rules.outcomes import Refusal, event, why_not
from combat.table.commands import staging
from sheets.models import Character, Intersession, Snapshot, XpLine
from sheets.xp import ledger


@dataclass
class End:
    """The end of a game session, and what would go with it if it were taken back."""

    session: GameSession
    entry: Entry
    awards: list[XpLine]

    @property
    def awarded(self) -> list[str]:
        return [line.character.name for line in self.awards]

    @property
    def months(self) -> int:
        passed = (each for each in self.entry.events if each["code"] == "months_passed")
        return sum(each["values"]["months"] for each in passed)

    @property
    def snapshots(self) -> QuerySet[Snapshot]:
        return Snapshot.objects.filter(game_session=self.session).defer("data")

    @property
    def opened(self) -> QuerySet[Intersession]:
        return Intersession.objects.filter(after=self.session).select_related("character")

    @property
    def closing(self) -> list[str]:
        return [each.character.name for each in self.opened]

    @cached_property
    def losing_work(self) -> list[str]:
        idle = Q(basket=None, rulings=None, job_choice=None, home_choice=None)
        return [each.character.name for each in self.opened.exclude(idle)]

    @cached_property
    def forced_step(self) -> tuple[Reversal, list[Refusal]]:
        """A value that has been edited since stays as it is, and does not hold up the rest."""
        reversal = Reversal(self.session.campaign)
        whole = [self.session.key, *self.opened.values_list("key", flat=True)]
        changes = self.entry.changes.exclude(record__in=whole).reverse()
        of_absentees = Q(model=Intersession._meta.label_lower)
        reversal.add_what_goes(changes.filter(of_absentees))
        return reversal, reversal.add_what_goes(changes.exclude(of_absentees))

    @property
    def staying(self) -> list[str]:
        names = (refusal.values.get("what") for refusal in self.forced_step[1])
        return [str(name) for name in dict.fromkeys(names) if name]

    @property
    def fingerprint(self) -> str:
        """Changes whenever something would be lost that the GM was not shown."""
        return hashlib.sha256(repr((self.entry.key, self.losing_work)).encode()).hexdigest()


def last_end(campaign: Campaign) -> End:
    """Refuses if it cannot be taken back."""
    session = GameSession.begun(campaign).last()
    if session is None or session.ended_at is None:
        raise Refusal("game_session_running" if session else "none_has_ended")
    entry = Entry.objects.filter(game_session=session).latest("pk")
    since = Entry.objects.filter(campaign=campaign, number__gt=entry.number).values("key")
    confirmed = Intersession.objects.filter(campaign=campaign, confirmed_by__in=since)
    if names := list(confirmed.values_list("character__name", flat=True)):
        raise Refusal("confirmed_since", names=names)
    seated = Character.objects.filter(seats__table__game_session=session)
    if deleted := seated.exclude(deleted_at=None).first():
        raise Refusal("player_deleted_since", who=deleted.name)
    by_hand = Intersession.objects.filter(character__in=seated, is_open=True).exclude(after=session)
    if clash := by_hand.first():
        raise Refusal("seated_in_intersession", who=clash.character.name)
    awards = ledger.lines_of(entry)
    ledger.require_covered(awards)
    return End(session, entry, awards)


@reading
def cannot_take_back_end(campaign: Campaign) -> Refusal | None:
    return why_not(last_end, campaign)


def take_back_end(act: Act, end: End) -> None:
    """The game session goes on from where it stopped."""
    session, (reversal, _staying) = end.session, end.forced_step
    reversal.write(act)
    for record in (*end.opened, *end.snapshots):
        act.delete(record)
    taken_back = event("end_taken_back", session=session.number)
    for line in end.awards:
        ledger.post(act, line.character, -line.amount, taken_back)
    act.update(session, ended_at=None)
    act.game_session = session
    # What was said meanwhile was said in it after all, so that its log is of one piece.
    meanwhile = Entry.objects.filter(campaign=act.campaign, number__gt=end.entry.number)
    meanwhile.update(game_session=session)
    act.amend(end.entry, undone=True)
    act.announce(taken_back)
    staging.settle(act)
    act.is_play = False  # Even if settling has sent off a PC that was retired meanwhile.
