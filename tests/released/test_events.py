"""Event codes, and the names of their values, are stored. Those of a release are frozen."""

from io import BytesIO
from string import Formatter

import pytest

from campaigns.journal import wording
from campaigns.journal.acts import Act
from campaigns.models import User
from campaigns.rules.outcomes import Event
from tests.buttons import reads
from tests.cast import Browser
from tests.released.files import EXPECTED
from tests.tsukiyono.archive.files import exported
from tsukiyono.exchange.archive.importing import import_campaign

FROZEN = EXPECTED["events"]
"""For each code, whether each of its values is shown by a term, or as it is."""


def test_each_code_has_a_phrase_that_needs_no_value_beyond_those_stored():
    def needed(code):
        return {name for _, name, _, _ in Formatter().parse(str(wording.events[code])) if name}

    assert len(FROZEN) == 129
    assert {code: needed(code) - FROZEN[code].keys() for code in FROZEN} == {
        code: set() for code in FROZEN
    }


def test_no_new_term_changes_how_a_stored_value_is_shown():
    assert {
        code: {name: name in wording.terms for name in values} for code, values in FROZEN.items()
    } == FROZEN


@pytest.mark.django_db
def test_an_unknown_code_gets_a_plain_phrase_and_travels_on(cast):
    cast.gm.do(Act.announce, Event("moon_fell", {"who": "<i>Aya</i>", "role": 3}))

    copy = import_campaign(User.objects.create_user("Kaguya"), BytesIO(exported(cast.gm.member)))

    for browser in (cast.spectator, Browser(copy)):
        assert reads(browser, "#log .e-moon_fell") == (
            "A record that this release cannot put into words. moon_fell · <i>Aya</i> · 3"
        )
