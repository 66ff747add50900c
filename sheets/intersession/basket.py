"""The basket is a player's scratch pad: it is saved, but leaves nothing in the journal."""

from collections.abc import Iterable

from campaigns.rules.outcomes import Refusal
from sheets.models import BasketLine, Intersession, Item, Outline
from sheets.rules import purchases
from sheets.rules.purchases import Purchase
from sheets.store import load_catalogue, load_preview, load_sheet, preview_of

MOST_LINES = 200


def add(intersession: Intersession, version: int, wishes: Iterable[Purchase]) -> None:
    _advance(intersession, version)
    campaign = intersession.character.campaign
    catalogue, items = load_catalogue(campaign), Item.objects.filter(campaign=campaign)
    preview = preview_of(intersession, load_sheet(intersession.character), catalogue)
    sheet = preview.bought
    for number, purchase in enumerate(wishes, start=len(preview.lines) + 1):
        if number > MOST_LINES:
            raise Refusal("basket_full", most=MOST_LINES)
        sheet = purchases.make(sheet, catalogue, purchase)
        BasketLine.objects.create(
            campaign=campaign,
            intersession=intersession,
            verb=purchase.verb,
            item=items.filter(key=purchase.item).first(),
            to=items.filter(key=purchase.to).first(),
        )
    intersession.refresh_from_db(fields=["basket"])  # Its lines were fetched ahead.


def take_out(intersession: Intersession, version: int, line: str) -> None:
    _advance(intersession, version)
    intersession.basket.filter(key=line).delete()


def choose(intersession: Intersession, version: int, kind: str, outline: Outline | None) -> None:
    """Choose a change of job or home, or with None to stay."""
    _advance(intersession, version)
    if outline and outline.key not in load_preview(intersession).on_offer:
        raise Refusal("change_not_on_offer", name=outline.name)
    setattr(intersession, f"{kind}_choice", outline)
    intersession.save(update_fields=[f"{kind}_choice"])


def _advance(intersession: Intersession, version: int) -> None:
    if version != intersession.basket_version:
        raise Refusal("basket_changed")
    intersession.basket_version += 1
    intersession.save(update_fields=["basket_version"])
