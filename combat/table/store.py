"""Reads the running table's rows into the rules' state.

Each reading covers rows that change at their own rate, so a step of a scene re-reads only the few
that it wrote. The rows are shared: `saving.py` changes copies of them.
"""

from collections import defaultdict
from dataclasses import dataclass

from django.db.models import F, QuerySet
from django.db.models.lookups import In

from campaigns.database.readings import reading
from campaigns.database.statements import prepared
from campaigns.models import Campaign
from campaigns.rules.copying import replace
from campaigns.rules.outcomes import Event, Refusal
from combat import models
from combat.rules.actions import Phase
from combat.rules.table import Figure, Handover, Side, Table
from combat.table.laying_out import TABLE_VALUES, Person, handover_of, in_play, lay_out, scene_of
from sheets.models import Character, HouseRules, Trait
from sheets.rules.catalogue import Kind
from sheets.rules.sheet import Sheet
from sheets.store import characters, sheet_of


@dataclass(frozen=True)
class Tonight:
    """The running game session, as far as no scene changes it. Rows go by primary key."""

    table: int
    scenario: int
    phase: Phase
    slot: int
    figures: dict[int, tuple[int | None, int | None]]  # The character or the NPC of each.
    handover: Handover | None

    @property
    def pcs(self) -> list[int]:
        return [character for character, _npc in self.figures.values() if character]


@prepared
def _tables(campaign: int) -> QuerySet[models.Table]:
    running = models.Table.objects.filter(campaign=campaign, game_session__ended_at=None)
    return running.select_related("scene")


@prepared
def _figures(table: int) -> QuerySet[models.Figure]:
    return models.Figure.objects.filter(table=table)


@prepared
def _traits(*characters: int) -> QuerySet[Trait]:
    skills = Trait.objects.filter(In(F("character"), characters), item__kind=Kind.SKILL)
    return skills.select_related("item").order_by("item")


@prepared
def _npc_skills(scenario: int) -> QuerySet[models.NpcSkill]:
    return models.NpcSkill.objects.filter(npc__scenario=scenario)


@reading
def table_row(campaign: Campaign) -> models.Table | None:
    row = next(iter(_tables(campaign.pk)), None)
    if scene := getattr(row, "scene", None):
        scene._state.fields_cache.clear()  # A cycle would have to wait for a full collection.
    return row


@reading
def figure_rows(campaign: Campaign, table: int) -> dict[int, models.Figure]:
    return {row.pk: row for row in _figures(table)}


@reading
def find_tonight(campaign: Campaign) -> Tonight | None:
    if (row := table_row(campaign)) is None:
        return None
    figures = {pk: (f.character_id, f.npc_id) for pk, f in figure_rows(campaign, row.pk).items()}
    return Tonight(row.pk, row.scenario_id, Phase(row.phase), row.slot, figures, handover_of(row))


def tonight(campaign: Campaign) -> Tonight:
    if found := find_tonight(campaign):
        return found
    raise Refusal("no_game_session")


@reading
def house_rules(campaign: Campaign) -> HouseRules:
    return HouseRules.of(campaign)


@reading
def people(campaign: Campaign) -> dict[int, Person]:
    """By their figure's row."""
    now = tonight(campaign)
    pcs = Character.objects.select_related("owner", "portrait", "job", "home").in_bulk(now.pcs)
    npcs = models.Npc.objects.filter(scenario=now.scenario).in_bulk()
    return {pk: pcs[pc] if pc else npcs[npc] for pk, (pc, npc) in now.figures.items()}


def seated_pcs(campaign: Campaign) -> dict[int, Character]:
    return {pk: each for pk, each in people(campaign).items() if isinstance(each, Character)}


def party(campaign: Campaign) -> list[Sheet]:
    return [sheet_of(pc) for pc in characters(campaign).filter(pk__in=tonight(campaign).pcs)]


def person(campaign: Campaign, figure: str) -> Person:
    return next(each for each in people(campaign).values() if each.key == figure)


def meant_for(campaign: Campaign, phase: Phase) -> list[str]:
    """The keys of the NPCs that the scenario brings on in this phase."""
    npcs = (each for each in people(campaign).values() if isinstance(each, models.Npc))
    return [npc.key for npc in npcs if npc.phase == phase]


