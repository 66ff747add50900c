import pytest


@pytest.fixture
def falling(cast):
    """Aya's intersession is open with 30 XP, and a minus on the office threatens her job."""
    cast.start("aya")
    cast.gm.submit("sheet-mark", "aya", key="office", change="minus")
    cast.end(xp=10)
    return cast
