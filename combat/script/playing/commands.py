"""Playing the script: Next, and the other ways of moving in it."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Self

from campaigns.journal.acts import Act
from campaigns.models import Campaign
from campaigns.rules.outcomes import Refusal
from combat.chat.commands import say
from combat.models import ScriptMove
from combat.rules.script.cues import ChangePhase, Cue, Deed, Narration, Speech
from combat.rules.script.places import Kind, Move, Place
from combat.script.playing import plans, setting, store
from combat.table.store import scenario_row, table_row


@dataclass(frozen=True)
class Coming:
    place: Place
    cue: Cue
    deed: Deed | None
    opens: bool  # Whether the stage has yet to be set for its cue.

    @classmethod
    def find(cls, campaign: Campaign) -> Self | None:
        place = store.standing(campaign).place
        if place is None or (cue := store.cue_at(campaign, place.cue)) is None:
            return None
        deed = cue.steps[place.step].deed if cue.steps else None
        return cls(place, cue, deed, place.cue != store.progress(campaign).staged)

    @classmethod
    def as_seen(cls, campaign: Campaign, at: str) -> Self:
        coming = cls.find(campaign)
        if coming is None or store.version(campaign, coming.place) != at:
            raise Refusal("script_moved_on")
        return coming


def play(act: Act, at: str) -> None:
    coming = Coming.as_seen(act.campaign, at)
    if plans.ends_the_phase(act.campaign, coming.deed) and (awaited := plans.awaited(act.campaign)):
        raise awaited
    plan = plans.plan(act.campaign, coming.cue, coming.deed)
    if plan.needs_a_choice:
        raise Refusal("script_needs_a_choice")
    perform(act, coming, plan.run)


def reword(act: Act, coming: Coming, text: str) -> None:
    """Play it in other words, this once."""
    deed = replace(words_of(coming), text=text)
    perform(act, coming, plans.plan(act.campaign, coming.cue, deed).run)


def words_of(coming: Coming) -> Narration | Speech:
    if not isinstance(coming.deed, Narration | Speech):
        raise Refusal("script_has_no_words")
    return coming.deed


def perform(act: Act, coming: Coming, run: Callable[[Act], None] | None) -> None:
    """The stage is set apart from the step, since the table's undo may take back only the step."""
    if not coming.opens:
        _run(act, coming, run)
        return
    scene = setting.setting_of(act.campaign, coming.cue)
    setting.set_the_mood(act, scene)
    opening = _note(act, coming.place, Kind.OPENED)
    if not isinstance(coming.deed, ChangePhase):
        setting.stand(act, scene.cast)
        act.next_entry()
        _run(act, coming, run)
        return
    act.next_entry()
    _run(act, coming, run)
    if scene.cast:  # A new phase clears the stage, so they have waited for it.
        act.next_entry()
        act.is_play = False
        setting.stand(act, scene.cast)
        act.update(opening, entries=[*opening.entries, act.entry.key])


def _run(act: Act, coming: Coming, run: Callable[[Act], None] | None) -> None:
    first_entry = len(act.entries) - 1
    if run:
        run(act)
    _note(act, coming.place, Kind.PLAYED, first_entry)


def skip(act: Act, at: str) -> None:
    _note(act, Coming.as_seen(act.campaign, at).place, Kind.SKIPPED)


def jump(act: Act, cue: str, step: int = 0) -> None:
    """This also takes up an offer. It plays nothing."""
    place = _place(act.campaign, cue, step)
    if place != store.progress(act.campaign).place:
        _note(act, place, Kind.JUMPED)


def dismiss(act: Act, cue: str) -> None:
    place = _place(act.campaign, cue, 0)
    if place.cue not in store.progress(act.campaign).dismissed:
        _note(act, place, Kind.DISMISSED)


def narrate_trailer(act: Act) -> None:
    if not (trailer := scenario_row(act.campaign).summary):
        raise Refusal("script_has_no_words")
    say(act, trailer, as_text=True, narrates=True)


def index_of(campaign: Campaign, cue: str) -> int:
    for index, bare in enumerate(store.skeleton(campaign)):
        if bare.key == cue:
            return index
    raise Refusal("script_edited")


def _place(campaign: Campaign, cue: str, step: int) -> Place:
    index = index_of(campaign, cue)
    if step >= len(store.skeleton(campaign)[index].steps):
        raise Refusal("script_edited")
    return Place(index, step)


def _note(act: Act, place: Place, kind: Kind, first_entry: int = 0) -> ScriptMove:
    move = Move.at(store.skeleton(act.campaign), place, kind)
    entries = [entry.key for entry in act.entries[first_entry:]]
    return act.create(ScriptMove, table=table_row(act.campaign), entries=entries, **move._asdict())
