"""A test's internal consistency, from a matrix of scores with a row per person and a column per item."""

from dataclasses import dataclass

import numpy as np
from scipy.special import chdtri, fdtri

from sst_hf.statistics.agreement import Floats
from sst_hf.statistics.figure import ENDS, Figure

FEWEST_PARTICIPANTS = 3
OMEGA_ITEMS = range(3, 101)  # one factor needs three items, and resampling grows with the square of their number
DRAWS = 400
MOST_DRAWN = 500  # people in one draw
HIGHEST_LOADING = 0.995**0.5  # R's psych leaves each item at least .005 of its own


@dataclass(frozen=True)
class Reliability:
    alpha: Figure  # with Feldt's interval
    omega: Figure | None
    sem: Figure  # the standard error of measurement: the totals' SD times √(1 − α)


def alpha(items: int, item_variance: float, totals: Floats) -> float | None:
    """Cronbach's α from the number of items, the sum of their variances and the totals. None if it is undefined."""
    if items < 2 or len(totals) < FEWEST_PARTICIPANTS or not totals.var():
        return None
    return float(items / (items - 1) * (1 - item_variance / totals.var()))


def _correlations(scores: Floats) -> Floats:
    """The items' correlations. An item that never varies has a row and a column of zeros."""
    centred = scores - scores.mean(0)
    products = centred.T @ centred
    lengths = np.sqrt(products.diagonal())
    lengths = np.where(lengths > 1e-6, lengths, np.inf)
    return np.asarray(products / np.outer(lengths, lengths))


def _omegas(correlations: Floats, steps: int) -> Floats:
    """ω of each of a stack of correlation matrices. The factor's loadings minimise the squared residuals."""
    others = correlations * (1 - np.eye(correlations.shape[-1]))
    sizes, directions = np.linalg.eigh(others)
    loadings = directions[..., -1] * np.sqrt(sizes[..., -1:].clip(0))
    for _ in range(steps):
        squares = loadings**2
        best = (others @ loadings[..., None])[..., 0] / (squares.sum(-1, keepdims=True) - squares + 1e-12)
        loadings = ((loadings + best) / 2).clip(-HIGHEST_LOADING, HIGHEST_LOADING)  # a full step overshoots
    unique = np.trace(correlations, axis1=-2, axis2=-1) - (loadings**2).sum(-1)
    with np.errstate(divide="ignore", invalid="ignore"):
        return np.asarray(1 - unique / correlations.sum((-2, -1)))


def omega(scores: Floats) -> Figure | None:
    """McDonald's ω total, from one factor of the items' correlations, with no item reversed.

    The interval is a percentile bootstrap over people. None unless there are more people than items that vary.
    """
    scores = scores[:, scores.var(0) > 0]
    people, items = scores.shape
    if items not in OMEGA_ITEMS or people <= items:
        return None
    value = float(_omegas(_correlations(scores), steps=500))
    if not np.isfinite(value):
        return None
    size, random = min(people, MOST_DRAWN), np.random.default_rng(0)
    draws = [_correlations(scores[random.integers(people, size=size)]) for _ in range(DRAWS)]
    omegas = _omegas(np.array(draws), steps=40)
    ends = np.quantile(omegas[np.isfinite(omegas)], ENDS)
    return Figure.of(value, value + (ends - value) * np.sqrt(size / people))  # smaller draws vary more


def reliability(scores: Floats, with_omega: bool = True) -> Reliability | None:
    """α, ω and the standard error of measurement. None with too few people or items, or if all totals are equal."""
    people, items = scores.shape
    value = alpha(items, scores.var(0).sum(), scores.sum(1)) if people else None
    if value is None:
        return None
    freedom = (people - 1) * (items - 1)
    sem = scores.sum(1).std(ddof=1) * np.sqrt(max(1 - value, 0))
    return Reliability(
        Figure.of(value, 1 - (1 - value) * fdtri(people - 1, freedom, ENDS)),
        omega(scores) if with_omega else None,
        Figure.of(sem, sem * np.sqrt(freedom / chdtri(freedom, ENDS))),  # its square is a residual variance
    )
