"""What a psychologist reports about a study. Each person counts once, and excluded people do not count."""

from dataclasses import dataclass
from typing import Self

import pandas as pd

from sst_hf.instrument import Instrument
from sst_hf.reports.study.findings import Findings
from sst_hf.reports.study.validity import AuditCheck, FileCheck, audit_checks, file_check
from sst_hf.scoring.totals import is_decided, needs_review
from sst_hf.statistics.agreement import Floats, correlation
from sst_hf.statistics.reliability import alpha
from sst_hf.studies.outcome import Outcome
from sst_hf.studies.score_table import ScoreTable


@dataclass(frozen=True)
class ItemStatistics:
    label: str
    mean: float
    difficulty: float  # the mean, from 0 for the lowest score to 1 for the highest
    shares: list[float]  # of each score
    correlation: float | None  # with the other items' total
    alpha_without: float | None
    reviewed: float


def _items(table: ScoreTable, instrument: Instrument) -> list[ItemStatistics]:
    scores = table.scores
    scale, total, variances = instrument.scale, scores.sum(1), scores.var(0)
    by_item = zip(instrument.items, scores.T, variances, table.reviewed.mean(0), strict=True)
    return [
        ItemStatistics(
            item.label,
            mean=column.mean(),
            difficulty=(column.mean() - scale[0]) / (scale[-1] - scale[0]),
            shares=[(column == score).mean() for score in scale],
            correlation=correlation(column, total - column),
            alpha_without=alpha(len(variances) - 1, variances.sum() - variance, total - column),
            reviewed=share,
        )
        for item, column, variance, share in by_item
    ]


@dataclass(frozen=True)
class Statistics:
    people: pd.DataFrame  # a row per protocol, as `ScoreTable.totals`
    participants: int
    sessions: list[str]  # in order of time
    totals: Floats  # each person's earliest, from which `items` come too
    items: list[ItemStatistics]
    findings: Findings
    cautioned: int  # complete protocols
    uncautioned: Findings | None  # without the people who have one of those, if any do
    answers: int
    by_person: int
    waiting: int  # answers in need of review
    audits: list[AuditCheck]
    file: FileCheck | None

    @classmethod
    def of(cls, outcome: Outcome, agreement: bool = True) -> Self:
        """Without `agreement`, only what an overview needs: no agreement, ω, sessions, groups or measures."""
        answers = outcome.included
        table = ScoreTable.of(outcome, answers)
        sessions, complete = table.sessions, table.complete()
        first, cautioned = complete.once_each(sessions), complete.totals["caution"] != ""
        doubted = complete.totals["participant"].isin(complete.totals.loc[cautioned, "participant"])
        return cls(
            table.totals,
            table.totals["participant"].nunique(),
            sessions,
            first.scores.sum(1),
            _items(first, outcome.instrument) if len(first.scores) else [],
            Findings.of(complete, sessions, in_full=agreement),
            int(cautioned.sum()),
            Findings.of(complete.rows(~doubted), sessions, in_full=agreement) if cautioned.any() else None,
            len(answers),
            int(is_decided(answers).sum()),
            int(needs_review(answers).sum()),
            audit_checks(outcome) if agreement else [],
            file_check(outcome) if agreement else None,
        )
