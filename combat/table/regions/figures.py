"""What the table's regions know of a figure, and the one filter for those that are secret."""

from typing import NamedTuple

from campaigns.database.readings import reading
from campaigns.live.parts import marker_of
from campaigns.models import Campaign
from campaigns.rules.audiences import Role, Viewer
from combat.rules.table import Figure, Status, Table
from combat.table import store
from sheets.models import Character
from sheets.templatetags.sheets import token_of

ANYONE = Viewer(Role.SPECTATOR)
NUMBER = marker_of(
    "scene"
)  # The scene's. It is sent once, so the buttons that carry it stay equal.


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


def known_to(viewer: Viewer, table: Table) -> list[Figure]:
    """PCs first, and offstage NPCs for a GM alone."""
    figures = table.figures.values()
    npcs = [f for f in figures if not f.is_pc and (viewer.is_gm or f.status is not Status.OFFSTAGE)]
    return [figure for figure in figures if figure.is_pc] + npcs


def is_theirs(figure: Figure, viewer: Viewer) -> bool:
    """Theirs to play in the ordinary way, and not only on someone's behalf."""
    return viewer.owns(figure.owner) or (viewer.is_gm and figure.owner is None)
