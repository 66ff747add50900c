"""The GM's dashboard: first what needs them, then the party and the game sessions."""

from dataclasses import dataclass
from typing import Any

from campaigns.database.readings import reading
from campaigns.live.regions import Region
from campaigns.models import Campaign, GameSession
from campaigns.rules.audiences import Role, Viewer
from campaigns.rules.outcomes import Refusal
from combat.rules import companions
from combat.table.commands.ends import cannot_take_back_end
from combat.table.regions.requests import MarkAsk, mark_asks
from combat.table.store import find_table, find_tonight
from sheets import store
from sheets.models import Character, Intersession, Standing
from sheets.rules.catalogue import Catalogue
from sheets.rules.intersession import Preview, begin, preview
from sheets.rules.moves import Rulings, fall_of
from sheets.rules.sheet import Sheet
from sheets.rulings import region as asks
from tsukiyono.dashboard import next_step


@dataclass(frozen=True)
class Dashboard:
    characters: list[Character]
    intersessions: dict[int, Intersession]
    catalogue: Catalogue
    game_sessions: list[GameSession]
    asks: asks.Asks
    is_running: bool
    cannot_take_back_end: Refusal | None
    accompanying: list[tuple[str, int]]
    marking: list[MarkAsk]


@dataclass(frozen=True)
class Pc:
    character: Character
    sheet: Sheet
    intersession: Intersession | None
    preview: Preview  # What a confirm would do now or, with none open, one with an empty basket.


def load(campaign: Campaign, key: str) -> Dashboard:
    return Dashboard(
        characters=list(store.characters(campaign).filter(standing=Standing.ACCEPTED)),
        intersessions={each.character_id: each for each in store.intersessions(campaign)},
        catalogue=store.load_catalogue(campaign),
        game_sessions=list(GameSession.objects.filter(campaign=campaign).order_by("-number")),
        asks=asks.load(campaign),
        is_running=find_tonight(campaign) is not None,
        cannot_take_back_end=cannot_take_back_end(campaign),
        accompanying=_accompanying(campaign),
        marking=[ask for ask in mark_asks(campaign) if not ask.refusal],
    )


@reading
def _accompanying(campaign: Campaign) -> list[tuple[str, int]]:
    """Who asks to come along, and in which scene."""
    table = find_table(campaign)
    return [(each.key, table.scene_number) for each in companions.asking(table)] if table else []


def show(dashboard: Dashboard, viewer: Viewer) -> dict[str, Any]:
    characters = {each.key: each for each in dashboard.characters}
    party = [
        _pc(character, dashboard.intersessions.get(character.pk), dashboard.catalogue)
        for character in dashboard.characters
        if character.owner or character.pk in dashboard.intersessions
    ]
    needs = {
        "accompanying": [(characters[key], scene) for key, scene in dashboard.accompanying],
        "marking": dashboard.marking,
        "asks": dashboard.asks,
        "unfinished": [pc for pc in party if pc.intersession and not pc.intersession.sits_out],
        "falling": [
            (pc, fall)
            for pc in party
            for outlook in pc.preview.prospects
            if (fall := fall_of(outlook, pc.preview.bought, dashboard.catalogue))
        ],
        "left_behind": [
            each
            for each in dashboard.characters
            if each.owner and (each.owner.removed or not each.owner.viewer.plays)
        ],
    }
    return {
        **needs,
        "all_quiet": not any(needs.values()),
        "running": dashboard.is_running,
        "cannot_take_back_end": dashboard.cannot_take_back_end,
        "party": party,
        "planned": next((each for each in dashboard.game_sessions if not each.started_at), None),
        "played": [each for each in dashboard.game_sessions if each.started_at],
    }


def _pc(character: Character, intersession: Intersession | None, catalogue: Catalogue) -> Pc:
    sheet = store.sheet_of(character)
    if intersession:
        return Pc(character, sheet, intersession, store.preview_of(intersession, sheet, catalogue))
    return Pc(character, sheet, None, preview(begin(sheet), catalogue, (), (), Rulings()))


REGIONS: dict[str, Region[Any]] = {
    "dashboard": Region("tsukiyono/dashboard/region.html", load, show, role=Role.GM),
    "next-step": Region(
        "tsukiyono/dashboard/next_step.html", next_step.load, next_step.show, role=Role.GM
    ),
}
