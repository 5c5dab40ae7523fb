"""What one person's totals mean: their interval, their rank, and whether they changed between sessions."""

import math
from dataclasses import dataclass
from typing import Literal, Self

import numpy as np

from sst_hf.reports.study import norms
from sst_hf.scoring.totals import NORMAL_95
from sst_hf.statistics.agreement import Floats
from sst_hf.statistics.reliability import reliability
from sst_hf.studies.outcome import Outcome
from sst_hf.studies.score_table import ScoreTable

FEWEST_PEOPLE = 30  # for a study to be its own yardstick


@dataclass(frozen=True)
class Total:
    """One session's total."""

    session: str
    value: int | None  # None if the protocol is incomplete
    scoring_interval: tuple[int, int] | None  # for scoring error alone; None if the model was never measured
    cautions: list[str]
    waiting: int  # answers in need of review

    @property
    def is_trusted(self) -> bool:
        """Whether it may be ranked and compared. A caution forbids that until its answers are reviewed."""
        return self.value is not None and self.scoring_interval is not None and not (self.cautions and self.waiting)


@dataclass(frozen=True)
class Change:
    points: int
    index: float  # the reliable change index: the change beyond practice, in standard errors

    @property
    def verdict(self) -> Literal["higher", "lower", "same"]:
        if abs(self.index) <= NORMAL_95:
            return "same"
        return "higher" if self.index > 0 else "lower"


@dataclass(frozen=True)
class Yardstick:
    """The sample against which a person is measured."""

    name: Literal["published", "study"]
    totals: Floats
    sem: float
    practice: float  # the gain to expect at a retest
    span: tuple[int, int]  # the lowest and highest possible totals

    @classmethod
    def of(cls, outcome: Outcome, participant: str) -> Self | None:
        """The SST's published cohorts. For another test, the study's other people without a caution, if enough."""
        instrument = outcome.instrument
        span = len(instrument.items) * instrument.scale[0], len(instrument.items) * instrument.scale[-1]
        if instrument.is_sst:
            totals = norms.cohort_totals(*norms.REFERENCE).astype(float)
            return cls("published", totals, norms.RETEST_GAIN_SD / math.sqrt(2), norms.RETEST_GAIN, span)
        table = ScoreTable.of(outcome, outcome.included)
        chosen = (table.totals["participant"] != participant) & (table.totals["caution"] == "")
        scores = table.rows(chosen).complete().once_each(table.sessions).scores
        found = reliability(scores, with_omega=False) if len(scores) >= FEWEST_PEOPLE else None
        return cls("study", scores.sum(1), found.sem.value, 0, span) if found and found.sem.value else None

    def interval(self, total: Total) -> tuple[int, int] | None:
        """95%, for the test's unreliability and scoring error together."""
        if total.value is None or total.scoring_interval is None:
            return None
        below, above = (math.hypot(NORMAL_95 * self.sem, total.value - end) for end in total.scoring_interval)
        low, high = np.clip([round(total.value - below), round(total.value + above)], *self.span).tolist()
        return low, high

    def percentile(self, total: Total) -> int | None:
        """The percentile rank, from 0 to 100."""
        return norms.percentile(total.value, self.totals) if total.value is not None and total.is_trusted else None

    def change(self, first: Total, second: Total) -> Change | None:
        """Jacobson and Truax's index, less the practice effect, and allowing for scoring error in both totals."""
        if first.value is None or second.value is None or not (first.is_trusted and second.is_trusted):
            return None
        widths = [high - low for low, high in filter(None, (first.scoring_interval, second.scoring_interval))]
        error = math.hypot(self.sem, self.sem, *(width / 2 / NORMAL_95 for width in widths))
        return Change(second.value - first.value, (second.value - first.value - self.practice) / error)
