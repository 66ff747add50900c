from dataclasses import dataclass

from campaigns.rules.audiences import Viewer
from sheets.models import Character


@dataclass(frozen=True)
class Rights:
    """What one viewer may change on one sheet."""

    describe: bool = False  # Name, profile and private notes.
    spend: bool = False  # Current values.
    rewrite: bool = False  # What XP pays for.
    rule: bool = False  # The GM's part.


def rights(viewer: Viewer, character: Character, *, at_the_table: bool) -> Rights:
    if viewer.is_gm:
        return Rights(describe=True, spend=True, rewrite=True, rule=True)
    if not viewer.owns(character.owner_key):
        return Rights()
    open_to_edit = character.unlocked or character.in_the_making
    playing = at_the_table and character.in_play
    return Rights(describe=True, spend=open_to_edit or playing, rewrite=open_to_edit)
