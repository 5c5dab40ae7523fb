"""`sst_hf.statistics.agreement` as `evaluate` modules, which need no network.

Each `compute` takes `predictions` and `references`, and optionally the `scale` and each row's `participants`.
"""

from collections.abc import Sequence
from typing import Any, ClassVar

import datasets
import numpy as np
from evaluate.info import MetricInfo
from evaluate.module import Metric, combine
from numpy.typing import ArrayLike

from sst_hf.instrument import SST
from sst_hf.statistics import agreement as metrics


class _Agreement(Metric):  # type: ignore[misc]
    prefixes: ClassVar[tuple[str, ...]]  # of the keys of `metrics.agreement` that this module reports

    def __init__(self, **options: Any) -> None:
        super().__init__(**{"keep_in_memory": True} | options)

    def _info(self) -> MetricInfo:
        # Floats, so that a score of 1.5 is refused: an integer feature would silently make it 1.
        features = datasets.Features(dict.fromkeys(("predictions", "references"), datasets.Value("float64")))
        return MetricInfo(description=self.__doc__, citation="", features=features)

    def _compute(
        self,
        predictions: list[float],
        references: list[float],
        scale: Sequence[int] = SST.scale,
        participants: ArrayLike | None = None,
    ) -> dict[str, Any]:
        groups = participants if "intervals" in self.prefixes else None
        found = metrics.agreement(references, predictions, scale, groups).to_json()
        return {name: value for name, value in found.items() if name.startswith(self.prefixes)}


class Accuracy(_Agreement):
    """Exact agreement, and agreement within one step of the scale."""

    prefixes = ("accuracy", "adjacent_agreement")


class PrecisionRecallF1(_Agreement):
    """Precision, recall and F1: for each score, and their macro and weighted averages."""

    prefixes = ("precision", "recall", "f1")


class Kappa(_Agreement):
    """Fleiss', Cohen's and quadratic weighted kappa."""

    prefixes = ("fleiss_kappa", "cohen_kappa", "quadratic_kappa")


class ConfusionMatrix(_Agreement):
    """Counts, with a row for each reference score and a column for each predicted one, and their sum."""

    prefixes = ("confusion", "n")


class BootstrapIntervals(_Agreement):
    """95% intervals of all measures, from resampling `participants`. With fewer than two there are none."""

    prefixes = ("intervals",)


def all_metrics() -> Any:
    """The five modules as one."""
    return combine([module() for module in (Accuracy, PrecisionRecallF1, Kappa, ConfusionMatrix, BootstrapIntervals)])


def agreement(truth: ArrayLike, predicted: ArrayLike, scale: Sequence[int], people: ArrayLike) -> metrics.Agreement:
    """The same as `metrics.agreement`, computed by the five modules."""
    references, predictions = np.asarray(truth, dtype=float), np.asarray(predicted, dtype=float)
    found = all_metrics().compute(predictions=predictions, references=references, scale=scale, participants=people)
    n, confusion, intervals = found.pop("n"), found.pop("confusion"), found.pop("intervals", {})
    return metrics.Agreement(n, confusion, found, intervals)
