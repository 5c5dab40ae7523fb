"""The distribution of totals, as shares of a plot's width and height.

A template draws it with HTML and SVG, so it fits any screen and the browser's fonts draw its Japanese.
"""

import math
from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import ArrayLike

from sst_hf.instrument import Instrument
from sst_hf.reports.study.norms import REFERENCE, cohort_totals

MOST_BARS = 60


def _round_step(span: float, most: int) -> int:
    """The smallest of 1, 2, 5, 10, 20... that covers `span` in `most` steps."""
    steps = (int(base * 10**power) for power in range(12) for base in (1, 2, 5))
    return next(step for step in steps if step * most >= span)


@dataclass(frozen=True)
class Histogram:
    """Positions and heights are in percent of the plot."""

    bars: list[tuple[int, int, float]]  # the lowest total in each, its count, and its height
    curves: dict[str, list[float]]  # the published cohorts' heights
    x_ticks: list[tuple[int, float]]
    y_ticks: list[tuple[int, float]]

    @classmethod
    def of(cls, totals: ArrayLike, instrument: Instrument, cohorts: bool = True) -> Self:
        lowest, highest = (len(instrument.items) * end for end in (instrument.scale[0], instrument.scale[-1]))
        width = _round_step(highest - lowest + 1, MOST_BARS)
        starts = range(lowest, highest + 1, width)

        def count(values: ArrayLike) -> np.ndarray:
            return np.bincount((np.asarray(values, dtype=int) - lowest) // width, minlength=len(starts))

        counts = {"study": count(totals)}
        if cohorts and instrument.is_sst:
            counts |= {"reference": count(cohort_totals(*REFERENCE)), "study2": count(cohort_totals("study2"))}
        shares = {name: 100 * counted / max(counted.sum(), 1) for name, counted in counts.items()}
        tallest = max(1, *(share.max() for share in shares.values()))
        step = _round_step(tallest, 5)
        top = step * math.ceil(tallest / step)
        heights = {name: (100 * share / top).round(2).tolist() for name, share in shares.items()}
        every = _round_step(len(starts), 10)
        return cls(
            list(zip(starts, counts["study"].tolist(), heights.pop("study"), strict=True)),
            heights,
            [(starts[bar], 100 * (bar + 0.5) / len(starts)) for bar in range(0, len(starts), every)],
            [(tick, 100 * tick / top) for tick in range(0, top + 1, step)],
        )


@dataclass(frozen=True)
class Axis:
    """A range of whole numbers that holds some values, with a margin."""

    lowest: int
    highest: int
    step: int

    @classmethod
    def around(cls, values: ArrayLike) -> Self:
        numbers = np.asarray(values, dtype=float)
        step = _round_step(np.ptp(numbers) + 2, 8)
        return cls(
            step * math.floor((numbers.min() - 0.5) / step), step * math.ceil((numbers.max() + 0.5) / step), step
        )

    def place(self, value: float) -> float:
        """In percent of the axis."""
        return round(100 * float(value - self.lowest) / (self.highest - self.lowest), 2)

    @property
    def ticks(self) -> list[tuple[int, float]]:
        return [(tick, self.place(tick)) for tick in range(self.lowest, self.highest + 1, self.step)]


@dataclass(frozen=True)
class Scatter:
    """Two sessions' totals on one axis. People with the same two totals share a dot."""

    axis: Axis
    dots: list[tuple[float, float, float]]  # across, up, and the radius

    @classmethod
    def of(cls, totals: np.ndarray) -> Self:
        axis, (points, counts) = Axis.around(totals), np.unique(totals, axis=0, return_counts=True)
        radii = np.sqrt(counts / max(counts.max(), 4)) * 2.4 + 0.2
        dots = zip(points, radii.round(2).tolist(), strict=True)
        return cls(axis, [(axis.place(first), axis.place(second), radius) for (first, second), radius in dots])
