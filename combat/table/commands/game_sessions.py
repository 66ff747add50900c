import hashlib
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from django.db.models import Q, QuerySet
from django.utils import timezone

from campaigns.database.readings import reading
from campaigns.game_sessions.commands import next_game_session
from campaigns.journal.acts import Act
from campaigns.journal.reverting import Reversal
from campaigns.models import Campaign, Entry, GameSession
from campaigns.rules.outcomes import Refusal, event, why_not
from combat.models import Figure, Scenario, Table
from combat.scenarios import commands as scenarios
from combat.table.commands import staging
from combat.table.store import find_tonight, load_table, running_table
from sheets.commands import ledger
from sheets.commands.intersessions import open_intersessions
from sheets.commands.snapshots import snapshot_party
from sheets.models import Character, HouseRules, Intersession, Snapshot, XpLine


def start(
    act: Act, scenario: Scenario | None, characters: Iterable[Character], title: str = ""
) -> None:
    """Start the next game session. A PC with skills to choose takes its seat afterwards."""
    if act.game_session:
        raise Refusal("game_session_running")
    unfinished = Intersession.objects.filter(campaign=act.campaign, is_open=True)
    require_nobody_awaited(unfinished.select_related("character"))
    session = act.game_session = next_game_session(act)
    title = title or session.title or (scenario.name if scenario else "")
    act.update(session, title=title, started_at=timezone.now())
    act.announce(event("game_session_started", session=session.number, title=title))
    _lay_table(act, session, scenario)
    house_rules = HouseRules.of(act.campaign)
    for character in characters:
        if not staging.skills_to_choose_from(character, house_rules):
            staging.add_pc(act, character)


def require_nobody_awaited(unfinished: Iterable[Intersession]) -> None:
    awaited = (each.character for each in unfinished if not each.sits_out)
    if names := [character.name for character in awaited if character.in_play]:
        raise Refusal("intersessions_open", names=names)


def _lay_table(act: Act, session: GameSession, scenario: Scenario | None) -> None:
    if scenario:
        played = scenarios.copy_scenario(act, scenario, prepared=False, original=scenario)
    else:
        played = act.create(Scenario, prepared=False, name=session.title)
    previous = Table.objects.filter(campaign=act.campaign).last()
    slot = previous.slot if previous else 0
    table = act.create(Table, game_session=session, scenario=played, slot=slot)
    for npc in played.npcs.all():
        act.create(Figure, table=table, npc=npc)


def end(act: Act, xp: int = 0, reason: str = "", months: int = 0) -> None:
    """End the game session. Each who played is awarded the XP, and has an intersession opened."""
    load_table(act.campaign).require_between_scenes()
    row = running_table(act.campaign)
    session = act.game_session = row.game_session
    act.update(session, ended_at=timezone.now())
    act.announce(event("game_session_ended", session=session.number))
    seated = (each.character for each in row.figures.select_related("character"))
    players = [character for character in seated if character and character.in_play]
    ledger.award_xp(act, players, xp, reason)
    snapshot_party(act, session, players)
    absent = list(Intersession.objects.filter(campaign=act.campaign, is_open=True))
    for intersession in absent:
        act.update(intersession, sits_out=False)
    open_intersessions(act, [*players, *(each.character for each in absent)], months)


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
    session = GameSession.objects.filter(campaign=campaign).exclude(started_at=None).last()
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


def require_no_seat_since(character: Character, confirm: QuerySet[Entry]) -> None:
    if (tonight := find_tonight(character.campaign)) and character.pk in tonight.pcs:
        raise Refusal("seated_in_intersession", who=character.name)
    if character.seats.filter(table__game_session__ended_at__gt=confirm.values("at")[:1]).exists():
        raise Refusal("nothing_to_reopen", who=character.name)
