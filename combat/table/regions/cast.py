"""A card for each figure. Offstage NPCs are for a GM alone."""

from campaigns.database.readings import reading
from campaigns.live.parts import Parts, marker_of
from campaigns.models import Campaign
from campaigns.rules.audiences import Viewer
from campaigns.rules.outcomes import why_not
from combat.models import Npc
from combat.rules import turns
from combat.rules.actions import Phase
from combat.rules.mark_rolls import marker, require_able_to_roll
from combat.rules.table import Figure, Status, Table
from combat.table import store
from combat.table.regions.figures import looks
from sheets.models import Character, Standing


def draw(campaign: Campaign, viewer: Viewer, part: Parts) -> str:
    if (table := store.find_table(campaign)) is None:
        return ""
    pcs = [figure for figure in table.figures.values() if figure.is_pc]
    npcs = sorted((f for f in table.figures.values() if not f.is_pc), key=lambda f: not f.active)
    seen = [npc for npc in npcs if npc.status is not Status.OFFSTAGE]
    wings = [npc for npc in npcs if npc.status is Status.OFFSTAGE and viewer.is_gm]
    cards, notes = part.shared(_cards, campaign), _notes(campaign) if viewer.is_gm else {}
    for who in (*pcs, *seen, *wings):
        part("table/notes.html", f"notes-{who.key}", key=who.key, text=notes.get(who.key))
        if viewer.is_gm:
            _menu(table, who, len(npcs), part)
        else:
            part.text(f"menu-{who.key}")
    return part(
        "table/cast.html",
        "cast",
        sides=[[cards[each.key] for each in side] for side in (pcs, seen, wings)],
        unseated=_unseated(campaign) if viewer.is_gm else (),
        scenario=store.scenario_row(campaign).key if viewer.is_gm else None,
        is_climax=table.phase is Phase.CLIMAX,
    )


def _cards(campaign: Campaign, part: Parts) -> dict[str, str]:
    """Each has places for a menu and for notes, which are empty except for a GM."""
    table, looks_of = store.load_table(campaign), looks(campaign)
    due, in_scene = {f.key for f in table.due}, {f.key for f in table.in_scene}
    cards: dict[str, str] = {}
    for key, who in table.figures.items():
        is_counted, stats = table.phase.has_turns and who.takes_turns, who.active and who.stats
        skills = key, stats, who.skills, who.active and looks_of[key].description
        cards[key] = part(
            "table/card.html",
            f"card-{key}",
            points=is_counted and (who.ap, who.stats.max_ap, who.supports),
            who=(key, who.name, who.is_pc, who.owner, who.status, who.passive),
            is_due=key in due,
            is_in_scene=key in in_scene,
            looks=looks_of[key],
            skills=part("table/skills.html", f"skills-{key}", who=skills),
            slots=(marker_of(f"menu-{key}"), marker_of(f"notes-{key}")),
        )
    return cards


def _menu(table: Table, who: Figure, npc_count: int, part: Parts) -> str:
    """The buttons that come and go with every scene are parts of their own."""
    key, view = who.key, "mark-roll" if who.is_pc else "npc-mark-roll"
    cannot_mark, cannot_go = why_not(marker, table, key), why_not(turns.leaver, table, key)
    return part(
        "table/figure_menu.html",
        f"menu-{key}",
        who=(key, who.name, who.is_pc, who.status, bool(who.skills), bool(who.intact)),
        is_climax=table.phase is Phase.CLIMAX,
        npc_count=npc_count,
        cannot_come_on=None if who.active else why_not(turns.enterer, table, key),
        cannot_roll=why_not(require_able_to_roll, table, key),
        mark_roll=part("table/mark_roll.html", f"mark-{key}", key=key, view=view, why=cannot_mark),
        send_off=who.active and part("table/send_off.html", f"off-{key}", key=key, why=cannot_go),
    )


@reading
def _notes(campaign: Campaign) -> dict[str, str]:
    npcs = (each for each in store.people(campaign).values() if isinstance(each, Npc))
    return {npc.key: npc.notes for npc in npcs}


@reading
def _unseated(campaign: Campaign) -> tuple[tuple[str, str], ...]:
    in_play = Character.objects.filter(campaign=campaign, standing=Standing.ACCEPTED)
    ready = in_play.exclude(intersessions__is_open=True)
    return tuple(ready.exclude(pk__in=store.tonight(campaign).pcs).values_list("key", "name"))
