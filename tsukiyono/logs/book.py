"""The whole campaign as one file to print: its cast, and a chapter for each game session."""

from collections import defaultdict
from collections.abc import Iterator

from django.utils.safestring import SafeString

from campaigns import log
from campaigns.models import Campaign, GameSession
from sheets import store
from sheets.dossier import Dossier
from sheets.models import Character, HouseRules
from tsukiyono.logs.documents import Document
from tsukiyono.logs.recap import episodes
from tsukiyono.logs.selection import Selection, played


def as_book(selection: Selection) -> bytes:
    document, sessions = Document(selection), list(played(selection.campaign))
    logs = _logs(document, selection)
    story = episodes(selection, sessions)
    seated = {character.pk for episode in story for character in episode.cast}
    cast = [
        (character, document.face(_as_speaker(character)), dossier)
        for character, dossier in _dossiers(selection.campaign)
        if character.pk in seated or (character.owner and not character.in_the_making)
    ]
    return document.render(
        "logs/book.html",
        sessions=sessions,
        cast=cast,
        prologue=logs[None],
        chapters=[(episode, logs[episode.game_session]) for episode in story],
    )


def _logs(
    document: Document, selection: Selection
) -> dict[GameSession | None, list[tuple[GameSession | None, SafeString]]]:
    """For each game session its own log, and that of the time after it."""
    logs = defaultdict(list)
    for section in selection.sections(log.table_log(selection.campaign)):
        logs[section.chapter].append((section.game_session, document.log(section.lines)))
    return logs


def _dossiers(campaign: Campaign) -> Iterator[tuple[Character, Dossier]]:
    catalogue, house_rules = store.load_catalogue(campaign), HouseRules.of(campaign)
    for character in store.characters(campaign).filter(deleted_at=None):
        yield character, Dossier.of(character, store.sheet_of(character), catalogue, house_rules)


def _as_speaker(character: Character) -> log.Speaker:
    portrait = character.portrait.key if character.portrait else ""
    return log.Speaker(character.name, character.colour, portrait)
