"""What a mark roll costs at the table. The roll itself is a rule of the sheet."""

from dataclasses import replace

from campaigns.rules.outcomes import Refusal
from combat.rules.actions import Phase
from combat.rules.scenes import end_scene, scene_player
from combat.rules.table import Table


def take_time(table: Table, who: str) -> Table:
    """Spend a whole turn, or outside the count a calendar slot."""
    if table.phase is Phase.CLIMAX:
        raise Refusal("no_mark_roll_in_climax")
    if table.phase is Phase.MIDDLE:
        return _take_turn(table, who)
    figure = table.figure(who)
    if table.slot in figure.marked_in:
        raise Refusal("mark_roll_used", who=figure.name)
    return table.with_figures(replace(figure, marked_in=(*figure.marked_in, table.slot)))


def _take_turn(table: Table, who: str) -> Table:
    figure = scene_player(table, who)
    if not figure.intact:
        raise Refusal("can_only_repair", who=figure.name)
    if figure.has_spent:
        raise Refusal("turn_already_begun", who=figure.name)
    return end_scene(table.with_figures(figure.paying(figure.ap)))
