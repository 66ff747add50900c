"""A part that lists many others is cut into runs."""

from campaigns.live.parts import WHOLE, Html, Parts, assembled


def listing(numbers):
    parts = Parts(press=None)
    rows = "".join(parts.add(f"row-{n}", Html(f"<li>{n}</li>")) for n in numbers)
    parts.add(WHOLE, Html(f"<ul>{rows}</ul>"))
    return parts.shown()


def test_a_row_that_comes_or_goes_resends_a_few_of_the_markers():
    numbers = range(5_000)
    before = listing(numbers)

    for changed in (numbers[1:], range(-1, 5_000), [n for n in numbers if n != 2_500]):
        after = listing(changed)

        assert assembled(after) == f"<ul>{''.join(f'<li>{n}</li>' for n in changed)}</ul>"
        assert sum(len(html) for key, html in after.items() if before.get(key) != html) < 3_000
