"""Leaving figures to the app, and taking them back. It is not play, so no undo starts the app."""

from dataclasses import asdict, replace
from datetime import timedelta
from typing import Any

from django.core.exceptions import PermissionDenied
from django.utils import timezone

from campaigns.journal.acts import Act
from campaigns.models.columns import new_key
from campaigns.rules.outcomes import Refusal, event
from combat.rules.actions import Phase
from combat.rules.autoplay import left_to_app, yet_to_say
from combat.rules.table import Figure, Handover, Table
from combat.table import store
from combat.table.signs import signs

LONGEST_UNATTENDED = timedelta(hours=3)


def hand_over(act: Act, phase: Phase, who: str | None = None) -> None:
    """One figure, or else every NPC, until the end of the phase that the GM was looking at."""
    table = store.load_table(act.campaign)
    if phase is not table.phase:
        raise Refusal("table_moved_on")
    handover = handover_at(table)
    if who is None:
        is_new, told = not handover.all_npcs, event("npcs_left_to_app")
        handover = replace(handover, all_npcs=True)
    else:
        figure = table.figure(who) if table.figure(who).is_pc else table.on_stage(who)
        is_new, told = not handover.names(figure), event("left_to_app", who=figure.name)
        handover = replace(handover, figures=(*handover.figures, who))
    if not is_new:
        raise Refusal("already_left_to_app")
    act.announce(told)
    _set_going(act, table, handover)


def go_on(act: Act) -> None:
    table = store.load_table(act.campaign)
    if not (handover := handover_at(table)).is_stopped:
        raise Refusal("app_not_stopped")
    act.announce(event("app_goes_on"))
    _set_going(act, table, handover)


def _set_going(act: Act, table: Table, handover: Handover) -> None:
    keep(act, tapped(handover), is_stopped=False, signs=signs(act.campaign, table))


def tapped(handover: Handover) -> Handover:
    return replace(handover, tap=new_key(), tapped_at=int(timezone.now().timestamp()))


def is_stale(handover: Handover) -> bool:
    """Or whoever looked in on the day after would set the story going, with no GM there."""
    return (timezone.now() - LONGEST_UNATTENDED).timestamp() > handover.tapped_at


def stop(act: Act) -> None:
    handover = handover_at(store.load_table(act.campaign))
    if handover.is_stopped or not handover.is_lasting:
        raise Refusal("app_not_playing")
    halt(act)


def halt(act: Act) -> None:
    """The table is not told why, since the reason may be the GM's secret."""
    table = store.load_table(act.campaign)
    if handover := table.handover:
        if handover.is_lasting and not handover.is_stopped:
            act.announce(event("app_stopped"))
        keep(act, handover, is_stopped=True, just_once="", staying_out=())


def end(act: Act) -> None:
    handover = handover_at(store.load_table(act.campaign))
    if not handover.is_lasting:
        raise Refusal("app_not_playing")
    act.announce(event("app_dismissed"))
    keep(act, Handover(handover.phase))


def take_over(act: Act, who: str) -> None:
    table = store.load_table(act.campaign)
    figure = _controlled(act, table, who)
    if not (handover_at(table).names(figure) or who in left_to_app(table)):
        raise Refusal("not_left_to_app", who=figure.name)
    _release(act, table, [figure])


def welcome_back(act: Act, table: Table) -> None:
    """A player who plays is present. The GM plays for everyone, so that says nothing."""
    handover, left = handover_at(table), left_to_app(table)
    own = (f for f in table.figures.values() if act.member.viewer.owns(f.owner))
    if not act.member.is_gm and (back := [f for f in own if handover.names(f) or f.key in left]):
        _release(act, table, back)
        act.next_entry()


def _release(act: Act, table: Table, figures: list[Figure]) -> None:
    handover, keys = handover_at(table), {figure.key for figure in figures}
    if handover.all_npcs and not figures[0].is_pc:
        named = (key for key, figure in table.figures.items() if handover.names(figure))
        handover = replace(handover, all_npcs=False, figures=tuple(named))
    act.announce(*(event("taken_from_app", who=each.name) for each in figures if each.is_known))
    just_once = "" if handover.just_once in keys else handover.just_once
    others = tuple(key for key in handover.figures if key not in keys)
    keep(act, handover, figures=others, just_once=just_once)


def stay_out(act: Act, scene: int, who: str) -> None:
    """Tell the app not to wait for this PC to accompany."""
    table = store.load_table(act.campaign)
    figure = _controlled(act, table, who)
    awaited = yet_to_say(table, left_to_app(table))
    if scene != table.scene_number or figure not in awaited or figure.asks_to_accompany:
        raise Refusal("table_moved_on")
    handover = handover_at(table)
    if handover.scene != scene:
        handover = replace(handover, scene=scene, just_once="", staying_out=())
    keep(act, handover, staying_out=(*handover.staying_out, who))


def _controlled(act: Act, table: Table, who: str) -> Figure:
    """A player cannot tell an offstage NPC from one that does not exist."""
    figure = table.figures.get(who)
    if not act.member.viewer.controls(figure.owner if figure else None):
        raise PermissionDenied
    return table.figure(who)


def handover_at(table: Table) -> Handover:
    return table.handover or Handover(table.phase.value)


def keep(act: Act, handover: Handover, **changes: Any) -> None:
    """With nobody left to the app, the table is again one that has never used it."""
    handover = replace(handover, **changes)
    if not handover.is_lasting:
        handover = replace(handover, is_stopped=False)
    stored = {name: list(v) if isinstance(v, tuple) else v for name, v in asdict(handover).items()}
    is_needed = handover.is_lasting or handover.just_once
    act.update(store.running_table(act.campaign), handover=stored if is_needed else {})
