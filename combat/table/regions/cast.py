"""A card for each figure."""

from campaigns.database.readings import reading
from campaigns.live.parts import Html, Parts, marker_of
from campaigns.models import Campaign
from campaigns.rules.audiences import Viewer
from campaigns.rules.outcomes import why_not
from combat.models import Npc
from combat.rules import turns
from combat.rules.actions import Phase
from combat.rules.mark_rolls import marker, require_able_to_roll
from combat.rules.table import Figure, Status, Table
from combat.table import store
from combat.table.regions.figures import Looks, known_to, looks
from sheets.models import Character, Standing

NOTHING = Html("")


def draw(campaign: Campaign, viewer: Viewer, part: Parts) -> str:
    if (table := store.find_table(campaign)) is None:
        return ""
    known, cards = known_to(viewer, table), part.shared(_cards, campaign)
    npcs = sorted((f for f in known if not f.is_pc), key=lambda npc: not npc.active)
    notes = _notes(campaign) if viewer.is_gm else {}
    for who in known:
        if viewer.is_gm:
            _menu(table, who, len(npcs), part)
        else:
            part.add(f"menu-{who.key}", NOTHING)
        if not who.is_pc:
            part("table/notes.html", f"notes-{who.key}", key=who.key, text=notes.get(who.key))
    return part(
        "table/cast.html",
        "cast",
        pcs=[cards[f.key] for f in known if f.is_pc],
        npcs=[cards[f.key] for f in npcs if f.status is not Status.OFFSTAGE],
        wings=[cards[f.key] for f in npcs if f.status is Status.OFFSTAGE],
        unseated=_unseated(campaign) if viewer.is_gm else (),
        scenario=store.scenario_row(campaign).key if viewer.is_gm else None,
        is_climax=table.phase is Phase.CLIMAX,
    )


def _cards(campaign: Campaign, part: Parts) -> dict[str, str]:
    """Each has places for a menu and for notes, which are empty except for a GM."""
    table, looks_of = store.load_table(campaign), looks(campaign)
    due, in_scene = {f.key for f in table.due}, {f.key for f in table.in_scene}
    return {
        key: part(
            "table/card.html",
            f"card-{key}",
            key=key,
            name=who.name,
            is_pc=who.is_pc,
            status=who.status,
            owner=who.owner,
            passive=who.passive,
            looks=looks_of[key],
            is_due=key in due,
            is_lit=key in due or key in in_scene,
            points=table.phase.has_turns
            and who.takes_turns
            and (who.ap, who.stats.max_ap, who.supports),
            menu=marker_of(f"menu-{key}"),
            skills=_skills(who, looks_of[key], part),
            notes="" if who.is_pc else marker_of(f"notes-{key}"),
        )
        for key, who in table.figures.items()
    }


def _skills(who: Figure, its_looks: Looks, part: Parts) -> str:
    return part(
        "table/skills.html",
        f"skills-{who.key}",
        key=who.key,
        skills=who.skills,
        stats=who.stats if who.active else None,
        description=its_looks.description if who.active else "",
    )


def _menu(table: Table, who: Figure, npc_count: int, part: Parts) -> str:
    """The buttons that come and go with every scene are parts of their own."""
    key, mark_roll = who.key, "mark-roll" if who.is_pc else "npc-mark-roll"
    cannot_mark, cannot_go = why_not(marker, table, key), why_not(turns.leaver, table, key)
    return part(
        "table/figure_menu.html",
        f"menu-{key}",
        key=key,
        name=who.name,
        is_pc=who.is_pc,
        status=who.status,
        has_skills=bool(who.skills),
        is_whole=bool(who.intact),
        is_climax=table.phase is Phase.CLIMAX,
        npc_count=npc_count,
        cannot_come_on=None if who.active else why_not(turns.enterer, table, key),
        cannot_roll=why_not(require_able_to_roll, table, key),
        mark_roll=(who.active or who.is_pc)
        and part("table/mark_roll.html", f"mark-{key}", key=key, view=mark_roll, why=cannot_mark),
        send_off=who.active and part("table/send_off.html", f"off-{key}", key=key, why=cannot_go),
    )


@reading
def _notes(campaign: Campaign) -> dict[str, str]:
    return {
        each.key: each.notes for each in store.people(campaign).values() if isinstance(each, Npc)
    }


@reading
def _unseated(campaign: Campaign) -> tuple[tuple[str, str], ...]:
    in_play = Character.objects.filter(campaign=campaign, standing=Standing.ACCEPTED)
    ready = in_play.exclude(intersessions__is_open=True)
    return tuple(ready.exclude(pk__in=store.tonight(campaign).pcs).values_list("key", "name"))
