"""The geometry of a line chart, for `chart.html` to draw as inline SVG."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import ceil

WIDTH, HEIGHT = 400, 190
LEFT, RIGHT, TOP, BOTTOM = 34, 18, 10, 24
GRID_LINES = 4
MOST_LABELS = 9


@dataclass(frozen=True)
class Series:
    name: str
    values: Sequence[int]
    points: list[tuple[int, int]]


@dataclass(frozen=True)
class LineChart:
    title: str
    labels: Sequence[str]
    series: list[Series]
    x_axis: list[tuple[int, str]]
    y_axis: list[tuple[int, int]]
    width: int = WIDTH
    height: int = HEIGHT


def line_chart(title: str, labels: Sequence[str], lines: Mapping[str, Sequence[int]]) -> LineChart:
    step = ceil(max(1, *(value for values in lines.values() for value in values)) / GRID_LINES)
    last, every = len(labels) - 1, ceil(len(labels) / MOST_LABELS)

    def x(index: int) -> int:
        return LEFT + round((WIDTH - LEFT - RIGHT) * (index / last if last else 0.5))

    def y(value: int) -> int:
        return HEIGHT - BOTTOM - round((HEIGHT - BOTTOM - TOP) * value / (step * GRID_LINES))

    return LineChart(
        title=title,
        labels=labels,
        series=[
            Series(name, values, [(x(index), y(value)) for index, value in enumerate(values)])
            for name, values in lines.items()
        ],
        x_axis=[(x(i), label) for i, label in enumerate(labels) if (last - i) % every == 0],
        y_axis=[(y(n * step), n * step) for n in range(GRID_LINES + 1)],
    )
