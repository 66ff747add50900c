"""Changing how a PC or an NPC looks."""

from collections.abc import Iterable, Sequence
from dataclasses import asdict
from typing import Any

from django.utils.translation import gettext as _

from campaigns.journal.acts import Act
from campaigns.media.surveying import Survey
from campaigns.media.uploads import Art, store_upload
from campaigns.models import Upload
from campaigns.rules.outcomes import Refusal
from combat.scenarios import commands as scenarios
from combat.stage.art import usage
from combat.table.laying_out import Person
from sheets.characters.art import show
from sheets.characters.commands import edit_character
from sheets.models import Character
from sheets.models.appearance import FACE_NAMES
from sheets.rules.expressions import CALM
from sheets.rules.labels import label_from, unlike
from sheets.rules.looks import MOST_PICTURES, Picture


def add_picture(act: Act, person: Person, art: Art, among: Iterable[str] = ()) -> None:
    """`among` names the files that came with it. The first picture is the usual one."""
    pictures = person.pictures
    if len(pictures) >= MOST_PICTURES:
        raise Refusal("too_many_expressions", most=MOST_PICTURES)
    upload = store_upload(act, art, Upload.Purpose.ART)
    label = label_among(pictures, label_from(art.name, person.name, among))
    picture = Picture(upload.key, label, *_face(art.survey, pictures))
    restyle(act, person, [*pictures, picture])


def label_among(pictures: Sequence[Picture], wanted: str) -> str:
    """In the active language, if none is wanted."""
    plain = _("expression") if pictures else str(FACE_NAMES[CALM])
    return unlike(wanted or plain, (each.label for each in pictures))


def _face(guess: Survey, pictures: Iterable[Picture]) -> Survey:
    """Pictures of one size are most often one pose, whose face the owner may have framed."""
    twins = (each for each in pictures if (each.width, each.height) == guess[:2])
    return next((guess.cropped(each.x, each.y, each.side) for each in twins), guess)


def restyle(act: Act, person: Person, pictures: Sequence[Picture], **values: Any) -> None:
    dropped = {each.upload for each in person.pictures} - {each.upload for each in pictures}
    values["art"] = [asdict(each) for each in pictures]
    if isinstance(person, Character):
        edit_character(act, person, **values)
        show(act, [person.look.wearing().art])  # It is on their sheet, for all to see.
    elif any(getattr(person, name) != value for name, value in values.items()):
        scenarios.edit(act, person, **values)
    for upload in usage.unworn(act.campaign).filter(key__in=dropped) if dropped else ():
        if not usage.is_needed(upload):
            act.delete(upload)
