"""A test's internal consistency, from a matrix of scores with a row per person and a column per item."""

from dataclasses import dataclass

from scipy.special import fdtri

from sst_hf.statistics.agreement import Floats

FEWEST_PARTICIPANTS = 3


@dataclass(frozen=True)
class Reliability:
    alpha: float
    interval: list[float]  # Feldt's, 95%


def alpha(items: int, item_variance: float, totals: Floats) -> float | None:
    """Cronbach's α from the number of items, the sum of their variances and the totals. None if it is undefined."""
    if items < 2 or len(totals) < FEWEST_PARTICIPANTS or not totals.var():
        return None
    return float(items / (items - 1) * (1 - item_variance / totals.var()))


def reliability(scores: Floats) -> Reliability | None:
    """Cronbach's α with its interval. None with too few people or items, or if all totals are equal."""
    people, items = scores.shape
    value = alpha(items, scores.var(0).sum(), scores.sum(1)) if people else None
    if value is None:
        return None
    ends = 1 - (1 - value) * fdtri(people - 1, (people - 1) * (items - 1), [0.975, 0.025])
    return Reliability(value, ends.tolist())
