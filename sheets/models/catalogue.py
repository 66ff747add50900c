from django.db import models
from django.db.models import F, Q
from django.utils.translation import gettext_lazy as _

from campaigns.models import Record
from campaigns.models.columns import NAME_LENGTH, Line, Number, Text, between
from sheets.models.stats import Effects
from sheets.rules import catalogue as rules
from sheets.rules.catalogue import FREE_WEEK, Kind, OutlineKind
from sheets.rules.moves import Direction

KIND_NAMES = {
    Kind.ABILITY: _("Ability"),
    Kind.SKILL: _("Skill"),
    Kind.COMMUNITY: _("Community"),
    Kind.CONNECTION: _("Connection"),
    Kind.ELEMENT: _("Element"),
    Kind.BOX: _("Power box"),
}
KIND_HEADINGS = {
    Kind.ABILITY: _("Abilities"),
    Kind.SKILL: _("Skills"),
    Kind.COMMUNITY: _("Communities"),
    Kind.CONNECTION: _("Connections"),
    Kind.ELEMENT: _("Elements"),
    Kind.BOX: _("Power boxes"),
}
OUTLINE_NAMES = {OutlineKind.JOB: _("Job"), OutlineKind.HOME: _("Home")}
DIRECTION_NAMES = {
    Direction.DOWN: _("Rank-down"),
    Direction.UP: _("Rank-up"),
    Direction.CHANGE: _("Change"),
}
OUTLINE_CHOICES = [(kind.value, name) for kind, name in OUTLINE_NAMES.items()]


class Item(Record, Effects):
    """Anything in the catalogue that a sheet can hold, apart from an outline."""

    kind = models.CharField(max_length=12, choices=[(k.value, n) for k, n in KIND_NAMES.items()])
    name = Line(_("Name"), max_length=NAME_LENGTH)
    description = Text(_("Description"), blank=True)
    cost = Number(_("Purchase cost"), default=0, validators=between(0, 999))
    bonus = Number(_("Roll bonus"), default=0, validators=between(-20, 20))
    power = models.BooleanField(_("It is a power, and needs a power box"), default=False)
    # Every PC is also a connection that the others can hold, under the PC's own key.
    pc = models.OneToOneField("Character", models.CASCADE, null=True, related_name="connection")
    retired = models.BooleanField(_("Retired: sheets keep it, but nobody gains it"), default=False)

    class Meta(Record.Meta):
        pass

    @property
    def rule(self) -> rules.Item:
        return rules.Item(
            key=self.key,
            name=self.name,
            kind=Kind(self.kind),
            description=self.description,
            cost=self.cost,
            bonus=self.bonus,
            power=self.power,
            effects=self.effects,
            pc=self.key if self.pc_id else None,
            retired=self.retired,
        )


def free_week() -> list[list[str]]:
    return [list(day) for day in FREE_WEEK]


class Outline(Record):
    kind = models.CharField(max_length=12, choices=OUTLINE_CHOICES)
    name = Line(_("Name"), max_length=NAME_LENGTH)
    description = Text(_("Description"), blank=True)
    requirements = Text(_("Requirements"), blank=True)
    whereabouts = Text(_("Whereabouts"), blank=True)
    week = models.JSONField(default=free_week)
    starting = models.BooleanField(_("A new character may start here"), default=True)
    retired = models.BooleanField(_("Retired: sheets keep it, but nobody gains it"), default=False)


class Grant(Record):
    outline = models.ForeignKey(Outline, models.CASCADE, related_name="grants")
    community = models.ForeignKey(Item, models.RESTRICT, related_name="+")
    levels = Number(_("Levels"), default=1, validators=between(1, 20))

    class Meta(Record.Meta):
        constraints = [
            *Record.Meta.constraints,
            models.UniqueConstraint(fields=["outline", "community"], name="one_grant_a_community"),
        ]


class Route(Record):
    """A move that leads from one outline to another."""

    outline = models.ForeignKey(Outline, models.CASCADE, related_name="routes")
    direction = models.CharField(
        max_length=12, choices=[(d.value, name) for d, name in DIRECTION_NAMES.items()]
    )
    target = models.ForeignKey(Outline, models.RESTRICT, related_name="+")

    class Meta(Record.Meta):
        constraints = [
            *Record.Meta.constraints,
            models.UniqueConstraint(
                fields=["outline", "direction"],
                condition=~Q(direction="change"),
                name="one_rank_up_and_one_rank_down",
            ),
            models.UniqueConstraint(fields=["outline", "direction", "target"], name="one_route"),
            models.CheckConstraint(condition=~Q(outline=F("target")), name="a_route_leads_away"),
        ]


class Condition(Record):
    route = models.ForeignKey(Route, models.CASCADE, related_name="conditions")
    item = models.ForeignKey(Item, models.RESTRICT, null=True, related_name="+")  # None: the GM.
    at_least = Number(_("At least"), default=1, validators=between(1, 99))
