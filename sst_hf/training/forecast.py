"""What to expect of a model in a new study, which is less than it achieved on held-out people.

docs/scorer.md gives the measurements behind the allowances.
"""

from typing import NamedTuple

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from sst_hf.models.manifest import Forecast, ReviewPoint
from sst_hf.statistics.agreement import Floats

STUDY_PEOPLE = 100  # accuracy on distinct answers falls as a study grows, so it is forecast for one of this size
STUDY_ANSWERS = 700  # distinct ones in a study of 50 people, whose luck the range allows for


class Allowance(NamedTuple):
    """How many times as many a new study has, of all errors and of the errors that go unflagged."""

    errors: float
    misses: float


NEW_SAMPLE = Allowance(errors=1.05, misses=1.15)
RUBRIC_SAMPLE = Allowance(errors=1.35, misses=1.7)  # when the rubric may have been written from the held-out people


def rarity(answers: pd.DataFrame, everyone: pd.DataFrame) -> Floats:
    """Per answer: the chance that it is the first of its text in a study. `everyone` has each person once."""
    uses = everyone.groupby(["item", "response"]).size()
    others = uses.reindex(pd.MultiIndex.from_frame(answers[["item", "response"]]), fill_value=1).to_numpy() - 1
    people = max(everyone["participant"].nunique() - 1, 1)
    expected = np.maximum(others * (STUDY_PEOPLE - 1) / people, 1e-9)
    return np.asarray(-np.expm1(-expected) / expected)


def forecast(wrong: NDArray[np.bool_], weight: Floats, participants: pd.Series, allowance: Allowance) -> Forecast:
    """The accuracy on a new study's distinct answers, from held-out answers weighted by their `rarity`."""
    rate = float(np.average(wrong, weights=weight))
    person = pd.factorize(participants, use_na_sentinel=False)[0]
    variance = (np.bincount(person, weight * (wrong - rate)) ** 2).sum() / weight.sum() ** 2
    errors = min(rate * allowance.errors, 1)
    unit = max(errors * (1 - errors), 1 / weight.sum())  # even without an error, the range has a width
    margin = 1.96 * float(np.sqrt(max(variance * allowance.errors**2, unit / weight.sum()) + unit / STUDY_ANSWERS))
    return Forecast(*(round(min(max(1 - errors + step, 0), 1), 4) for step in (0.0, -margin, margin)))


def review_curve(
    confidence: Floats, wrong: NDArray[np.bool_], always_flagged: NDArray[np.bool_], allowance: Allowance
) -> tuple[ReviewPoint, ...]:
    """For each of some thresholds, the share that it flags and the accuracy to count on once those are corrected."""
    points = []
    for threshold in np.unique([0, *np.quantile(confidence, np.linspace(0.005, 0.995, 199)).round(4), 1]):
        trusted = (confidence >= threshold) & ~always_flagged & (threshold < 1)
        # Misses are few, so their count is steadied by the model's own doubts and raised by one standard error.
        seen = wrong[trusted].sum()
        misses = max(seen, (seen + (1 - confidence[trusted]).sum()) / 2)
        misses = (misses + np.sqrt(misses)) * allowance.misses
        misses = min(misses, wrong.sum() * allowance.errors + np.sqrt(misses), trusted.sum())
        figures = threshold, 1 - trusted.mean(), 1 - misses / len(wrong)
        points.append(ReviewPoint(*(round(float(figure), 4) for figure in figures)))
    return tuple(points)
