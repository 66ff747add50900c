import pytest

from sheets.models import Character


@pytest.fixture
def key(cast):
    """The draft of a new character of `owner`."""
    cast.owner.submit("character-new", name="　Sora ")
    return Character.objects.get(name="Sora").key
