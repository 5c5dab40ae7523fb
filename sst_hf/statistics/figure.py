"""A figure with its confidence interval."""

from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import ArrayLike

ENDS = np.array([0.025, 0.975])  # the quantiles of a 95% interval


@dataclass(frozen=True)
class Figure:
    value: float
    interval: list[float] | None  # 95%; None where it is undefined

    @classmethod
    def of(cls, value: float, ends: ArrayLike) -> Self:
        """A value with the two `ends` of its interval, in either order. They are dropped unless both are finite."""
        interval = np.sort(np.asarray(ends, dtype=float))
        return cls(float(value), interval.tolist() if np.isfinite(interval).all() else None)
