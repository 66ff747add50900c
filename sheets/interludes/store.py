from collections.abc import Iterable
from dataclasses import dataclass

from django.db.models import Exists, OuterRef, QuerySet
from django.utils.translation import gettext as _

from campaigns.journal.speakers import Speaker
from campaigns.models import Campaign
from sheets.interludes import outcomes
from sheets.interludes.phrases import HEADLINES
from sheets.interludes.reconstruction import reconstruct
from sheets.models import Character, Diary, Intersession, Standing
from sheets.rules.life_changes import LifeChanges
from sheets.store import load_catalogue

FACES = {"up": "smile", "growth": "smile", "down": "sad"}


@dataclass(frozen=True)
class Interlude:
    intersession: Intersession
    changes: LifeChanges
    diary: str

    @property
    def key(self) -> str:
        return self.intersession.key

    @property
    def character(self) -> Character:
        return self.intersession.character

    @property
    def has_news(self) -> bool:
        return bool(self.diary or self.changes.moves or self.changes.differences)

    @property
    def speaker(self) -> Speaker:
        """Uploaded art stays the usual picture, since the table may not have seen the others."""
        return self.character.look.wearing(FACES.get(self.changes.mood))

    @property
    def when(self) -> str:
        if after := self.intersession.after:
            return _("In the days after {session}").format(session=after)
        return _("Intersession")

    @property
    def headline(self) -> str:
        return str(HEADLINES[self.changes.mood])

    @property
    def texts(self) -> list[str]:
        moves = (name for move in self.changes.moves for name in (move.left, move.name))
        return [self.character.name, self.diary, *moves]


def confirmed(campaign: Campaign) -> QuerySet[Intersession]:
    return Intersession.objects.filter(
        campaign=campaign, is_open=False, character__deleted_at=None
    ).select_related("after", "character__owner", "character__portrait")


def recent(campaign: Campaign) -> QuerySet[Intersession]:
    """Those of the party that no later game session has left behind."""
    newer = Intersession.objects.filter(character=OuterRef("character"), pk__gt=OuterRef("pk"))
    in_play = confirmed(campaign).filter(character__standing=Standing.ACCEPTED)
    return in_play.exclude(Exists(newer.exclude(after=None)))


def latest(campaign: Campaign) -> QuerySet[Intersession]:
    """Each character's last."""
    newer = confirmed(campaign).filter(character=OuterRef("character"), pk__gt=OuterRef("pk"))
    return confirmed(campaign).exclude(Exists(newer))


def interludes(campaign: Campaign, intersessions: Iterable[Intersession]) -> list[Interlude]:
    rows = list(intersessions)
    diaries = dict(Diary.objects.filter(intersession__in=rows).values_list("intersession", "text"))
    catalogue = None if all(row.outcome for row in rows) else load_catalogue(campaign)
    found = []
    for row in rows:
        if changes := (
            reconstruct(row, catalogue)
            if catalogue and not row.outcome
            else outcomes.from_stored(row.outcome)
        ):
            found.append(Interlude(row, changes, diaries.get(row.pk, "")))
    return found


def set_aside(character: Character) -> QuerySet[Diary]:
    """Entries whose intersession was reopened, or went with the end of a game session."""
    return character.diaries.exclude(intersession__is_open=False)


def diary_for(intersession: Intersession) -> Diary | None:
    """Its own entry or, to begin from, the last that lost its intersession."""
    diaries = intersession.character.diaries
    return diaries.filter(intersession=intersession).first() or (
        diaries.filter(intersession=None).last()
    )
