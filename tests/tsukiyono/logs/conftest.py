import pytest

from combat.chat.commands import say


@pytest.fixture
def readers(cast):
    """Lines for different eyes. Gives each member's browser, with the words that it may read."""
    cast.owner.do(say, "openly")
    cast.owner.do(say, "whispered", to=cast.other.member)
    cast.gm.do(say, "confided", to=cast.owner.member)
    cast.gm.do(say, "plotted", tab="gm")
    cast.other.do(say, "S1D6 sneaked")
    cast.gm.do(say, "S1D6 fudged")
    return {
        cast.gm: {"openly", "confided", "plotted", "fudged"},
        cast.owner: {"openly", "whispered", "confided"},
        cast.other: {"openly", "whispered", "sneaked"},
        cast.spectator: {"openly"},
    }


@pytest.fixture
def words(readers):
    return set().union(*readers.values())
