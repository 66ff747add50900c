from campaigns.rules.outcomes import Refusal
from sheets.intersession import basket
from sheets.maps.pace import load_pace
from sheets.maps.planner import Planner
from sheets.models import Intersession, Outline
from sheets.store import load_catalogue, load_sheet


def take_next_step(intersession: Intersession, version: int, target: str) -> None:
    """Put in the basket what the way to an outline calls for in this intersession."""
    if version != intersession.basket_version:
        raise Refusal("basket_changed")
    character = intersession.character
    catalogue, pace = load_catalogue(character.campaign), load_pace(character.campaign)
    outline = catalogue.outline(target)
    planner = Planner(load_sheet(character), intersession, catalogue, outline, pace)
    leg = next(iter(planner.plan().legs), None)
    if leg is None or not planner.adds_to_basket(leg):
        raise Refusal("plan_nothing_to_add", name=outline.name)
    basket.add(intersession, version, leg.purchases)
    wanted, outlines = leg.choice_on_offer, Outline.objects.filter(campaign=character.campaign)
    choice = outlines.get(key=wanted.key) if wanted else None
    basket.choose(intersession, intersession.basket_version, outline.kind, choice)
