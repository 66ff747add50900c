"""A GM who only presses Next and takes what is offered."""

from campaigns.journal.acts import acting
from campaigns.models import Member
from combat.script.playing import commands, store
from combat.script.playing.outlook import outlook
from combat.table.asking.store import awaited


def play_on(gm: Member) -> None:
    """Until the script waits for the players, on the count or to roll, or is over."""
    campaign = gm.campaign
    while store.standing(campaign).place and not (outlook(campaign).awaited or awaited(campaign)):
        _press_next(gm)


def take_offers(gm: Member) -> None:
    campaign = gm.campaign
    while offers := store.standing(campaign).offers:
        cue = store.skeleton(campaign)[offers[0][0]]
        with acting(gm) as act:
            commands.jump(act, cue.key)
        for _step in cue.steps:
            _press_next(gm)


def _press_next(gm: Member) -> None:
    with acting(gm) as act:
        if place := store.standing(act.campaign).place:
            commands.play(act, store.version(act.campaign, place))
