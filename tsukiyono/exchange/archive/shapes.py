"""What pages assume of the values that their model fields do not check: JSON, and rules' codes.

Each check raises one of `MISSHAPEN` for a value that a page would fail on.
"""

import json
from collections.abc import Callable
from typing import Annotated, Any

from django.core.exceptions import FieldDoesNotExist
from pydantic import Field, NonNegativeInt, PositiveInt, StringConstraints, TypeAdapter

from campaigns.journal.log import SPOKE
from campaigns.journal.speakers import Speaker
from campaigns.journal.wording import word
from campaigns.rules.audiences import Audience
from campaigns.rules.outcomes import Event, Value
from combat.rules.actions import ACTIONS, Phase
from combat.rules.table import Handover, Status
from sheets.characters.dossier import Dossier
from sheets.interludes import outcomes
from sheets.rules.catalogue import DAYS, SLOTS
from sheets.rules.looks import Picture
from sheets.rules.purchases import Verb
from sheets.rules.rolls import TraitRoll

MISSHAPEN = (ArithmeticError, AttributeError, LookupError, TypeError, ValueError, FieldDoesNotExist)

Check = Callable[[Any], object]

KEY = r"[-a-zA-Z0-9_]{1,32}"


def _a(shape: Any) -> Check:
    adapter = TypeAdapter(shape)
    return lambda value: adapter.validate_python(value, strict=True)


def _matching(pattern: str) -> Check:
    return _a(Annotated[str, StringConstraints(pattern=f"^(?:{pattern})$")])


def _exactly(count: int, each: Any) -> Any:
    return Annotated[list[each], Field(min_length=count, max_length=count)]


key = _matching(KEY)
_key_or_none = _matching(f"{KEY}|")
_colour_or_none = _matching("#[0-9a-fA-F]{6}|")
_size, _crop = _matching("[0-9]+ [0-9]+"), _matching("[0-9]+( [0-9]+){3}")
_lengths, _offsets = _a(list[PositiveInt]), _a(list[NonNegativeInt])
_text, _list = _a(str), _a(list[Any])
_values = _a(dict[str, Value])
_week = _a(_exactly(DAYS, _exactly(SLOTS, str)))
_trait_roll, _handovers = TypeAdapter(TraitRoll), TypeAdapter(Handover)


def event(code: str, values: Any) -> None:
    _text(code)
    _values(values)
    word(Event(code, values))


def _journal_events(events: Any) -> None:
    _list(events)
    for each in events:
        Audience(each["audience"])
        if each["code"] == SPOKE:
            _speaker(Speaker(**each["values"]))
        else:
            event(each["code"], each["values"])


def _speaker(speaker: Speaker) -> None:
    _text(speaker.name)
    _colour_or_none(speaker.colour)
    for name in (speaker.portrait, speaker.key, speaker.silhouette, speaker.face, speaker.art):
        _key_or_none(name)
    if speaker.art:
        _size(speaker.size)
        _crop(speaker.crop)


def _art(art: Any) -> None:
    _list(art)
    for each in art:
        picture = Picture(**each)
        key(picture.upload)
        _text(picture.label)
        _lengths([picture.width, picture.height, picture.side])
        _offsets([picture.x, picture.y])


def _events(events: Any) -> None:
    _list(events)
    for each in events:
        event(**each)


def _snapshot(data: Any) -> None:
    for outline in Dossier.from_snapshot(data).week.outlines:
        _week([list(day) for day in outline.week])


def _roll(roll: Any) -> None:
    if _trait_roll.validate_python(roll) != TraitRoll(**roll):
        raise ValueError(roll)


def _handover(values: Any) -> None:
    if values != {}:
        _handovers.validate_json(json.dumps(values), strict=True)
        _key_or_none(Handover(**values).tap)


SHAPES: dict[str, Check] = {
    "campaigns.Change.before": _a(dict[str, Any]),
    "campaigns.Change.after": _a(dict[str, Any]),
    "campaigns.Change.record": key,
    "campaigns.Entry.events": _journal_events,
    "campaigns.Entry.other_readers": _a(list[str]),
    "sheets.BasketLine.verb": Verb,
    "sheets.Character.art": _art,
    "sheets.Intersession.forced": _events,
    "sheets.Intersession.outcome": lambda data: data == {} or outcomes.from_stored(data),
    "sheets.Outline.week": _week,
    "sheets.Snapshot.data": _snapshot,
    "sheets.XpLine.values": _values,
    **{
        f"combat.{model}.as_kept": _a(dict[str, Any])
        for model in ("Scenario", "Flag", "Npc", "NpcSkill", "Handout", "PcHandout")
    },
    "combat.Npc.art": _art,
    "combat.MarkRequest.roll": _roll,
    "combat.Figure.marked_in": _a(list[int]),
    "combat.Figure.status": Status,
    "combat.Scene.action": ACTIONS.__getitem__,
    "combat.ScriptMove.entries": _a(list[str]),
    "combat.Table.handover": _handover,
    "combat.Table.phase": Phase,
    "combat.Table.recap": _events,
}
"""By field. Every JSON field needs one."""
