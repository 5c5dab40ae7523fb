"""What a psychologist reports about a study: totals, items, reliability, review and agreement."""

from dataclasses import dataclass
from typing import Any, Self

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike
from scipy.special import fdtri

from sst_hf.instrument import Instrument
from sst_hf.scoring.totals import totals
from sst_hf.statistics import agreement as metrics
from sst_hf.statistics.agreement import Floats
from sst_hf.studies.outcome import Outcome

FEWEST_PARTICIPANTS = 3  # for a correlation or α


def describe(values: ArrayLike) -> dict[str, float | None]:
    series = pd.Series(np.asarray(values, dtype=float))
    described = {"mean": series.mean(), "sd": series.std(), "lowest": series.min(), "highest": series.max()}
    return {"n": len(series)} | {name: metrics.plain(value) for name, value in described.items()}


def _alpha(items: int, item_variance: float, totals: Floats) -> float | None:
    if items < 2 or len(totals) < FEWEST_PARTICIPANTS or not totals.var():
        return None
    return float(items / (items - 1) * (1 - item_variance / totals.var()))


def reliability(scores: Floats) -> dict[str, Any] | None:
    """Cronbach's α of a participants × items matrix, with Feldt's 95% interval."""
    people, items = scores.shape
    if not people or (alpha := _alpha(items, scores.var(0).sum(), scores.sum(1))) is None:
        return None
    ends = 1 - (1 - alpha) * fdtri(people - 1, (people - 1) * (items - 1), [0.975, 0.025])
    return {"alpha": alpha, "interval": ends.tolist()}


def _items(scores: Floats, reviewed: Floats, instrument: Instrument) -> list[dict[str, Any]]:
    if not len(scores):
        return []
    scale, total, variances = instrument.scale, scores.sum(1), scores.var(0)
    return [
        {
            "item": item,
            "mean": column.mean(),
            "difficulty": (column.mean() - scale[0]) / (scale[-1] - scale[0]),
            "shares": [(column == score).mean() for score in scale],
            "correlation": metrics.correlation(column, total - column),
            "alpha_without": _alpha(len(variances) - 1, variances.sum() - variance, total - column),
            "reviewed": share,
        }
        for item, column, variance, share in zip(instrument.by_id, scores.T, variances, reviewed.mean(0), strict=True)
    ]


def _agreement_with_file(outcome: Outcome) -> dict[str, Any] | None:
    answers, scale = outcome.answers, outcome.instrument.scale
    if "human_score" not in answers:
        return None
    rows = answers[answers["human_score"].isin(scale) & (answers["note"] != "empty")]
    people = pd.factorize(rows["participant"])[0]
    return metrics.agreement(rows["human_score"], rows["model_score"], scale, people).to_json() if len(rows) else None


@dataclass(frozen=True)
class Statistics:
    """All but the counts of answers and the agreements come from the participants who completed the test."""

    people: pd.DataFrame  # as `totals` gives them
    totals: Floats
    items: list[dict[str, Any]]
    reliability: dict[str, Any] | None
    answers: int
    by_person: int
    flagged: int
    waiting: int  # flagged, and not yet reviewed
    agreements: dict[str, dict[str, Any]]  # with the blind "audit", and with human scores in the "file"

    @classmethod
    def of(cls, outcome: Outcome, agreement: bool = True) -> Self:
        answers, items = outcome.answers, pd.Index(list(outcome.instrument.by_id))
        people = totals(answers, outcome.instrument)

        def of_complete(values: pd.Series) -> Floats:
            matrix = np.zeros((len(people), len(items)))
            matrix[pd.factorize(answers["participant"])[0], items.get_indexer(answers["item"])] = values
            return np.asarray(matrix[people["total"].notna()])

        scores, by_person = of_complete(answers["score"]), answers["scored_by"] == "person"
        found = {"audit": outcome.audit, "file": _agreement_with_file(outcome)} if agreement else {}
        return cls(
            people,
            scores.sum(1),
            _items(scores, of_complete(by_person), outcome.instrument),
            reliability(scores),
            len(answers),
            int(by_person.sum()),
            int(answers["flagged"].sum()),
            int(answers["needs_review"].sum()),
            {name: agreed for name, agreed in found.items() if agreed},
        )
