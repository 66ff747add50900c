from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from combat.rehearsal.charts import Share, histogram

SPREADS = st.dictionaries(st.integers(0, 200), st.integers(1, 1000), min_size=1, max_size=8)


@pytest.mark.parametrize(
    ("times", "shown"), [(0, "0%"), (1, "<1%"), (771, "77%"), (999, ">99%"), (1000, "100%")]
)
def test_a_share_is_never_rounded_to_a_certainty(times, shown):
    assert str(Share(times, 1000)) == shown


@given(SPREADS, SPREADS)
def test_a_histogram_counts_everything_and_stays_in_its_box(first, second):
    chart = histogram("Scenes", {"a": Counter(first), "b": Counter(second)})

    for bars, spread in zip(chart.series.values(), (first, second), strict=True):
        assert sum(bar.share.times for bar in bars) == sum(spread.values())
        for bar in bars:
            assert 0 < bar.x < bar.x + bar.width <= chart.width
            assert 0 <= bar.y <= bar.y + bar.height < chart.height
            assert bool(bar.height) == bool(bar.share.times)
