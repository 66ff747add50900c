"""What the table's regions know of a figure."""

from typing import NamedTuple

from campaigns.database.readings import reading
from campaigns.live.parts import marker_of
from campaigns.models import Campaign
from campaigns.rules.audiences import Viewer
from combat.rules.table import Figure
from combat.table import store
from sheets.models import Character
from sheets.templatetags.sheets import token_of

# The scene's number is a part, sent once, so that the buttons which carry it stay equal.
NUMBER = marker_of("scene")


class Looks(NamedTuple):
    """What everyone who sees a figure may know of it, beyond the rules' state."""

    face: str
    description: str = ""
    player: str = ""
    life: int = 0
    life_max: int = 0
    is_wounded: bool = False


@reading
def looks(campaign: Campaign) -> dict[str, Looks]:
    return {each.key: _looks(campaign, each) for each in store.people(campaign).values()}


def _looks(campaign: Campaign, person: store.Person) -> Looks:
    face = token_of(campaign, person)
    if not isinstance(person, Character):
        return Looks(face, person.description)
    player = person.owner.name if person.owner else ""
    return Looks(face, "", player, person.life, person.life_max, person.life <= person.serious_at)


def is_theirs(figure: Figure, viewer: Viewer) -> bool:
    """Theirs to play in the ordinary way, and not only on someone's behalf."""
    return viewer.owns(figure.owner) or (viewer.is_gm and figure.owner is None)
