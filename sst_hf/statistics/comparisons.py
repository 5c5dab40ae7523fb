"""Comparing totals: with another measure, between two sessions of the same people, and between two groups."""

from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import ArrayLike
from scipy.special import fdtri, gammaln, nctdtrinc, ndtri, stdtrit

from sst_hf.statistics.agreement import Floats, correlation
from sst_hf.statistics.figure import ENDS, Figure

FEWEST_PAIRS = 4


@dataclass(frozen=True)
class Description:
    """A figure is None where there are too few values."""

    n: int
    mean: float | None = None
    sd: float | None = None
    quartiles: list[float] | None = None  # five: from the lowest value to the highest

    @classmethod
    def of(cls, values: ArrayLike) -> Self:
        """Describe some numbers, none of them missing."""
        numbers = np.asarray(values, dtype=float)
        if not len(numbers):
            return cls(0)
        sd = float(numbers.std(ddof=1)) if len(numbers) > 1 else None
        return cls(len(numbers), float(numbers.mean()), sd, np.quantile(numbers, np.linspace(0, 1, 5)).tolist())


@dataclass(frozen=True)
class Correlation:
    n: int
    r: Figure | None  # Pearson's, with Fisher's interval


@dataclass(frozen=True)
class Difference:
    points: Figure
    effect_size: Figure | None  # None if nothing varies


@dataclass(frozen=True)
class Retest:
    correlation: Correlation
    absolute: Figure | None  # ICC(2,1)
    consistency: Figure | None  # ICC(3,1)
    gain: Difference  # the second session minus the first, with Cohen's dz


def _pairs(first: ArrayLike, second: ArrayLike) -> Floats:
    both = np.column_stack([np.asarray(first, dtype=float), np.asarray(second, dtype=float)])
    return np.asarray(both[np.isfinite(both).all(1)])


def correlate(first: ArrayLike, second: ArrayLike) -> Correlation:
    """The correlation over the pairs of which neither value is NaN."""
    both = _pairs(first, second)
    r = correlation(*both.T) if len(both) >= FEWEST_PAIRS else None
    if r is None:
        return Correlation(len(both), None)
    z = np.arctanh(np.clip(r, -1 + 1e-12, 1 - 1e-12))
    return Correlation(len(both), Figure.of(r, np.tanh(z + ndtri(ENDS) / np.sqrt(len(both) - 3))))


def intraclass(scores: Floats) -> tuple[Figure | None, Figure | None]:
    """ICC(2,1) and ICC(3,1) of Shrout & Fleiss (1979), from a row per person and a column per session."""
    n, k = scores.shape
    people, sessions = k * scores.mean(1).var(ddof=1), n * scores.mean(0).var(ddof=1)  # mean squares
    freedom = (n - 1) * (k - 1)
    error = ((scores - scores.mean(0) - scores.mean(1, keepdims=True) + scores.mean()) ** 2).sum() / freedom
    if not people:
        return None, None
    with np.errstate(divide="ignore", invalid="ignore"):
        ratios = people / error / fdtri(n - 1, freedom, ENDS)
        consistency = Figure.of((people - error) / (people + (k - 1) * error), (ratios - 1) / (ratios + k - 1))
        icc = (people - error) / (people + (k - 1) * error + k * (sessions - error) / n)
        of_sessions, of_error = k * icc * sessions, (n * (1 + (k - 1) * icc) - k * icc) * error
        satterthwaite = (of_sessions + of_error) ** 2 / (of_sessions**2 / (k - 1) + of_error**2 / freedom)
        f = fdtri(n - 1, satterthwaite, ENDS)
        ends = n * (people - f * error) / (f * (k * sessions + (k * n - k - n) * error) + n * people)
    return Figure.of(icc, ends), consistency


def _effect_size(d: float, size: float, freedom: float) -> Figure:
    """With the interval from the noncentral t distribution. The t statistic is `d` times the root of `size`."""
    return Figure.of(d, nctdtrinc(freedom, ENDS, d * np.sqrt(size)) / np.sqrt(size))


def retest(first: ArrayLike, second: ArrayLike) -> Retest | None:
    """Compare two sessions, over the people who have a total in both. None if they are too few."""
    both = _pairs(first, second)
    n = len(both)
    if n < FEWEST_PAIRS:
        return None
    gains = both[:, 1] - both[:, 0]
    mean, sd = gains.mean(), gains.std(ddof=1)
    points = Figure.of(mean, mean + stdtrit(n - 1, ENDS) * sd / np.sqrt(n))
    gain = Difference(points, _effect_size(mean / sd, n, n - 1) if sd else None)
    return Retest(correlate(*both.T), *intraclass(both), gain)


def group_difference(first: Floats, second: Floats) -> Difference | None:
    """The second group's mean minus the first's, with Welch's interval and Hedges' g. None if either has one person."""
    sizes = np.array([len(first), len(second)])
    if sizes.min() < 2:
        return None
    variances, difference = np.array([first.var(ddof=1), second.var(ddof=1)]), second.mean() - first.mean()
    if not variances.any():
        return Difference(Figure(float(difference), None), None)
    errors, freedom = variances / sizes, sizes.sum() - 2
    welch = errors.sum() ** 2 / (errors**2 / (sizes - 1)).sum()
    points = Figure.of(difference, difference + stdtrit(welch, ENDS) * np.sqrt(errors.sum()))
    d = _effect_size(difference / np.sqrt(variances @ (sizes - 1) / freedom), sizes.prod() / sizes.sum(), freedom)
    unbiased = np.exp(gammaln(freedom / 2) - gammaln((freedom - 1) / 2)) / np.sqrt(freedom / 2)
    return Difference(points, Figure.of(d.value * unbiased, np.array(d.interval or [np.nan] * 2) * unbiased))
