"""Who is admitted where.

Each module in `areas/` lists `URLS`, `REGIONS` or both, one line for each. A test fails for any
URL or region that has no line, and tries every line as each of `ANYONE`.
"""

import pkgutil
from importlib import import_module
from pathlib import Path

GM = ("gm",)
HOST = GM  # The outsider is a GM too, elsewhere, and is not the host.
OWNER = (*GM, "owner")
PLAYERS = (*OWNER, "other")
MEMBERS = (*PLAYERS, "spectator")
SIGNED_IN = (*MEMBERS, "outsider")
ANYONE = (*SIGNED_IN, "stranger")


class Line:
    """A name, who is admitted, and arguments other than the campaign's key.

    An argument is a value, or a function that finds one in the `World`. `given` is a function
    that changes the world first, which is undone after a URL's line. `data` is posted on top of
    what the URL's own form holds. Another campaign's keys must be refused under one's own
    campaign, unless `checks_keys` is false.
    """

    def __init__(self, name, admitted, *arguments, given=None, data=None, checks_keys=True):
        self.name, self.admitted, self.arguments = name, admitted, arguments
        self.given, self.data, self.checks_keys = given, data or {}, checks_keys

    def prepare(self, world):
        """Give the arguments' values."""
        if self.given:
            self.given(world)
        return [each(world) if callable(each) else each for each in self.arguments]


url = region = Line


def key_of(model, **filters):
    """An argument: the key of the newest such row in the world's campaign."""
    return lambda world: model.objects.filter(campaign=world.campaign, **filters).latest("pk").key


def declared(name):
    modules = pkgutil.iter_modules([str(Path(__file__).with_name("areas"))])
    areas = (import_module(f"tests.access.areas.{module.name}") for module in modules)
    return [line for area in areas for line in getattr(area, name, ())]
