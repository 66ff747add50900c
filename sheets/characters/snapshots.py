from collections.abc import Collection
from typing import Any

from django.db.models import Max

from campaigns.journal.acts import Act
from campaigns.models import Campaign, GameSession
from sheets import store
from sheets.characters.dossier import Dossier
from sheets.models import Character, HouseRules, Snapshot, Standing


def snapshot_party(act: Act, after: GameSession, players: Collection[Character]) -> None:
    """Of each who played, and of each who has played before and whose sheet has changed since."""
    catalogue, house_rules = store.load_catalogue(act.campaign), HouseRules.of(act.campaign)
    played, latest = {character.pk for character in players}, _latest(act.campaign)
    party = store.characters(act.campaign).filter(standing=Standing.ACCEPTED, deleted_at=None)
    for character in party.filter(pk__in=played | latest.keys()):
        dossier = Dossier.of(character, store.sheet_of(character), catalogue, house_rules)
        data = dossier.as_snapshot()
        if character.pk in played or data != latest[character.pk]:
            act.create(Snapshot, character=character, game_session=after, data=data)


def _latest(campaign: Campaign) -> dict[int, Any]:
    at_ends = Snapshot.objects.filter(campaign=campaign).exclude(game_session=None)
    newest = at_ends.order_by().values("character").annotate(newest=Max("pk")).values("newest")
    return dict(Snapshot.objects.filter(pk__in=newest).values_list("character", "data"))


def take_snapshot(act: Act, character: Character) -> None:
    """Of a sheet just before a confirm."""
    catalogue, house_rules = store.load_catalogue(act.campaign), HouseRules.of(act.campaign)
    dossier = Dossier.of(character, store.load_sheet(character), catalogue, house_rules)
    act.create(Snapshot, character=character, data=dossier.as_snapshot())
