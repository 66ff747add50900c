"""Each tap tells one step: a card of what changed, and then the diary entry a piece at a time."""

from collections.abc import Iterator
from dataclasses import dataclass

from django.utils.translation import gettext as _

from campaigns.journal.acts import Act
from campaigns.models import Campaign
from campaigns.rules.outcomes import Event, Refusal, event
from combat.chat.commands import spoken_by
from combat.rules.actions import Phase
from combat.stage.interludes.pieces import pieces
from combat.table.store import find_tonight
from sheets.interludes import store
from sheets.interludes.store import Interlude
from sheets.rules.life_changes import LifeChanges, Way


@dataclass(frozen=True)
class Telling:
    interlude: Interlude
    step: int  # 0 is the card.
    pieces: list[str]
    others: int  # The interludes that wait behind it.

    @property
    def caption(self) -> str:
        name = self.interlude.character.name
        if not self.step:
            return _("Since last time: {name}").format(name=name)
        phrase = _("The diary of {name}, {step} of {steps}")
        return phrase.format(name=name, step=self.step, steps=len(self.pieces))


def next_telling(campaign: Campaign) -> Telling | None:
    """Only the opening has any."""
    tonight = find_tonight(campaign)
    if tonight is None or tonight.phase is not Phase.OPENING:
        return None
    recent = store.interludes(campaign, store.recent(campaign).filter(is_told=False))
    untold = [each for each in recent if each.has_news]
    tellings = (
        Telling(each, each.intersession.steps_told, pieces(each.diary), len(untold) - place)
        for place, each in enumerate(untold, 1)
    )
    # An entry may have been cut short while it was being told.
    return next((each for each in tellings if each.step <= len(each.pieces)), None)


def tell(act: Act, key: str, step: int) -> None:
    telling = _as_seen(act.campaign, key)
    if telling.step != step:
        raise Refusal("interlude_moved_on")
    interlude = telling.interlude
    told = [event("said", text=telling.pieces[step - 1])] if step else _card(interlude.changes)
    act.announce(spoken_by(interlude.speaker), *told)
    act.update(interlude.intersession, steps_told=step + 1, is_told=step == len(telling.pieces))


def skip(act: Act, key: str) -> None:
    """The rest of this one."""
    act.update(_as_seen(act.campaign, key).interlude.intersession, is_told=True)


def skip_all(act: Act, key: str) -> None:
    _as_seen(act.campaign, key)
    for intersession in store.recent(act.campaign):
        act.update(intersession, is_told=True)


def _as_seen(campaign: Campaign, key: str) -> Telling:
    telling = next_telling(campaign)
    if telling is None or telling.interlude.key != key:
        raise Refusal("interlude_moved_on")
    return telling


def _card(changes: LifeChanges) -> list[Event]:
    moves = (
        event("interlude_move", outline=m.kind, old=m.left, new=m.name, direction=str(m.direction))
        for m in changes.moves
    )
    return [event("interlude_began", life_mood=changes.mood), *moves, *_differences(changes)]


def _differences(changes: LifeChanges) -> Iterator[Event]:
    for way in Way:
        if names := [each.name for each in changes.differences if each.way is way and each.name]:
            yield event("interlude_difference", life_way=way, names=names)
