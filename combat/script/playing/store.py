"""Tonight's script, and how far it has got.

A table keeps only the skeleton and the present cue. A line of chat leaves every reading here
standing, and a step of a scene runs only `standing` again, which asks the database nothing.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, TypeVar, cast

from django.db.models import Max, QuerySet

from campaigns.database.readings import reading
from campaigns.models import Campaign
from campaigns.rules.outcomes import Refusal
from combat.models import Scenario, ScriptMove
from combat.rules.script import places
from combat.rules.script.cues import Condition, Cue
from combat.rules.script.happenings import Happenings
from combat.rules.script.places import Move, Place, Progress
from combat.rules.script.reading import read
from combat.rules.script.skeleton import Skeleton, bare_cues, with_preface_joined
from combat.script.props import Props
from combat.table import store

T = TypeVar("T")


@dataclass(frozen=True)
class Standing:
    place: Place | None  # Of the step that is coming. None at the end.
    offers: tuple[tuple[int, Condition], ...]


@lru_cache(maxsize=3)  # For the whole process, so that a long script is not read for each cue.
def _cues_in(text: str) -> tuple[Cue, ...]:
    return with_preface_joined(read(text))


@reading
def _owners(campaign: Campaign) -> tuple[int, int]:
    """The table and its scenario, apart from the rest of tonight, which a phase changes."""
    now = store.find_tonight(campaign)
    return (now.table, now.scenario) if now else (0, 0)


def cues(campaign: Campaign) -> tuple[Cue, ...]:
    _table, scenario = _owners(campaign)
    text = Scenario.objects.filter(pk=scenario).values_list("script", flat=True).first()
    return _cues_in(text) if text else ()


@reading
def skeleton(campaign: Campaign) -> Skeleton:
    return tuple(bare_cues(cues(campaign)))


@reading
def cue_at(campaign: Campaign, index: int) -> Cue | None:
    """None once an edit has left the script shorter."""
    return next(iter(cues(campaign)[index:]), None)


def moves(campaign: Campaign) -> QuerySet[ScriptMove]:
    """The latest first."""
    table, _scenario = _owners(campaign)
    return ScriptMove.objects.filter(table=table).reverse()


@reading
def latest_move(campaign: Campaign) -> str:
    return moves(campaign).values_list("key", flat=True).first() or ""


@reading
def progress(campaign: Campaign) -> Progress:
    of_each_kind = moves(campaign).order_by().values("cue", "kind").annotate(last=Max("pk"))
    rows = moves(campaign).filter(pk__in=of_each_kind.values("last")).values_list(*Move._fields)
    made = [Move(*row) for row in rows]
    return places.progress(skeleton(campaign), made)


@reading
def standing(campaign: Campaign) -> Standing:
    if not skeleton(campaign):
        return Standing(None, ())
    tonight = happenings(campaign)
    judged = skeleton(campaign), progress(campaign), tonight.holds
    return Standing(places.coming(*judged), tuple(places.offered(*judged, tonight.table.phase)))


def happenings(campaign: Campaign) -> Happenings:
    return Happenings(store.load_table(campaign), store.scenario_row(campaign).turn_limit)


def version(campaign: Campaign, place: Place) -> str:
    """Buttons carry it, so that a press can play only the step that the GM saw, and only once."""
    bare = skeleton(campaign)[place.cue]
    return f"{bare.key}-{place.step}-{bare.steps[place.step]}-{latest_move(campaign)}"


def prop(campaign: Campaign, find: Callable[[Props, str], T], name: str) -> T:
    """What a name means tonight. A row is shared, so change only a copy of it."""
    if isinstance(found := _looked_up(campaign, find, name), Refusal):
        raise found.anew()
    return cast(T, found)


@reading
def _looked_up(campaign: Campaign, find: Callable[[Props, str], Any], name: str) -> Any:
    """A refusal is kept too, or every step of a scene would look again."""
    try:
        return find(Props(store.scenario_row(campaign)), name)
    except Refusal as refusal:
        return refusal.with_traceback(None)
