"""The whole campaign as one file to print: its cast, a chapter a game session, and appendices."""

from collections.abc import Iterable, Iterator
from itertools import chain, groupby, islice
from operator import attrgetter

from campaigns.journal import log
from campaigns.models import Campaign
from combat.memory.volumes import excerpts
from sheets import store
from sheets.characters.dossier import Dossier
from sheets.models import Character, HouseRules
from tsukiyono.exchange.logs.documents import Document
from tsukiyono.exchange.logs.recap import Episode, casts, episodes
from tsukiyono.exchange.logs.selection import Section, Selection, played


def as_book(selection: Selection) -> Iterator[str]:
    document, sessions = Document(selection), list(played(selection.campaign))
    story = episodes(selection, sessions)
    seated = {character.pk for cast in casts(selection.campaign).values() for character in cast}
    cast = [
        (character, document.face(character.look.wearing()), dossier)
        for character, dossier in _dossiers(selection.campaign)
        if character.pk in seated or (character.owner and not character.in_the_making)
    ]
    sections = selection.sections(log.table_log(selection.campaign))
    first = list(islice(sections, 1))
    yield from document.render(
        "logs/book.html",
        sessions=sessions,
        cast=cast,
        appendices=excerpts(selection.campaign, selection.viewer),
        has_prologue=first and first[0].chapter is None,
        chapters=document.later(_chapters(document, story, chain(first, sections))),
    )


def _chapters(
    document: Document, story: Iterator[Episode], sections: Iterable[Section]
) -> Iterator[str]:
    """The prologue, which has no episode, and each game session with the time after it."""
    for session, own in groupby(sections, attrgetter("chapter")):
        episode = session and next((each for each in story if each.game_session == session), None)
        if session and not episode:
            return  # It began after the contents were written.
        logs = document.later(_logs(document, own))
        yield from document.part("logs/chapter.html", episode=episode, logs=logs)


def _logs(document: Document, sections: Iterable[Section]) -> Iterator[str]:
    for section in sections:
        lines = document.log(section.lines)
        yield from document.part("logs/chapter_log.html", section=section, log=lines)


def _dossiers(campaign: Campaign) -> Iterator[tuple[Character, Dossier]]:
    catalogue, house_rules = store.load_catalogue(campaign), HouseRules.of(campaign)
    for character in store.characters(campaign).filter(deleted_at=None):
        yield character, Dossier.of(character, store.sheet_of(character), catalogue, house_rules)