@reading
def scenario_row(campaign: Campaign) -> models.Scenario:
    return models.Scenario.objects.defer("script").get(pk=tonight(campaign).scenario)


@reading
def flag_rows(campaign: Campaign) -> list[models.Flag]:
    return list(models.Flag.objects.filter(scenario=tonight(campaign).scenario))


@reading
def _yields(campaign: Campaign) -> list[tuple[int, int]]:
    return yields_in(tonight(campaign).scenario)


def yields_in(scenario: int) -> list[tuple[int, int]]:
    """Each NPC with a flag that it yields. Prefetched, they would keep a queryset for each NPC."""
    return list(models.Yield.objects.filter(npc__scenario=scenario).values_list("npc", "flag"))


@reading
def _benched(campaign: Campaign) -> list[tuple[int, int]]:
    benched = models.Benched.objects.filter(figure__in=tonight(campaign).figures)
    return list(benched.values_list("figure", "item"))


@reading
def pc_skill_rows(campaign: Campaign) -> dict[str, list[Trait]]:
    seated, benched, rows = tonight(campaign).pcs, _benched(campaign), {}
    traits = _traits(*seated) if seated else []
    for pk, pc in people(campaign).items():
        if isinstance(pc, Character):
            own = (each for each in traits if each.character_id == pc.pk)
            rows[pc.key] = [each for each in own if (pk, each.item_id) not in benched]
            for trait in rows[pc.key]:
                trait.character = pc
    return rows


@reading
def npc_skill_rows(campaign: Campaign) -> dict[str, list[models.NpcSkill]]:
    skills = defaultdict(list)
    for each in _npc_skills(tonight(campaign).scenario):
        skills[each.npc_id].append(each)
    npcs = (each for each in people(campaign).values() if isinstance(each, models.Npc))
    return {npc.key: skills[npc.pk] for npc in npcs}


@reading
def _laid_out(campaign: Campaign, side: Side) -> Table:
    skills = pc_skill_rows(campaign) if side is Side.PC else npc_skill_rows(campaign)
    cast = (each for each in people(campaign).values() if each.key in skills)
    table = lay_out(house_rules(campaign), cast, skills, flag_rows(campaign), _yields(campaign))
    for figure in table.figures.values():
        figure.stats  # noqa: B018  (Worked out here, every step's copy has them.)
    return table


@reading
def _keys(campaign: Campaign) -> dict[int, str]:
    return {pk: each.key for pk, each in people(campaign).items()}


@reading
def _in_play(campaign: Campaign, table: int) -> dict[str, Figure]:
    offstage = {**_laid_out(campaign, Side.PC).figures, **_laid_out(campaign, Side.NPC).figures}
    keys, rows = _keys(campaign), figure_rows(campaign, table)
    return {keys[pk]: in_play(offstage[keys[pk]], row) for pk, row in rows.items()}


@reading
def find_table(campaign: Campaign) -> Table | None:
    if (row := table_row(campaign)) is None:
        return None
    return replace(
        _laid_out(campaign, Side.PC),
        figures=_in_play(campaign, row.pk),
        phase=Phase(row.phase),
        scene=scene_of(row.scene, _keys(campaign)) if hasattr(row, "scene") else None,
        recap=tuple(map(Event.from_stored, row.recap)),
        handover=handover_of(row),
        **{name: getattr(row, name) for name in TABLE_VALUES},
    )


def load_table(campaign: Campaign) -> Table:
    if table := find_table(campaign):
        return table
    raise Refusal("no_game_session")


def running_table(campaign: Campaign) -> models.Table:
    """A row of the caller's own, to follow its links or to change it."""
    rows = models.Table.objects.select_related("game_session", "scenario")
    return rows.get(pk=tonight(campaign).table)


def slot_left_off(campaign: Campaign, before: models.Table | None = None) -> int:
    """Where the last game session left the calendar, and so where the next begins."""
    ended = models.Table.objects.filter(campaign=campaign).exclude(game_session__ended_at=None)
    earlier = ended.filter(pk__lt=before.pk) if before else ended
    return earlier.values_list("slot", flat=True).last() or 0
