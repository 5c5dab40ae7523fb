"""What a psychologist reports about a study: totals, items, reliability, review and agreement."""

from dataclasses import dataclass
from typing import Self

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike

from sst_hf.instrument import Instrument
from sst_hf.scoring.totals import final_scores, is_decided, protocol_numbers
from sst_hf.statistics import agreement as metrics
from sst_hf.statistics.agreement import Agreement, Floats
from sst_hf.statistics.reliability import Reliability, alpha, reliability
from sst_hf.studies.audit import Audit
from sst_hf.studies.outcome import Outcome


def describe(values: ArrayLike) -> dict[str, float | None]:
    """The values' `n`, `mean`, `sd`, `lowest` and `highest`."""
    series = pd.Series(np.asarray(values, dtype=float))
    described = {"mean": series.mean(), "sd": series.std(), "lowest": series.min(), "highest": series.max()}
    return {"n": len(series)} | {name: metrics.plain(value) for name, value in described.items()}


@dataclass(frozen=True)
class ItemStatistics:
    item: str
    mean: float
    difficulty: float  # the mean, from 0 for the lowest score to 1 for the highest
    shares: list[float]  # of each score
    correlation: float | None  # with the other items' total
    alpha_without: float | None
    reviewed: float


def _items(scores: Floats, reviewed: Floats, instrument: Instrument) -> list[ItemStatistics]:
    scale, total, variances = instrument.scale, scores.sum(1), scores.var(0)
    return [
        ItemStatistics(
            item,
            mean=column.mean(),
            difficulty=(column.mean() - scale[0]) / (scale[-1] - scale[0]),
            shares=[(column == score).mean() for score in scale],
            correlation=metrics.correlation(column, total - column),
            alpha_without=alpha(len(variances) - 1, variances.sum() - variance, total - column),
            reviewed=share,
        )
        for item, column, variance, share in zip(instrument.by_id, scores.T, variances, reviewed.mean(0), strict=True)
    ]


def _agreement_with_file(outcome: Outcome) -> Agreement | None:
    answers, scale = outcome.included, outcome.instrument.scale
    if "human_score" not in answers:
        return None
    rows = answers[answers["human_score"].isin(scale) & (answers["note"] != "empty")]
    people = pd.factorize(rows["participant"])[0]
    return metrics.agreement(rows["human_score"], rows["model_score"], scale, people) if len(rows) else None


@dataclass(frozen=True)
class Statistics:
    """All but the counts of answers and the agreements come from the participants who completed the test."""

    people: pd.DataFrame  # as `totals` gives them
    totals: Floats
    items: list[ItemStatistics]
    reliability: Reliability | None
    answers: int
    by_person: int
    flagged: int
    waiting: int  # flagged, and not yet reviewed
    agreements: dict[str, Agreement]  # with the blind "audit", and with human scores in the "file"
    audit: Audit | None  # the largest

    @classmethod
    def of(cls, outcome: Outcome, agreement: bool = True) -> Self:
        answers, items = outcome.included, pd.Index(list(outcome.instrument.by_id))
        people = outcome.totals(answers)

        def of_complete(values: pd.Series) -> Floats:
            matrix = np.zeros((len(people), len(items)))
            matrix[protocol_numbers(answers), items.get_indexer(answers["item"])] = values
            return np.asarray(matrix[people["total"].notna()])

        scores, by_person = of_complete(final_scores(answers)), is_decided(answers)
        audit = max(outcome.audits, key=lambda one: one.agreement.n, default=None)
        audited = audit.agreement if audit else None
        found = {"audit": audited, "file": _agreement_with_file(outcome)} if agreement else {}
        return cls(
            people,
            scores.sum(1),
            _items(scores, of_complete(by_person), outcome.instrument) if len(scores) else [],
            reliability(scores),
            len(answers),
            int(by_person.sum()),
            int(answers["flagged"].sum()),
            int(people["flagged"].sum()),
            {name: agreed for name, agreed in found.items() if agreed},
            audit,
        )
