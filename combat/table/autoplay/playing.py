"""The app's own steps. Each is a command, which a page asks for once it has shown the last."""

from campaigns.journal.acts import Act
from campaigns.models import Campaign, Member
from campaigns.rules.audiences import Role
from campaigns.rules.dice import Dice, system_dice
from campaigns.rules.outcomes import event
from combat.rules import autoplay, suggestions
from combat.rules.autoplay import Choice, Move
from combat.rules.scenes import scene_player
from combat.rules.table import Table
from combat.table import store
from combat.table.asking.store import Asked, open_requests
from combat.table.autoplay import handing, runs
from combat.table.commands import requests, scenes, undo
from combat.table.signs import signs
from sheets.rules.rolls import TraitRoll
from sheets.store import load_catalogue, with_every_ability


def play_turn(act: Act, scene: int, who: str, dice: Dice = system_dice) -> None:
    """Declare for a figure that is due. The rest of its scene follows by `step`."""
    table = scenes.still_in(store.load_table(act.campaign), scene)
    move = Move(Choice.DECLARE, scene_player(table, who))
    handover = handing.tapped(handing.handover_at(table))
    handing.keep(act, handover, just_once=who, scene=scene + 1, staying_out=())
    act.next_entry()
    _make(act, table, move, dice, handover.tap)


def what_is_due(campaign: Campaign, table: Table) -> Move | Asked | None:
    handover = handing.handover_at(table)
    if not handover.is_stopped:
        for request in open_requests(campaign):
            for asked in request.asked:
                if asked.who in handover.figures and not asked.outcome:
                    return asked
    return autoplay.next_move(table, autoplay.left_to_app(table))


def name_of(table: Table, due: Move | Asked) -> str:
    """No other step has it, so the many pages that ask for this one get it played once."""
    what = f"{table.scene_number}-{due.choice}" if isinstance(due, Move) else due.key
    return f"{handing.handover_at(table).tap}-{what}"


def step(act: Act, name: str, dice: Dice = system_dice) -> None:
    """Any player's page may ask, so a GM's sleeping phone holds nobody up. Too late is no fault."""
    table = store.find_table(act.campaign)
    due = table and what_is_due(act.campaign, table)
    if not (table and due and name == name_of(table, due)):
        return
    if not act.member.is_gm:
        act.member = act.entry.author = _a_gm(act.campaign)
    handover = handing.handover_at(table)
    opens_a_scene = isinstance(due, Move) and due.choice is Choice.DECLARE
    if handing.is_stale(handover) or (opens_a_scene and _needs_the_gm(act.campaign, table)):
        handing.halt(act)
    elif isinstance(due, Asked):
        _answer(act, due, dice)
        act.announce(event("autoplayed", who=due.name, tap=handover.tap))
    else:
        _make(act, table, due, dice, handover.tap)


def _make(act: Act, table: Table, move: Move, dice: Dice, tap: str) -> None:
    signed = event("autoplayed", who=move.who.name, tap=tap)
    act.is_play = True
    first = act.entry
    scenes.throw(act, table, autoplay.play(table, move, dice).tell(signed.code, **signed.values))
    if act.entry is not first:  # The check has resolved itself.
        act.announce(signed)


def _needs_the_gm(campaign: Campaign, table: Table) -> bool:
    handover = handing.handover_at(table)
    if not set(signs(campaign, table)) <= set(handover.signs):
        return True
    run = runs.latest_run(undo.steps(campaign, runs.MOST_ENTRIES))
    is_this_taps = bool(run) and runs.tap_of(run[0]) == handover.tap
    return is_this_taps and len(runs.scenes_among(run)) >= runs.MOST_SCENES


def _answer(act: Act, asked: Asked, dice: Dice) -> None:
    """As its dialog is first filled in. With no bet and no raise, it leaves the sheet alone."""
    campaign, prompt = act.campaign, requests.unanswered(act.campaign, asked.key)
    (sheet,) = (each for each in store.party(campaign) if each.key == asked.who)
    trait = suggestions.pick(sheet, load_catalogue(campaign), prompt.suggestion).trait
    ability = suggestions.best_ability(with_every_ability(sheet, campaign))
    if trait and ability and asked.who not in requests.cannot_roll(campaign):
        requests.answer(act, asked.key, TraitRoll(ability, trait.key), dice)
    else:
        requests.decline(act, asked.key)


def _a_gm(campaign: Campaign) -> Member:
    """In whose name the log has what the app plays."""
    return Member.objects.filter(campaign=campaign, role=Role.GM, removed=False).earliest("pk")
