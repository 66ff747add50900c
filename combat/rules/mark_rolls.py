"""Who may roll at the table, and what a mark roll costs. The roll itself is the sheet's rule."""

from dataclasses import replace

from campaigns.rules.outcomes import Refusal
from combat.rules.actions import Phase
from combat.rules.scenes import end_scene, scene_player
from combat.rules.table import Figure, Status, Table


def require_able_to_roll(table: Table, who: str) -> None:
    """Any trait roll. A PC need not be on stage, since a group may play without the count."""
    figure = table.figure(who)
    if figure.status is Status.INCAPACITATED:
        raise Refusal("out_of_play", who=figure.name)


def marker(table: Table, who: str) -> Figure:
    """The figure, if it has the time for a mark roll now."""
    if table.phase is Phase.CLIMAX:
        raise Refusal("no_mark_roll_in_climax")
    if table.phase is not Phase.MIDDLE:
        figure = table.figure(who)
        if table.slot in figure.marked_in:
            raise Refusal("mark_roll_used", who=figure.name)
        return figure
    figure = scene_player(table, who)
    if not figure.intact:
        raise Refusal("can_only_repair", who=figure.name)
    if figure.has_spent:
        raise Refusal("turn_already_begun", who=figure.name)
    return figure


def take_time(table: Table, who: str) -> Table:
    """Spend a whole turn, or outside the count a calendar slot."""
    figure = marker(table, who)
    if table.phase is Phase.MIDDLE:
        return end_scene(table.with_figures(figure.paying(figure.ap)))
    return table.with_figures(replace(figure, marked_in=(*figure.marked_in, table.slot)))
