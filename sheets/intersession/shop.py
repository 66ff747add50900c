"""Step 2 of the intersession's page: all that a sheet could buy next."""

from itertools import chain
from typing import Any, NamedTuple

from django.utils.translation import gettext_lazy as _

from sheets.models.catalogue import KIND_HEADINGS
from sheets.rules import offers
from sheets.rules.catalogue import TRAITS, Catalogue, Kind
from sheets.rules.intersession import Preview
from sheets.rules.offers import Offer
from sheets.rules.purchases import Purchase, Verb
from sheets.rules.sheet import Trait

VERB_LABELS = {
    Verb.RECOVER: _("Recover"),
    Verb.CLEAR_MINUS: _("Clear the minus"),
    Verb.PROMOTE: _("Make it full"),
    Verb.GROW: _("Grow"),
    Verb.GROW_KEEPING_PLUS: _("Grow, keeping the plus"),
    Verb.TRANSFER: _("Move a level to {taker}"),
}


class HeldRow(NamedTuple):
    trait: Trait
    changed: bool
    offers: list[tuple[Offer, str]]  # Each with its label.


def show(preview: Preview, catalogue: Catalogue) -> dict[str, Any]:
    sheet = preview.bought
    heals = offers.possible(sheet, catalogue, Purchase(Verb.HEAL))
    held = {key: offers.for_trait(sheet, catalogue, trait) for key, trait in sheet.traits.items()}
    abilities = catalogue.on_offer(Kind.ABILITY)
    growths = offers.possible(
        sheet, catalogue, *(Purchase(Verb.GROW_ABILITY, item.key) for item in abilities)
    )
    new = {kind: offers.wares(sheet, catalogue, kind) for kind in (*TRAITS, Kind.ELEMENT, Kind.BOX)}

    def rows(kind: Kind) -> list[HeldRow]:
        return [
            HeldRow(
                trait,
                trait != preview.before.traits.get(trait.key),
                [(offer, _label(offer.purchase, catalogue)) for offer in held[trait.key]],
            )
            for trait in sheet.traits_of(kind)
        ]

    everything = chain(heals, growths, *held.values(), *new.values())
    return {
        "heals": heals,
        "held": [(kind, KIND_HEADINGS[kind], rows(kind)) for kind in TRAITS],
        "abilities": [
            (item, sheet.abilities.get(item.key, 0), offer)
            for item, offer in zip(abilities, growths, strict=True)
        ],
        "new": [(kind, KIND_HEADINGS[kind], wares) for kind, wares in new.items()],
        "refusals": offers.refusals(sheet, catalogue, everything),
    }


def _label(purchase: Purchase, catalogue: Catalogue) -> str:
    taker = catalogue.items[purchase.to].name if purchase.to else ""
    return VERB_LABELS[purchase.verb].format(taker=taker)
