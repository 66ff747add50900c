"""The heading of the table, with its mood and calendar, and the count track."""

from campaigns.database.readings import reading
from campaigns.journal.acts import running_game_session
from campaigns.live.parts import Parts
from campaigns.models import Campaign
from campaigns.rules.audiences import Viewer
from campaigns.rules.outcomes import why_not
from combat.models import Mood
from combat.rules.actions import Phase
from combat.rules.table import Table
from combat.table import store
from combat.table.commands.undo import can_undo, has_played
from combat.table.regions.figures import looks
from combat.table.week import PartyWeek
from sheets.rules.catalogue import DAYS, SLOTS
from sheets.templatetags.sheets import token_of

MOST_STEPS = 20


def draw(campaign: Campaign, viewer: Viewer, part: Parts) -> str:
    if (table := store.find_table(campaign)) is None:
        return ""
    phase, scenario = table.phase, store.scenario_row(campaign)
    return part(
        "table/track.html",
        "track",
        game_session=str(running_game_session(campaign)),
        mood=_mood(campaign),
        calendar=_calendar(campaign),
        phases=list(Phase),
        phase=phase,
        tools=viewer.is_gm and _tools(campaign, table, part),
        count=phase.has_turns and part.shared(_count, campaign),
        trailer=scenario.summary if phase is Phase.OPENING else "",
        notes=scenario.notes if viewer.is_gm else "",
    )


def _tools(campaign: Campaign, table: Table, part: Parts) -> str:
    why, following = why_not(table.require_between_scenes), table.phase.following
    undo = can_undo(campaign), has_played(campaign)
    return part("table/tools.html", "tools", following=following, why=why, undo=undo)


@reading
def _mood(campaign: Campaign) -> tuple[str | None, ...]:
    moods = Mood.objects.filter(table=store.tonight(campaign).table)
    return moods.values_list("title", "picture__key", "music__key").first() or (None,) * 3


@reading
def _calendar(campaign: Campaign) -> tuple[object, ...]:
    week, now = PartyWeek(campaign), store.tonight(campaign).slot
    day, slot = week.now
    tied_up = [(token_of(campaign, pc), pc.name, by) for pc, by in week.tied_up(day, slot)]
    return now, now // (DAYS * SLOTS) + 1, day, week.slot_names[slot], tied_up


def _count(campaign: Campaign, part: Parts) -> str:
    """From the highest AP down to 0, and into debt. A very long lane keeps only its landmarks."""
    table, looks_of = store.load_table(campaign), looks(campaign)
    runners = [figure for figure in table.figures.values() if figure.takes_turns]
    lit = {figure.key for figure in (*table.due, *table.in_scene)}
    landmarks = {0, table.count, *(figure.ap for figure in runners)}
    highest = max(*landmarks, *(figure.stats.max_ap for figure in runners), 1)
    lane = range(min(*landmarks, -1), highest + 1)
    shown = sorted(lane if len(lane) <= MOST_STEPS else landmarks, reverse=True)
    places: dict[int, list[str]] = {ap: [] for ap in shown}
    for each in sorted(runners, key=lambda figure: not figure.is_pc):
        who = each.key, each.name, looks_of[each.key].face, each.key in lit
        places[each.ap].append(part("table/runner.html", f"runner-{each.key}", who=who))
    return part("table/count.html", "count", turn=table.turn, count=table.count, places=places)
