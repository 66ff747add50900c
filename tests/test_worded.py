import pytest

from tests.wording import worded


def test_it_tells_codes_and_values_apart():
    text = str(worded("not_due", who="Aya"))

    assert text == worded("not_due")
    assert text != worded("not_due", who="Ren")
    assert text != worded("out_of_play")
    assert f"({text})" != worded("not_due", who="Aya")
    assert worded("not_due", who="Aya").is_in(f"({text})")
    assert not worded("not_due", who="Ren").is_in(text)


def test_a_value_that_the_phrase_does_not_show_cannot_be_pinned():
    with pytest.raises(AssertionError, match="shows only"):
        str(worded("not_due", most=1))
