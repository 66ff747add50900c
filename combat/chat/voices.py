from copy import copy
from dataclasses import dataclass
from functools import cached_property

from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet

from campaigns.database.statements import prepared
from campaigns.journal.acts import Act
from campaigns.journal.speakers import Speaker
from campaigns.models import Campaign, Member
from campaigns.rules.outcomes import Refusal
from combat.chat.references import Filled, Filler
from combat.chat.values import REFERENCE, Value, values_of
from combat.rules.table import Figure
from combat.stage.art import wardrobe
from combat.table.laying_out import Person
from combat.table.store import find_table, find_tonight, person, seated_pcs
from sheets import store
from sheets.characters import palette
from sheets.characters.dossier import Dossier
from sheets.models import Character, HouseRules


@prepared
def _characters(campaign: int, key: str) -> QuerySet[Character]:
    return Character.objects.filter(campaign=campaign, key=key).select_related("owner", "portrait")


def _character(campaign: Campaign, key: str) -> Character | None:
    """One who is at the table has been read already."""
    for pc in seated_pcs(campaign).values() if find_tonight(campaign) else ():
        if pc.key == key:
            return copy(pc)
    return next(iter(_characters(campaign.pk, key)), None)


@dataclass
class Voice:
    """Whom a member speaks as: a PC, an NPC of tonight, a name, the narrator, or themselves."""

    member: Member
    key: str = ""
    name: str = ""
    narrates: bool = False

    def __post_init__(self) -> None:
        if (self.name or self.narrates) and not self.member.is_gm:
            raise PermissionDenied
        self.character = _character(self.member.campaign, self.key) if self.key else None
        owner = self.character.owner_key if self.character else None
        if self.key and not self.member.viewer.controls(owner):
            raise PermissionDenied
        if self.key and not (self.character or self.figure):
            raise Refusal("speaker_gone")

    @cached_property
    def figure(self) -> Figure | None:
        table = find_table(self.member.campaign) if self.key else None
        return table.figures.get(self.key) if table else None

    @cached_property
    def dossier(self) -> Dossier | None:
        if self.character is None:
            return None
        campaign, sheet = self.member.campaign, store.load_sheet(self.character)
        return Dossier.of(
            self.character, sheet, store.load_catalogue(campaign), HouseRules.of(campaign)
        )

    @cached_property
    def values(self) -> dict[str, Value]:
        return values_of(self.dossier, self.figure)

    def fill_in(self, text: str) -> Filled:
        if not REFERENCE.search(text):  # As most lines, which then load no sheet.
            return Filled(text, text)
        variables = palette.read(self.character.palette).variables if self.character else {}
        return Filler(self.values, variables).fill(text)

    @cached_property
    def person(self) -> Person | str:
        """Whose art it has. Empty for the narrator, and for the member themself."""
        if self.character or not self.key:
            return self.character or self.name
        return person(self.member.campaign, self.key)

    @property
    def is_in_view(self) -> bool:
        """Whether the table may see its art before it has said a word."""
        return bool(self.character or (self.figure and self.figure.is_known))

    def take_label(self, text: str) -> tuple[str, str]:
        return wardrobe.take_label(self.person, text) if self.person else (text, "")

    def dress(self, act: Act, expression: str, *, is_public: bool) -> Speaker:
        """As it is now, so that a later change of name or art leaves the log alone."""
        if self.person:
            return wardrobe.dress(act, self.person, expression, is_public=is_public)
        return Speaker(self.member.name, narrates=self.narrates)
