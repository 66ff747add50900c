"""How a game session's table used to be, which only the journal's changes remember."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.db.models.fields.json import KT

from campaigns.journal.portable import Values
from campaigns.models import Campaign, Change, Entry, Upload
from combat.models import Handout, Mood, Scenario, Table
from combat.stage.atmosphere.models import Backdrop

SCENARIO_MODELS = ("scenario", "flag", "npc", "npcskill", "yield", "handout", "pchandout")
MOODS = Q(model="combat.mood")
APPEARANCES = Q(model="combat.npc") | Q(model="combat.figure", before__has_key="status")
COPYING = Q(model__in=[f"combat.{name}" for name in SCENARIO_MODELS], before__isnull=True)
_COPIES = Scenario.objects.filter(prepared=False)
REWRITINGS = Q(model="combat.scenario", before__has_key="summary", record__in=_COPIES.values("key"))
REWRITINGS |= Q(
    model="combat.handout", record__in=Handout.objects.filter(scenario__in=_COPIES).values("key")
)
STILL_READ = MOODS | APPEARANCES | COPYING | REWRITINGS
"""The changes whose values must outlast their game session."""


@dataclass(frozen=True)
class Scenery:
    name: str  # The scene's title. The upload's own name is for GMs alone.
    picture: Upload


@dataclass(frozen=True)
class Setting:
    """The stage as one entry left it."""

    since: int  # That entry's number.
    title: str
    backdrop: str
    picture: Upload | None  # It hides the backdrop.
    music: Upload | None = None


def is_scenery(campaign: Campaign) -> Q:
    """A filter for the uploads that were put up as a scene's picture, and not taken back."""
    changes = _standing_moods(campaign, Mood.objects.filter(campaign=campaign))
    return Q(key__in=changes.values(picture=KT("after__picture")))


def showings(table: Table, picture: Upload) -> list[Entry]:
    """The entries that put this picture up. Taking it back marks them as undone."""
    changes = _standing_moods(table.campaign, Mood.objects.filter(table=table))
    return [each.entry for each in changes.filter(after__picture=picture.key)]


def settings(campaign: Campaign, tables: Collection[Table]) -> dict[int, list[Setting]]:
    """By table, in order, and without what was taken back."""
    moods = dict(Mood.objects.filter(table__in=tables).values_list("key", "table"))
    purposes = Upload.Purpose.PICTURE, Upload.Purpose.MUSIC
    uploads = {up.key: up for up in Upload.objects.filter(campaign=campaign, purpose__in=purposes)}
    states: dict[str, Values] = defaultdict(lambda: {"backdrop": Backdrop.STREET.value})
    shown: dict[int, dict[int, Setting]] = defaultdict(dict)
    columns = "record", "after", "entry__number", "entry__undone"
    for mood, after, number, taken_back in changes_of(campaign, MOODS, moods).values_list(*columns):
        state = states[mood]
        state.update(after or {}, **({"picture": None} if taken_back else {}))
        if not taken_back:
            picture, music = (uploads.get(state.get(name, "")) for name in ("picture", "music"))
            setting = Setting(number, state.get("title", ""), state["backdrop"], picture, music)
            shown[moods[mood]][number] = setting
    return {table.pk: list(shown[table.pk].values()) for table in tables}


def scenery(shown: Iterable[Setting]) -> list[Scenery]:
    """Each scene picture once, under the title that it was first shown with."""
    first: dict[Upload, Scenery] = {}
    for each in shown:
        if each.picture:
            first.setdefault(each.picture, Scenery(each.title, each.picture))
    return list(first.values())


def places(shown: list[Setting]) -> list[Setting]:
    """The other scenes: each title once, and each backdrop that was chosen without one."""
    named = {each.name for each in scenery(shown) if each.name}
    others = [each for each in shown if each.title not in named]
    seen = {Backdrop.STREET.value, *(each.backdrop for each in others if each.title)}
    wanted = (each for each in others if each.title or not (each.picture or each.backdrop in seen))
    return list({each.title or each.backdrop: each for each in wanted}.values())


def beginning(copy: Scenario) -> dict[str, Values]:
    """The rows of a game session's copy as it was made, by key."""
    made = changes_of(copy.campaign, COPYING, [copy.key]).values("entry")
    rows = Change.objects.filter(COPYING, entry__in=made).values_list("record", "after")
    return {key: values for key, values in rows if values}


def changes_of(campaign: Campaign, kind: Q, keys: Iterable[object]) -> QuerySet[Change]:
    # Given a join to choose from, SQLite would go through all the campaign's entries.
    ours = Exists(Entry.objects.filter(pk=OuterRef("entry"), campaign=campaign))
    return Change.objects.filter(kind, ours, subject__in=keys)


def _standing_moods(campaign: Campaign, moods: QuerySet[Mood]) -> QuerySet[Change]:
    return changes_of(campaign, MOODS, moods.values("key")).filter(entry__undone=False)
