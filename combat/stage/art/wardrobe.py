"""Which expression everyone wears, and so which pictures the table has seen.

`dress`, `reactions` and, but for an offstage NPC, `looks` give only pictures that all may fetch.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from campaigns.database.readings import reading
from campaigns.journal.acts import Act
from campaigns.journal.speakers import Speaker
from campaigns.models import Campaign
from campaigns.rules.audiences import Audience
from campaigns.rules.outcomes import Event
from combat.models import Figure, Npc, Pose, Scene, Table
from combat.rules.table import Status
from combat.stage.art.moments import moments
from combat.table import store
from combat.table.laying_out import Person
from sheets.characters.art import show, unseen
from sheets.models import Character
from sheets.models.appearance import FACE_NAMES
from sheets.rules import silhouettes
from sheets.rules.expressions import Moment, split_label
from sheets.rules.looks import Look


class _Player(NamedTuple):
    look: Look
    is_in_view: bool
    has_fallen: bool


def look_of(person: Person | str) -> Look:
    """Of a PC, an NPC, or a name typed on the spot."""
    if isinstance(person, str):
        silhouette = silhouettes.for_an_npc(person, passive=False)
        return Look(person, "", silhouettes.tint_for(person), silhouette, is_npc=True)
    return person.look


@reading
def poses(campaign: Campaign) -> dict[str, str]:
    return dict(Pose.objects.filter(campaign=campaign).values_list("wearer", "expression"))


def _wearer(look: Look) -> str:
    return look.key or f"@{look.name}"


def present_look(campaign: Campaign, person: Person | str) -> Speaker:
    """For whoever may speak as them: it may be a picture that is still unseen."""
    look = look_of(person)
    return look.wearing(poses(campaign).get(_wearer(look)))


def expressions(person: Person | str) -> list[tuple[str, Speaker]]:
    """By label, in the active language, and likewise only for whoever may speak as them."""
    look = look_of(person)
    if look.is_drawn:
        return [(str(label), look.wearing(face)) for face, label in FACE_NAMES.items()]
    return [(each.label, look.wearing(each.upload)) for each in look.pictures]


def take_label(person: Person | str, text: str) -> tuple[str, str]:
    """A line's words and its label. An @word that names no expression is among the words."""
    words, label = split_label(text)
    return (words, label) if label and look_of(person).called(label) else (text, "")


def dress(act: Act, person: Person | str, expression: str, *, is_public: bool) -> Speaker:
    """A line that is not public wears its expression alone, and only one that has been seen."""
    look = look_of(person)
    chosen, worn = look.called(expression), poses(act.campaign).get(_wearer(look))
    if not is_public:
        look = _as_seen(act.campaign, look)
        return look.wearing(chosen if chosen in look.expressions else worn)
    speaker = look.wearing(chosen or worn)
    show(act, [speaker.art])
    if chosen and chosen != worn:
        _put_on(act, _wearer(look), chosen)
    return speaker


def take_off(act: Act, speaker: Speaker) -> None:
    """An uploaded picture that a line put on, if it is still worn."""
    worn = Pose.objects.filter(campaign=act.campaign, wearer=speaker.key, expression=speaker.art)
    for pose in worn:
        act.delete(pose)


def _put_on(act: Act, wearer: str, expression: str) -> None:
    if pose := Pose.objects.filter(campaign=act.campaign, wearer=wearer).first():
        act.update(pose, expression=expression)
    else:
        act.create(Pose, wearer=wearer, expression=expression)


@reading
def _cast(campaign: Campaign) -> dict[str, Look]:
    people = store.people(campaign).values() if store.find_tonight(campaign) else ()
    return {each.key: each.look for each in people}


@reading
def _states(campaign: Campaign) -> dict[str, tuple[bool, bool]]:
    """Apart from the table, which changes at every step. One who was persuaded has not fallen."""
    table = store.find_table(campaign)
    return {
        key: (
            each.is_known,
            each.status is Status.INCAPACITATED and not each.intact,
        )
        for key, each in (table.figures.items() if table else ())
    }


@reading
def _players(campaign: Campaign) -> list[_Player]:
    return [_Player(_cast(campaign)[key], *state) for key, state in _states(campaign).items()]


@reading
def looks(campaign: Campaign) -> dict[str, Speaker]:
    """How each figure of the running table looks now."""
    worn = poses(campaign)
    return {
        look.key: _standing(_as_seen(campaign, look) if is_in_view else look, has_fallen, worn)
        for look, is_in_view, has_fallen in _players(campaign)
    }


def looks_of_a_cast(campaign: Campaign, names: dict[str, str]) -> Iterator[Speaker]:
    """By key. They may be off the count, so a later name or picture is still the GM's secret."""
    for key, name in names.items():
        if look := _cast(campaign).get(key):
            yield _as_seen(campaign, look).wearing(poses(campaign).get(key))._replace(name=name)


def _standing(look: Look, has_fallen: bool, worn: dict[str, str]) -> Speaker:
    return look.wearing((has_fallen and look.at(Moment.FALLING)) or worn.get(look.key))


def _as_seen(campaign: Campaign, look: Look) -> Look:
    return look.without(unseen(campaign)) if look.pictures else look


def reactions(campaign: Campaign, events: Iterable[Event]) -> list[Speaker]:
    """Who reacts to one public entry's events, and how they look for that moment."""
    reacting = _reactions(campaign, events)
    return [each for each in reacting if not each.art or each.art not in unseen(campaign)]


def _reactions(campaign: Campaign, events: Iterable[Event]) -> Iterator[Speaker]:
    table = store.find_table(campaign)
    found = moments(events, table.recap) if table else {}
    for look, is_in_view, has_fallen in _players(campaign) if found else ():
        moment = found.get(look.name) if is_in_view else None
        if moment is Moment.FALLING and not has_fallen:
            continue
        if moment and (expression := look.at(moment)):
            yield look.wearing(expression)


def show_the_stage(act: Act) -> None:
    """After a command, let every member fetch the pictures that it has put on the stage."""
    campaign = act.campaign
    if act.changed_models.isdisjoint((Table, Figure, Scene, Npc, Character)):
        return
    if not any(look.pictures for look in _cast(campaign).values()):
        return
    in_view = (each for each in _players(campaign) if each.is_in_view)
    speakers = [_standing(each.look, each.has_fallen, poses(campaign)) for each in in_view]
    for entry in act.entries:
        public = (each for each in entry.events if each["audience"] == Audience.EVERYONE)
        speakers += _reactions(campaign, map(Event.from_stored, public))
    show(act, (each.art for each in speakers))
