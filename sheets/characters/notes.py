"""Private notes, and the chat palette, stay with their author when a character changes hands."""

from campaigns.journal.acts import Act
from campaigns.models import Change, Member
from campaigns.models.columns import TEXT_LENGTH
from campaigns.rules.outcomes import Refusal, event
from sheets.models import Character, KeptNotes
from sheets.models.notes import PRIVATE


def private_texts(holder: Character | KeptNotes) -> dict[str, str]:
    """Those that are not empty."""
    return {name: text for name in PRIVATE if (text := getattr(holder, name))}


def author_of_notes(character: Character) -> Member | None:
    """Its player or, if it has none, whoever they were last written by or for."""
    if character.owner:
        return character.owner
    own, kept = Character._meta.label_lower, KeptNotes._meta.label_lower
    changes = Change.objects.filter(
        entry__campaign=character.campaign, subject=character.key, model__in=(own, kept)
    )
    for change in changes.select_related("entry").reverse().iterator():
        entry = change.entry
        if change.model == kept:
            break  # An undo has put them back on the sheet, and whose they are is not told.
        if any(each["values"].get("field") in PRIVATE for each in entry.events):
            return entry.reader or entry.author
    return None


def change_hands(act: Act, character: Character, owner: Member | None) -> None:
    """Set the last player's notes aside. One who has played it before gets their own back."""
    if texts := private_texts(character):
        act.create(KeptNotes, character=character, author=author_of_notes(character), **texts)
    act.update(character, owner=owner, **dict.fromkeys(PRIVATE, ""))
    if owner and (own := character.kept_notes.filter(author=owner).last()):
        _put_on_sheet(act, own, character)
        act.delete(own)


def hand_on(act: Act, kept: KeptNotes, to: str) -> None:
    """Give a copy to the member with the key `to`, who must still be the one who plays it."""
    character = kept.character
    if character.owner_key != to:
        raise Refusal("changed_hands", who=character.name)
    if not kept.ungiven:
        raise Refusal("already_done")
    act.entry.reader = character.owner
    act.record(*(event("field_edited", who=character.name, field=name) for name in kept.ungiven))
    _put_on_sheet(act, kept, character)


def _put_on_sheet(act: Act, kept: KeptNotes, character: Character) -> None:
    kept.character = character
    for name, text in kept.ungiven.items():
        joined = "\n\n".join(filter(None, (getattr(character, name), text)))
        if len(joined) > TEXT_LENGTH:
            raise Refusal("too_long_together", field=name, most=TEXT_LENGTH)
        act.update(character, **{name: joined})
