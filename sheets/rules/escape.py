"""The cheapest purchases that keep an outline from ranking down."""

from collections.abc import Iterator
from dataclasses import dataclass
from heapq import heappop, heappush
from itertools import count, islice

from campaigns.rules.outcomes import Refusal
from sheets.rules.catalogue import Catalogue, Kind, OutlineKind
from sheets.rules.moves import troubled
from sheets.rules.purchases import Purchase, Verb, quote
from sheets.rules.sheet import Sheet


@dataclass(frozen=True)
class Escape:
    purchases: tuple[Purchase, ...] = ()
    price: int = 0


def escapes(sheet: Sheet, catalogue: Catalogue, kind: OutlineKind) -> list[Escape]:
    """The cheapest way out. Where that moves a level, also the cheapest that only costs XP.

    Step 1 leaves no bond with both marks. If the GM has since put both on one, the way found
    works, but another order of transfers may be cheaper.
    """
    found = (_search(sheet, catalogue, kind, transfers=allowed) for allowed in (True, False))
    return list(dict.fromkeys(filter(None, found)))


def _search(
    sheet: Sheet, catalogue: Catalogue, kind: OutlineKind, *, transfers: bool
) -> Escape | None:
    """Dijkstra's search, mending one community at a time. Ties go to fewer transfers."""
    order = count()
    queue = [((0, 0, next(order)), Escape(), sheet)]
    seen = set()
    while queue:
        (_, moved, _), escape, sheet = heappop(queue)
        trouble = troubled(sheet, kind)
        if not trouble:
            return escape
        state = _essentials(sheet, trouble)
        if state in seen:
            continue
        seen.add(state)
        for purchase in _remedies(sheet, trouble, transfers=transfers):
            try:
                mended, price = quote(sheet, catalogue, purchase)
            except Refusal:
                continue
            longer = Escape((*escape.purchases, purchase), escape.price + price)
            rank = (longer.price, moved + (purchase.verb is Verb.TRANSFER), next(order))
            heappush(queue, (rank, longer, mended))
    return None


def _essentials(sheet: Sheet, trouble: tuple[str, ...]) -> tuple[object, ...]:
    """All that the rest of the search depends on: how communities stand, not which is which."""
    held = map(sheet.traits.get, trouble)
    to_mend = tuple(c and (c.level, c.current, c.plus, c.minus) for c in held)
    others = (c for c in sheet.traits_of(Kind.COMMUNITY) if c.key not in trouble)
    return to_mend, tuple(sorted((c.plus, c.minus) for c in others))


def _remedies(sheet: Sheet, trouble: tuple[str, ...], *, transfers: bool) -> Iterator[Purchase]:
    key = trouble[0]
    community = sheet.traits.get(key)
    if community is None:
        yield Purchase(Verb.BUY, key)
        return
    if community.minus:
        yield Purchase(Verb.CLEAR_MINUS, key)
    if community.current == 0:
        yield from (Purchase(Verb.RECOVER, key), Purchase(Verb.GROW, key))
    if not transfers:
        return
    others = [c for c in sheet.traits_of(Kind.COMMUNITY) if c.key not in trouble]
    # Any untroubled partner serves as well as another, so one of each is enough to try.
    takers = islice((c.key for c in others if c.plus), 1)
    givers = islice((c.key for c in others if c.minus), 1)
    yield from (Purchase(Verb.TRANSFER, key, taker) for taker in (*trouble[1:], *takers))
    yield from (Purchase(Verb.TRANSFER, giver, key) for giver in (*trouble[1:], *givers))
