from dataclasses import dataclass, field

import pytest
from django.urls import reverse

from campaigns.live.parts import WHOLE, Html, Parts, Press, assembled
from campaigns.models import Member
from campaigns.rules.plain import is_plain
from combat.rules.actions import Phase

TRAILER = "stage/trailer.html"


@pytest.fixture
def press():
    return Press("key", "en")


def test_a_part_is_rendered_again_only_for_other_values(press):
    first = press.html(TRAILER, "notes", {"text": "One"})
    other = press.html(TRAILER, "notes", {"text": "Two"})

    assert ("One" in first, "Two" in other) == (True, True)
    assert press.html(TRAILER, "notes", {"text": "One"}) is first


def test_a_value_that_could_change_and_still_be_equal_is_refused(press):
    @dataclass(frozen=True)
    class Sly:
        hidden: str = field(compare=False)

    assert not any(map(is_plain, (Member(pk=1), [{"a": (Member(pk=1),)}], Sly("a"), lambda: 1)))
    with pytest.raises(TypeError, match="may change"):
        press.html(TRAILER, "notes", {"text": Member(pk=1)})


def test_a_part_that_no_template_placed_is_not_shown_and_users_text_places_none(press):
    parts = Parts(press)
    parts(TRAILER, "secret", text="The butler")
    parts.add(WHOLE, Html(parts(TRAILER, "open", text="<!--part:secret-->")))

    assert set(parts.shown()) == {WHOLE, "open"}
    assert "butler" not in assembled(parts.shown())


def test_two_parts_cannot_share_an_id(press):
    parts = Parts(press)
    parts(TRAILER, "notes", text="One")

    with pytest.raises(ValueError, match="Two parts"):
        parts(TRAILER, "notes", text="Two")


@pytest.mark.parametrize(
    "call", [("mood",), ("phase", Phase.MIDDLE), ("support", 12, 0, "aya"), ("sheet", "a-b_c")]
)
def test_a_parts_urls_are_djangos(press, call):
    name, *args = call

    assert press._helpers["url"](name, *args) == reverse(name, args=["key", *args])
