"""Where a package would go in a campaign. Nothing that the campaign has is ever changed."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256
from typing import Any, NamedTuple

from django.db.models import QuerySet

from campaigns.media import uploads
from campaigns.models import Campaign, Upload
from campaigns.models.columns import TITLE_LENGTH
from campaigns.rules.outcomes import Refusal
from combat.models import Scenario
from combat.rules.script.cues import MOST_CHARACTERS
from combat.rules.script.mentions import Kind, mentions
from combat.rules.script.names import Index, key
from combat.rules.script.renaming import rename
from combat.script.props import Props
from sheets.catalogue.entries import plain_name
from tsukiyono.exchange.files.media import ART, MUSIC, PICTURE
from tsukiyono.exchange.files.naming import numbered, or_numbered
from tsukiyono.exchange.files.problems import BadFile, Problem, problem
from tsukiyono.exchange.files.scenarios import prepared_scenarios
from tsukiyono.exchange.scenario_file.schema import SCRIPT, Package

KINDS: dict[str, Kind] = {PICTURE: Kind.PICTURE, MUSIC: Kind.MUSIC}


class Source(NamedTuple):
    purpose: str
    path: str


class Placing(NamedTuple):
    name: str
    twin: Upload | None  # The campaign's own upload of the same content, which is used instead.


@dataclass(frozen=True)
class Plan:
    package: Package
    title: str
    namesake: Scenario | None
    placings: dict[Source, Placing]

    @cached_property
    def renamed(self) -> dict[Kind, dict[str, str]]:
        """The new name for each old one in the script."""
        changes: dict[Kind, dict[str, str]] = {}
        for purpose, name, path in self.package.file.named_uploads():
            if (new := self.placings[Source(purpose, path)].name) != name:
                changes.setdefault(KINDS[purpose], {})[name] = new
        return changes

    @cached_property
    def script(self) -> str:
        text = self.package.file.script
        for kind, names in self.renamed.items():
            text = rename(text, kind, names)
        return text

    @property
    def new_bytes(self) -> int:
        new = (source.path for source, placing in self.placings.items() if not placing.twin)
        return sum(len(self.package.media[path].content) for path in new)

    @property
    def digest(self) -> str:
        digest = sha256(repr((self.package.file, self.title, self.placings)).encode())
        for media in self.package.media.values():
            digest.update(media.content)
        return digest.hexdigest()


def plan_import(campaign: Campaign, package: Package) -> Plan:
    """Raises `BadFile` if it would not fit."""
    taken = {
        plain_name(each.name): each for each in prepared_scenarios(campaign).only("key", "name")
    }
    wish = package.file.name
    title = next(t for t in or_numbered(wish, TITLE_LENGTH) if plain_name(t) not in taken)
    plan = Plan(package, title, taken.get(plain_name(wish)), _Placer(campaign, package).placings())
    if len(plan.script) > MOST_CHARACTERS:
        raise BadFile(problem((SCRIPT,), "too_long", most=f"{MOST_CHARACTERS:,}"))
    if plan.new_bytes and not uploads.has_room(campaign, plan.new_bytes):
        raise BadFile(Problem((), Refusal("uploads_full", megabytes=uploads.MOST_MEGABYTES)))
    return plan


class _Placer:
    """A new upload takes no name by which another script could already mean something."""

    def __init__(self, campaign: Campaign, package: Package) -> None:
        self.campaign, self.package = campaign, package
        self.props = Props(Scenario(campaign=campaign))
        self.spoken_for = {(each, key(name)) for each, name, _ in package.file.named_uploads()}

    def placings(self) -> dict[Source, Placing]:
        file, placed = self.package.file, {}
        for purpose, name, path in file.named_uploads():
            if (source := Source(purpose, path)) not in placed:
                placed[source] = self._named_in_the_script(source, name)
        for handout in file.handouts:
            if handout.picture and (source := Source(PICTURE, handout.picture)) not in placed:
                placed[source] = self._of_a_handout(source, handout.title)
        for source in (Source(ART, each.path) for each in file.wanted() if each.purpose == ART):
            placed[source] = Placing("", self._twins(source).first())
        return placed

    def _named_in_the_script(self, source: Source, name: str) -> Placing:
        holder = self._index(source.purpose).get(name)
        twins = list(self._twins(source))
        if holder in twins:
            return Placing(name, holder)
        if twin := next(filter(self._can_be_named, twins), None):
            return Placing(twin.name, twin)
        if holder is None:
            return Placing(name, None)
        return Placing(self._claim(source.purpose, numbered(name, TITLE_LENGTH)), None)

    def _of_a_handout(self, source: Source, title: str) -> Placing:
        if twin := self._twins(source).first():
            return Placing(twin.name, twin)
        names = or_numbered(title, TITLE_LENGTH)
        return Placing(self._claim(PICTURE, names), None)

    def _twins(self, source: Source) -> QuerySet[Upload]:
        content = self.package.media[source.path].content
        alike = Upload.objects.filter(campaign=self.campaign, purpose=source.purpose)
        return alike.filter(size=len(content), blob__content=content)

    def _can_be_named(self, upload: Upload) -> bool:
        """Not if a newer one has its name, nor if a script would read that as something else."""
        mark = "@music" if upload.purpose == MUSIC else "@backdrop"
        index = self._index(upload.purpose)
        return [index.get(each.name) for each in mentions(f"{mark} {upload.name}")] == [upload]

    def _claim(self, purpose: str, names: Iterator[str]) -> str:
        unused = (name for name in names if self._index(purpose).get(name) is None)
        name = next(name for name in unused if (purpose, key(name)) not in self.spoken_for)
        self.spoken_for.add((purpose, key(name)))
        return name

    def _index(self, purpose: str) -> Index[Any]:
        return self.props.tunes if purpose == MUSIC else self.props.backdrops
