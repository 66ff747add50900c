"""The geometry of a histogram, for `histogram.html` to draw as inline SVG."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from math import ceil

from campaigns.charts import BOTTOM, GRID_LINES, HEIGHT, LEFT, MOST_LABELS, TOP, WIDTH

MOST_BINS = 16
FEWEST_BINS = 3
FILLED = 0.8  # Of a bin's width. The rest parts it from the next.


@dataclass(frozen=True)
class Share:
    times: int
    out_of: int

    @property
    def percent(self) -> float:
        return 100 * self.times / self.out_of

    def __str__(self) -> str:
        """Whole percents, which is all that the sample can tell, but never a false certainty."""
        if 0 < self.percent < 1:
            return "<1%"
        return ">99%" if 99 < self.percent < 100 else f"{self.percent:.0f}%"


@dataclass(frozen=True)
class Bar:
    share: Share
    x: int
    y: int
    width: int
    height: int


@dataclass(frozen=True)
class Histogram:
    title: str
    labels: list[str]
    series: dict[str, list[Bar]]
    x_axis: list[tuple[int, str]]
    y_axis: list[tuple[int, int]]
    width: int = WIDTH
    height: int = HEIGHT


def histogram(title: str, spreads: Mapping[str, Counter[int]]) -> Histogram:
    bins = _bins([value for spread in spreads.values() for value in spread])
    labels = [f"{each[0]}–{each[-1]}" if len(each) > 1 else str(each[0]) for each in bins]
    shares = {
        name: [Share(sum(spread[value] for value in each), spread.total()) for each in bins]
        for name, spread in spreads.items()
    }
    step = ceil(max(share.percent for row in shares.values() for share in row) / GRID_LINES)
    slot, every = (WIDTH - LEFT) / len(bins), ceil(len(bins) / MOST_LABELS)
    width = int(slot * FILLED / len(spreads))

    def centre(index: int) -> int:
        return LEFT + round(slot * (index + 0.5))

    def y(percent: float) -> int:
        return HEIGHT - BOTTOM - ceil((HEIGHT - BOTTOM - TOP) * percent / (step * GRID_LINES))

    def bar(share: Share, index: int, place: int) -> Bar:
        x = centre(index) + round(width * (place - len(spreads) / 2))
        return Bar(share, x, y(share.percent), width - 1, y(0) - y(share.percent))

    return Histogram(
        title=title,
        labels=labels,
        series={
            name: [bar(share, index, place) for index, share in enumerate(row)]
            for place, (name, row) in enumerate(shares.items())
        },
        x_axis=[(centre(i), label) for i, label in enumerate(labels) if i % every == 0],
        y_axis=[(y(n * step), n * step) for n in range(GRID_LINES + 1)],
    )


def _bins(values: list[int]) -> list[range]:
    low, high = min(values), max(*values, min(values) + FEWEST_BINS - 1)
    size = ceil((high - low + 1) / MOST_BINS)
    return [range(start, start + size) for start in range(low, high + 1, size)]
