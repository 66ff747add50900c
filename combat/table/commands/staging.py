"""Around the scenes: phases, who is on stage, the calendar, and the GM's changes by hand."""

from collections.abc import Collection
from dataclasses import replace
from typing import Any

from django.db.models import QuerySet

from campaigns.database.statements import prepared
from campaigns.journal.acts import Act
from campaigns.models import Campaign
from campaigns.rules.outcomes import Refusal, event, why_not
from combat.models import Benched, Figure, MarkRequest, Npc, NpcSkill
from combat.rules import edits, turns
from combat.rules.actions import Phase
from combat.table import store
from combat.table.commands.requests import close_with_the_phase
from combat.table.commands.scenes import carry_on, play_on, require_control
from combat.table.saving import save
from sheets.characters.commands import take_character
from sheets.models import Character, HouseRules, Intersession, Item, Trait
from sheets.rules.catalogue import DAYS, SLOTS, Kind

BEARS_ON_THE_TABLE = {Character, HouseRules, Intersession, Item, Npc, NpcSkill, Trait}


def change_phase(
    act: Act,
    to: Phase,
    on: Collection[str] = (),
    off: Collection[str] = (),
    restore: Collection[tuple[str, str]] = (),
) -> None:
    """`restore` pairs a figure with one of its skills, to be mended before the phase begins."""
    old = table = play_on(act)
    for who, skill in restore:
        destroyed = {each.key for each in table.figure(who).skills if each.destroyed} - {skill}
        table = edits.adjust_figure(table, who, destroyed)
    table = saved = save(act, old, turns.change_phase(table, to, on=on, off=off).numbered_anew())
    # A mark roll costs something else in the new phase, which nobody has agreed to pay.
    for request in MarkRequest.objects.filter(figure__table=store.tonight(act.campaign).table):
        table = table.tell("request_lapsed", who=request.figure.person.name)
        act.delete(request)
    save(act, saved, table, in_recap=True)
    close_with_the_phase(act)


def skills_to_choose_from(character: Character, house_rules: HouseRules) -> list[Trait]:
    """The PC's skills, if it has more than may come onto the count."""
    skills = list(character.traits.filter(item__kind=Kind.SKILL).select_related("item"))
    return skills if len(skills) > (house_rules.skill_limit or len(skills)) else []


def seat(act: Act, character: Character, brought: Collection[str] = ()) -> None:
    """A latecomer's seat."""
    act.is_play = True
    add_pc(act, character, brought)


def add_pc(act: Act, character: Character, brought: Collection[str] = ()) -> None:
    """Put a PC into the running game session, and on stage if it can come on now."""
    if character.key in store.load_table(act.campaign).figures:
        raise Refusal("already_seated", who=character.name)
    if not character.in_play:
        raise Refusal("not_in_play", who=character.name)
    house_rules = store.house_rules(act.campaign)
    skills, most = skills_to_choose_from(character, house_rules), house_rules.skill_limit or 0
    benched = [skill for skill in skills if skill.item.key not in brought]
    if skills and not 1 <= len(skills) - len(benched) <= most:
        raise Refusal("choose_skills", who=character.name, most=most)
    figure = act.create(Figure, table=store.running_table(act.campaign), character=character)
    for skill in benched:
        act.create(Benched, figure=figure, item=skill.item)
    _require_no_intersession(act.campaign)
    table = store.load_table(act.campaign)
    if why_not(turns.enter_standing, table, character.key):
        act.announce(event("seated", who=character.name))
    else:
        save(act, table, turns.enter(table, character.key))


def take_and_seat(act: Act, character: Character) -> None:
    """Take a free PC and, if a game session is running and nothing stands in the way, its seat."""
    take_character(act, character)
    table = store.find_table(act.campaign)
    if table is None or character.key in table.figures:
        return
    unfinished = character.intersessions.filter(is_open=True).exists()
    if not (unfinished or skills_to_choose_from(character, store.house_rules(act.campaign))):
        seat(act, character)


def enter(act: Act, who: str) -> None:
    table = play_on(act)
    require_control(act, table, who)
    rule = turns.enter if act.member.is_gm else turns.enter_standing
    save(act, table, rule(table, who))


def leave(act: Act, who: str) -> None:
    table = play_on(act)
    require_control(act, table, who)
    save(act, table, turns.leave(table, who))


def set_flag(act: Act, key: str, *, held: bool) -> None:
    table = play_on(act)
    if key not in table.flags or table.holds(key) == held:
        raise Refusal("already_done")
    save(act, table, table.with_flag(key, held=held))


def move_calendar(act: Act, old: int, new: int) -> None:
    table = play_on(act)
    if old != table.slot:
        raise Refusal("calendar_moved_on")
    if new != old:
        day, slot = divmod(new, SLOTS)
        name = store.house_rules(act.campaign).slot_names[slot]
        moved = replace(table, slot=new).tell("calendar_moved", weekday=day % DAYS, slot=name)
        save(act, table, moved)


def next_slot(act: Act, slot: int) -> None:
    move_calendar(act, slot, slot + 1)


def edit_table(act: Act, companions: str | None = None, **numbers: int) -> None:
    old = table = play_on(act)
    if companions:
        table = replace(table, companions=companions)
        act.announce(event("companions_set", leave=companions))
    carry_on(act, old, edits.adjust_table(table, **numbers))


def edit_figure(act: Act, who: str, **values: Any) -> None:
    table = store.load_table(act.campaign)  # It is play only if the table is told of it.
    carry_on(act, table, edits.adjust_figure(table, who, **values))


def settle(act: Act) -> None:
    """Bring the table into line with whatever a command did to sheets, skills or NPCs."""
    if not (act.changed_models & BEARS_ON_THE_TABLE and (old := store.find_table(act.campaign))):
        return
    _require_no_intersession(act.campaign)
    table = old
    for pc in store.people(act.campaign).values():
        if isinstance(pc, Character) and not pc.in_play:
            if pc.deleted_at:
                raise Refusal("seated", who=pc.name)
            table = turns.leave(table, pc.key) if table.figures[pc.key].active else table
    carry_on(act, old, table)


def _require_no_intersession(campaign: Campaign) -> None:
    for character, name in _in_intersession(campaign.pk):
        if character in store.tonight(campaign).pcs:
            raise Refusal("seated_in_intersession", who=name)


@prepared
def _in_intersession(campaign: int) -> QuerySet[Intersession, tuple[int, str]]:
    unfinished = Intersession.objects.filter(campaign=campaign, is_open=True)
    return unfinished.values_list("character", "character__name")
