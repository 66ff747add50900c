from dataclasses import dataclass
from typing import Any, NamedTuple

from django.shortcuts import get_object_or_404

from campaigns.models import Campaign, GameSession
from campaigns.rules.audiences import ANY_GM, Viewer
from campaigns.rules.outcomes import Event
from sheets import store
from sheets.characters.dossier import Dossier
from sheets.interludes import regions as interludes
from sheets.interludes.store import latest
from sheets.intersession import shop
from sheets.models import Character, HouseRules, Intersession, Ruling
from sheets.rules.catalogue import Catalogue
from sheets.rules.escape import escapes
from sheets.rules.intersession import Preview, PricedPurchase, Shift, shifts
from sheets.rules.moves import Direction, Move, Prospects, fall_of, move_to


@dataclass(frozen=True)
class IntersessionState:
    character: Character
    intersession: Intersession | None
    catalogue: Catalogue
    house_rules: HouseRules
    is_playing: bool
    last: interludes.Page | None  # With none open.


class BasketRow(NamedTuple):
    key: str
    line: PricedPurchase
    event: Event


def load(campaign: Campaign, key: str) -> IntersessionState:
    character = get_object_or_404(store.characters(campaign), key=key)
    intersession = store.open_intersession(character)
    is_playing = GameSession.running(campaign) is not None
    confirmed = latest(campaign).filter(character=character)
    last = None if intersession else interludes.page_of(campaign, confirmed)
    catalogue, house_rules = store.load_catalogue(campaign), HouseRules.of(campaign)
    return IntersessionState(character, intersession, catalogue, house_rules, is_playing, last)


def admits(state: IntersessionState, viewer: Viewer) -> bool:
    return viewer.controls(state.character.owner_key)


def show(state: IntersessionState, viewer: Viewer) -> dict[str, Any]:
    character, intersession, catalogue = state.character, state.intersession, state.catalogue
    if intersession is None:
        # Only those who control the character are admitted, and they all see the same.
        last = interludes.show(state.last, ANY_GM) if state.last else {}
        return {"character": character, "is_playing": state.is_playing, **last}
    preview = store.preview_of(intersession, store.sheet_of(character), catalogue)
    return {
        "character": character,
        "intersession": intersession,
        "dossier": Dossier.of(character, preview.after, catalogue, state.house_rules),
        "outlooks": [
            _outlook(each, preview, intersession, catalogue) for each in preview.prospects
        ],
        **summary(intersession, preview, catalogue),
        **shop.show(preview, catalogue),
    }


def summary(intersession: Intersession, preview: Preview, catalogue: Catalogue) -> dict[str, Any]:
    """The basket and the moves, as both the page and the confirm dialog list them."""
    basket = [
        BasketRow(row.key, line, line.purchase.as_event(catalogue))
        for row, line in zip(intersession.basket.all(), preview.lines, strict=True)
    ]
    return {
        "preview": preview,
        "requests": _requests(intersession, preview),
        "falls": list(
            filter(None, (fall_of(p, preview.bought, catalogue) for p in preview.prospects))
        ),
        "basket": basket,
        "illegal": next((row for row in basket if row.line.refusal), None),
    }


def _requests(intersession: Intersession, preview: Preview) -> list[Ruling]:
    """Requests for a move that have not, or not yet, led to it."""
    untaken = set(preview.on_offer) - {move.target.key for move in preview.moves}
    wanted: dict[str, set[str]] = {
        Ruling.Verdict.ASKED: preview.awaiting_gm,
        Ruling.Verdict.DECLINED: preview.awaiting_gm,
        Ruling.Verdict.APPROVED: untaken,
    }
    return [r for r in intersession.rulings.all() if r.outline.key in wanted.get(r.verdict, ())]


def _outlook(
    prospects: Prospects, preview: Preview, intersession: Intersession, catalogue: Catalogue
) -> dict[str, Any]:
    kind, forced = prospects.outline.kind, prospects.forced
    falling = forced is not None and forced.direction is Direction.DOWN
    verdicts = intersession.verdicts
    chosen = getattr(intersession, f"{kind}_choice")

    def shifted_by(move: Move) -> list[Shift]:
        return shifts(preview.bought, move_to(preview.bought, catalogue, [move.target]))

    return {
        "prospects": prospects,
        "kind": kind,
        "falling": falling,
        "fall": fall_of(prospects, preview.bought, catalogue),
        "shifts": shifted_by(forced) if forced else [],
        "escapes": [
            (escape, [purchase.as_event(catalogue) for purchase in escape.purchases])
            for escape in (escapes(preview.bought, catalogue, kind) if falling else ())
        ],
        "waived": [
            move
            for move in (prospects.down, prospects.up)
            if move and verdicts.get(move.target.key) == Ruling.Verdict.WAIVED
        ],
        "chosen": chosen,
        "lapsed": chosen and all(move.target.key != chosen.key for move in prospects.on_offer),
        "moves": [
            {
                "move": move,
                "on_offer": move in prospects.on_offer,
                "shifts": shifted_by(move) if move in prospects.on_offer else [],
                "verdict": verdicts.get(move.target.key),
            }
            for move in (prospects.up, *prospects.changes)
            if move and move != forced
        ],
    }
