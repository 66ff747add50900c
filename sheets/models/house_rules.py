from dataclasses import fields, replace
from typing import Self

from django.db import models
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from campaigns.models import Campaign, Record
from campaigns.models.columns import Line, Number, OptionalNumber, between
from sheets.rules.catalogue import Prices
from sheets.rules.creation import Budget
from sheets.rules.review import Newcomer
from sheets.rules.stats import DEFAULT_BASES, Stats

BUDGET_NAMES = tuple(limit.name for limit in fields(Budget))
CREATION_NAMES = (*BUDGET_NAMES, "starting_xp", "starting_life", "starting_serious_at")
PRICE_NAMES = tuple(price.name for price in fields(Prices))


def _amount(label: StrOrPromise, default: int, low: int = 0, high: int = 999) -> Number:
    return Number(label, default=default, validators=between(low, high))


class HouseRules(Record):
    """A campaign's settings."""

    base_max_ap = _amount(_("Base max AP"), DEFAULT_BASES.max_ap, 1, 99)
    base_max_supports = _amount(_("Base max supports"), DEFAULT_BASES.max_supports, 0, 20)
    ties_to_actor = models.BooleanField(_("The scene player wins a tie"), default=False)
    target_companions = models.BooleanField(_("The target may have companions"), default=False)
    skill_limit = OptionalNumber(
        _("Most skills that a PC brings onto the count"),
        help_text=_("Leave it empty for no limit."),
        null=True,
        blank=True,
        validators=between(1, 99),
    )
    first_slot = Line(_("First slot of the day"), max_length=12)
    second_slot = Line(_("Second slot of the day"), max_length=12)
    third_slot = Line(_("Third slot of the day"), max_length=12)

    recover = _amount(_("Recover a bond by 1"), Prices.recover)
    heal = _amount(_("Heal 8 life"), Prices.heal)
    clear_minus = _amount(_("Clear a minus mark"), Prices.clear_minus)
    transfer = _amount(_("Transfer a level"), Prices.transfer)
    promote = _amount(_("Promote a connection to a PC, or with a plus mark"), Prices.promote)
    pc_connection = _amount(_("Purchase cost of a PC"), Prices.pc_connection)
    connection_surcharge = _amount(_("Extra for a new connection"), Prices.connection_surcharge)
    new_trait = _amount(_("A new community or skill"), Prices.new_trait)
    grow_low = _amount(_("Grow from level 1–4"), Prices.grow_low)
    grow_middle = _amount(_("Grow from level 5–9"), Prices.grow_middle)
    grow_high = _amount(_("Grow from level 10 up"), Prices.grow_high)
    plus_discount = _amount(_("Discount for a plus mark"), Prices.plus_discount)
    ability = _amount(_("Grow an ability"), Prices.ability)
    box = _amount(_("A power box"), Prices.box)

    ability_points = _amount(_("Ability points"), 8)
    ability_max = _amount(_("Highest ability"), 3, 1, 99)
    skill_count = _amount(_("Number of skills"), 3, 0, 99)
    skill_levels = _amount(_("Total skill levels"), 4, 0, 99)
    connection_levels = _amount(_("Total connection levels"), 2, 0, 99)
    element_cost = _amount(_("Total purchase cost of elements"), 5)
    starting_xp = _amount(_("Starting XP"), 20)
    starting_life = _amount(_("Life"), 24, 1)
    starting_serious_at = _amount(_("Serious wounds at or below"), 8)

    class Meta(Record.Meta):
        constraints = [
            *Record.Meta.constraints,
            models.UniqueConstraint(fields=["campaign"], name="one_set_of_house_rules"),
        ]

    @classmethod
    def of(cls, campaign: Campaign) -> Self:
        return cls.objects.get(campaign=campaign)

    @property
    def prices(self) -> Prices:
        return Prices(**{name: getattr(self, name) for name in PRICE_NAMES})

    @property
    def budget(self) -> Budget:
        return Budget(**{name: getattr(self, name) for name in BUDGET_NAMES})

    @property
    def newcomer(self) -> Newcomer:
        return Newcomer(self.budget, self.starting_life, self.starting_serious_at)

    @property
    def bases(self) -> Stats:
        return replace(DEFAULT_BASES, max_ap=self.base_max_ap, max_supports=self.base_max_supports)

    @property
    def slot_names(self) -> tuple[str, ...]:
        return self.first_slot, self.second_slot, self.third_slot
