"""The agreement arithmetic. Measures are functions of a confusion matrix, or of a stack of them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

Floats = NDArray[np.float64]


def _ratio(numerator: ArrayLike, denominator: ArrayLike, otherwise: float = np.nan) -> Floats:
    with np.errstate(divide="ignore", invalid="ignore"):
        return np.where(np.equal(denominator, 0), otherwise, np.divide(numerator, denominator))


def class_indices(scores: ArrayLike, scale: Sequence[int]) -> NDArray[np.intp]:
    """Each score's position on the scale."""
    values = np.asarray(scores, dtype=float)
    if not np.isin(values, scale).all():
        raise ValueError(f"Scores must be among {list(scale)}.")
    return np.searchsorted(scale, values)


def confusion_by_group(truth: ArrayLike, predicted: ArrayLike, scale: Sequence[int], groups: ArrayLike) -> Floats:
    """One confusion matrix per group: rows are true scores, columns predicted ones."""
    names, group = np.unique(np.asarray(groups), return_inverse=True)
    counts = np.zeros((len(names), len(scale), len(scale)))
    np.add.at(counts, (group, class_indices(truth, scale), class_indices(predicted, scale)), 1)
    return counts


def confusion(truth: ArrayLike, predicted: ArrayLike, scale: Sequence[int]) -> Floats:
    """The confusion matrix of all the answers: rows are true scores, columns predicted ones."""
    counts: Floats = confusion_by_group(truth, predicted, scale, np.zeros(np.shape(truth))).sum(0)
    return counts


def accuracy(counts: Floats) -> Floats:
    return _ratio(np.trace(counts, axis1=-2, axis2=-1), counts.sum((-2, -1)))


def adjacent_agreement(counts: Floats) -> Floats:
    """The share of answers whose two scores are at most one step apart."""
    return _ratio((counts * (_distances(counts) <= 1)).sum((-2, -1)), counts.sum((-2, -1)))


def precision(counts: Floats) -> Floats:
    return _ratio(counts.diagonal(0, -2, -1), counts.sum(-2), otherwise=0)


def recall(counts: Floats) -> Floats:
    return _ratio(counts.diagonal(0, -2, -1), counts.sum(-1), otherwise=0)


def f1(counts: Floats) -> Floats:
    return _ratio(2 * counts.diagonal(0, -2, -1), counts.sum(-1) + counts.sum(-2), otherwise=0)


def _distances(counts: Floats) -> Floats:
    levels = np.arange(counts.shape[-1], dtype=float)
    return np.abs(levels[:, None] - levels)


def _kappa(counts: Floats, first: Floats, second: Floats, cost: Floats) -> Floats:
    chance = first[..., :, None] * second[..., None, :]
    return 1 - _ratio((counts * cost).sum((-2, -1)) * counts.sum((-2, -1)), (chance * cost).sum((-2, -1)))


def cohen_kappa(counts: Floats) -> Floats:
    return _kappa(counts, counts.sum(-1), counts.sum(-2), np.sign(_distances(counts)))


def fleiss_kappa(counts: Floats) -> Floats:
    """Fleiss' κ for two raters: chance agreement comes from their pooled scores."""
    pooled = (counts.sum(-1) + counts.sum(-2)) / 2
    return _kappa(counts, pooled, pooled, np.sign(_distances(counts)))


def quadratic_kappa(counts: Floats) -> Floats:
    """Cohen's κ, with each disagreement weighted by its squared distance."""
    return _kappa(counts, counts.sum(-1), counts.sum(-2), _distances(counts) ** 2)


