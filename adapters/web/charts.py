"""Where the marks of the console's charts go. The template draws them as SVG."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from adapters.web.totals import Period

HEIGHT = 100  # positions are percentages, so that a chart stretches and its labels do not


@dataclass(frozen=True)
class Bar:
    start: int
    values: list[float]  # for each series
    heights: list[float]


@dataclass(frozen=True)
class Chart:
    """A bar for each period. The series are drawn over each other, so each includes those after it."""

    title: str
    unit: str  # "count" or "ms"
    series: list[str]
    top: float
    bars: list[Bar]


def charts_of(periods: Sequence[Period]) -> list[Chart]:
    def chart(title: str, unit: str, series: dict[str, Callable[[Period], float]]) -> Chart:
        values = [[measure(period) for measure in series.values()] for period in periods]
        top = _round_up(max(max(each) for each in values))
        bars = [
            Bar(period.start, each, [round(value / top * HEIGHT, 1) for value in each])
            for period, each in zip(periods, values, strict=True)
        ]
        return Chart(title, unit, list(series), top, bars)

    return [
        chart("Messages", "count", {"answered": lambda period: period.sum("turns")}),
        chart(
            "Time to answer",
            "ms",
            {"95th percentile": lambda period: period.latency(0.95), "median": lambda period: period.latency(0.5)},
        ),
        chart("Tokens", "count", {"all": lambda period: period.tokens, "output": lambda p: p.sum("output_tokens")}),
    ]


def _round_up(value: float) -> float:
    """Round up to a number whose half is round too, for the top of a scale."""
    power = 10 ** math.floor(math.log10(max(value, 1)))
    return float(next(step * power for step in (2, 4, 6, 8, 10) if step * power >= value))
