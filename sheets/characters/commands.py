"""Making characters, and changing their sheets by hand."""

from collections.abc import Callable
from typing import Any

from campaigns.journal.acts import Act
from campaigns.media.uploads import Media, store_upload
from campaigns.models import Upload
from campaigns.rules.audiences import Audience
from campaigns.rules.outcomes import Event, Refusal, event
from sheets.characters.notes import change_hands
from sheets.characters.portraits import is_in_the_log
from sheets.models import Character, Item
from sheets.rules.catalogue import Kind
from sheets.rules.sheet import Sheet
from sheets.rules.stats import STAT_NAMES
from sheets.saving import save_sheet
from sheets.store import load_sheet


def create_character(act: Act, **values: Any) -> Character:
    character = act.create(Character, **values)
    act.create(
        Item,
        key=character.key,
        kind=Kind.CONNECTION,
        name=character.name,
        pc=character,
        retired=not character.in_play,
    )
    act.record(event("character_created", who=character.name), audience=Audience.EVERYONE)
    return character


def take_character(act: Act, character: Character) -> None:
    if not character.is_free:
        raise Refusal("character_taken", who=character.name)
    change_hands(act, character, act.member)
    act.announce(event("plays", member=act.member.name, who=character.name))


def set_portrait(act: Act, character: Character, picture: Media | None) -> None:
    """The former one is deleted, unless a line of the log was spoken with it."""
    former = character.portrait
    spent = former if former and not is_in_the_log(former) else None
    upload = picture and store_upload(act, picture, Upload.Purpose.PORTRAIT, instead_of=spent)
    edit_character(act, character, portrait=upload)
    if spent:
        act.delete(spent)


def change_sheet(act: Act, character: Character, edit: Callable[[Sheet], Sheet]) -> None:
    sheet = edit(load_sheet(character))
    save_sheet(act, character, sheet)
    _report(act, character, *sheet.events, is_play=True)


def edit_character(act: Act, character: Character, **values: Any) -> None:
    """Change what the rules of the sheet do not govern: its words, its player, its bases."""
    values = {name: new for name, new in values.items() if getattr(character, name) != new}
    numbers = ("life", *STAT_NAMES)
    for name, new in values.items():
        if name == "notes":
            act.entry.reader = character.owner
            act.record(event("field_edited", who=character.name, field=name))
        elif name in ("name", "owner", "unlocked", "standing", *numbers):
            _report(act, character, _describe(character, name, new), is_play=name in numbers)
        else:
            edited = event("field_edited", who=character.name, field=name)
            act.record(edited, audience=Audience.EVERYONE)
    if "owner" in values:
        change_hands(act, character, values.pop("owner"))
    act.update(character, **values)
    act.update(character.connection, name=character.name, retired=not character.in_play)


def _describe(character: Character, name: str, new: Any) -> Event:
    who = character.name
    if name == "name":
        return event("renamed", old=who, new=new)
    if name == "owner":
        return event("plays", member=new.name, who=who) if new else event("unplayed", who=who)
    if name == "standing":
        return event("standing_changed", who=who, standing=new)
    if name == "unlocked":
        return event("unlocked", who=who) if new else event("locked", who=who)
    old, new = ("–" if value is None else value for value in (getattr(character, name), new))
    return event("field_changed", who=who, field=name, old=old, new=new)


def _report(act: Act, character: Character, *events: Event, is_play: bool) -> None:
    """During a game session, a PC's sheet changes in view of the table."""
    if act.game_session and character.in_play:
        act.announce(*events)
        act.is_play |= is_play and bool(events)
    else:
        act.record(*events, audience=Audience.EVERYONE)
