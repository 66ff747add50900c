from collections.abc import Iterable

from django.db.models import QuerySet
from django.utils import timezone

from campaigns.dates.commands import pass_the_poll_on
from campaigns.game_sessions.commands import next_game_session
from campaigns.journal.acts import Act
from campaigns.models import Entry, GameSession
from campaigns.rules.outcomes import Refusal, event
from combat.models import Figure, Scenario, Table
from combat.pc_handouts.commands import carry_over
from combat.scenarios import commands as scenarios
from combat.table.commands import staging
from combat.table.commands.rolls import seated_pc
from combat.table.store import find_tonight, load_table, running_table, slot_left_off
from sheets.characters.commands import change_sheet
from sheets.characters.snapshots import snapshot_party
from sheets.intersession.commands import open_intersessions
from sheets.models import Character, HouseRules, Intersession
from sheets.rules.marks import Mark, mark
from sheets.xp import ledger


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
    pass_the_poll_on(act, session)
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
        carry_over(act, scenario, played)
    else:
        played = act.create(Scenario, prepared=False, name=session.title)
    slot = slot_left_off(act.campaign)
    table = act.create(Table, game_session=session, scenario=played, slot=slot)
    for npc in played.npcs.all():
        act.create(Figure, table=table, npc=npc)


def give_mark(act: Act, who: str, bond: str, change: Mark) -> None:
    """In the review of bonds. One that is left open must not mark a sheet after the end."""
    change_sheet(act, seated_pc(act, who), lambda sheet: mark(sheet, bond, change))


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


def require_no_seat_since(character: Character, confirm: QuerySet[Entry]) -> None:
    if (tonight := find_tonight(character.campaign)) and character.pk in tonight.pcs:
        raise Refusal("seated_in_intersession", who=character.name)
    if character.seats.filter(table__game_session__ended_at__gt=confirm.values("at")[:1]).exists():
        raise Refusal("nothing_to_reopen", who=character.name)