def measures(counts: Floats, scale: Sequence[int]) -> dict[str, Floats]:
    """Every measure by name. Macro averages cover the classes that either side used."""
    named = {
        measure.__name__: measure(counts)
        for measure in (accuracy, adjacent_agreement, cohen_kappa, fleiss_kappa, quadratic_kappa)
    }
    support = counts.sum(-1)
    used = support + counts.sum(-2) > 0
    for measure in (precision, recall, f1):
        per_class = measure(counts)
        named |= {f"{measure.__name__}_{score}": per_class[..., index] for index, score in enumerate(scale)}
        named[f"{measure.__name__}_macro"] = _ratio(per_class.sum(-1), used.sum(-1))
        named[f"{measure.__name__}_weighted"] = _ratio((per_class * support).sum(-1), support.sum(-1))
    return named


def resample(by_group: Floats, draws: int = 2000, seed: int = 0) -> Floats:
    """Bootstrap: `draws` sums of the groups' counts, drawn with replacement."""
    random = np.random.default_rng(seed)
    kinds, frequency = np.unique(by_group, axis=0, return_counts=True)
    chunks = np.array_split(np.arange(draws), max(1, draws * len(kinds) // 2_000_000))
    drawn = (random.multinomial(len(by_group), frequency / len(by_group), len(chunk)) for chunk in chunks)
    return np.concatenate([np.tensordot(weights, kinds, 1) for weights in drawn])


def plain(value: ArrayLike) -> float | None:
    """A number for JSON: None where it is undefined."""
    number = float(np.asarray(value))
    return number if np.isfinite(number) else None


def _interval(draws: Floats) -> list[float] | None:
    defined = draws[np.isfinite(draws)]
    return [float(end) for end in np.quantile(defined, [0.025, 0.975])] if len(defined) else None


@dataclass(frozen=True)
class Agreement:
    """How well two sets of scores of the same answers agree. A measure is None where it is undefined."""

    n: int
    confusion: list[list[int]]  # rows are the true scores
    measures: dict[str, float | None]  # by the names that `measures` gives
    intervals: dict[str, list[float] | None]  # 95%, by the same names; empty with fewer than two participants

    @property
    def accuracy(self) -> float:
        return self.measures["accuracy"] or 0.0

    def to_json(self) -> dict[str, Any]:
        """The flat form that manifests and results files hold."""
        intervals = {"intervals": self.intervals} if self.intervals else {}
        return {"n": self.n, "confusion": self.confusion, **self.measures, **intervals}


def agreement(
    truth: ArrayLike, predicted: ArrayLike, scale: Sequence[int], participants: ArrayLike | None = None
) -> Agreement:
    """Compare two scores per answer. With each answer's participant, intervals come from resampling those."""
    groups = np.zeros(np.shape(truth)) if participants is None else participants
    by_group = confusion_by_group(truth, predicted, scale, groups)
    counts = by_group.sum(0)
    resampled = measures(resample(by_group), scale) if len(by_group) > 1 else {}
    return Agreement(
        int(counts.sum()),
        counts.astype(int).tolist(),
        {name: plain(value) for name, value in measures(counts, scale).items()},
        {name: _interval(draws) for name, draws in resampled.items()},
    )


def correlation(first: ArrayLike, second: ArrayLike) -> float | None:
    """Pearson's r. None for fewer than three pairs, or if either side never varies."""
    x, y = np.asarray(first, dtype=float), np.asarray(second, dtype=float)
    return plain(np.corrcoef(x, y)[0, 1]) if len(x) > 2 and x.std() and y.std() else None


def standardised_mean_difference(truth: ArrayLike, predicted: ArrayLike) -> float | None:
    """How far the predicted mean lies above the true one, in standard deviations of the truth."""
    x, y = np.asarray(truth, dtype=float), np.asarray(predicted, dtype=float)
    return plain(_ratio(y.mean() - x.mean(), x.std(ddof=1))) if len(x) > 1 else None


def prmse(first: Floats, second: Floats, predicted: Floats) -> float | None:
    """The share of the variance of true scores that `predicted` explains, allowing for two raters' own errors."""
    if len(first) < 2:
        return None
    mean, noise = (first + second) / 2, np.mean((first - second) ** 2) / 4
    return plain(1 - _ratio(np.mean((mean - predicted) ** 2) - noise, mean.var(ddof=1) - noise))
