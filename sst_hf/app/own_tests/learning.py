"""What the review desk and the intake do for a study whose model refits as it is reviewed."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

from sst_hf.app.context import Context, wording
from sst_hf.app.own_tests.tests import belongs, instruments_of
from sst_hf.scoring.model import Model
from sst_hf.studies import learning, scoring
from sst_hf.studies.study import Study
from sst_hf.training.data import TrainingData
from sst_hf.training.lexical.refit import FEWEST_BLIND


def follow_edit(review_files: Iterable[Path], start: TrainingData, first: Model) -> None:
    """Rescore an edited test's studies that are still under review. A finished one keeps its scores.

    `start` is the test as it is now, and `first` the model of that alone.
    """
    for path in review_files:
        if not any(belongs(instrument, start.instrument) for instrument in instruments_of([path])):
            continue
        study = Study(path)
        now = learning.status(study)
        if not now.waiting or not learning.may_refit(study):
            continue
        if now.learnt:
            learning.refit(study, start)
        else:
            scoring.rescore(study, first)


@dataclass(frozen=True)
class LearningStudy:
    study: Study
    start: TrainingData
    first: Model  # of `start` alone

    @classmethod
    def of(cls, context: Context, study: Study) -> Self | None:
        """None unless the page's test can be refitted, and the study has no better model."""
        if context.start is None or not learning.may_refit(study):
            return None
        return cls(study, context.start, context.model)

    def refit_if_due(self) -> bool:
        """Refit if enough was decided since the last time, and return whether it did."""
        is_due = learning.status(self.study).refit_is_due
        if is_due:
            learning.refit(self.study, self.start)
        return is_due

    def refit(self) -> None:
        """Refit if the study's model is gone, as after a withdrawal, or if its plan may not fit new people."""
        if self.study.model.miss_rate is not None or scoring.own_model(self.study, self.first) is None:
            learning.refit(self.study, self.start)

    def deal(self, skipped: Sequence[int], reviewer: str) -> list[dict[str, Any]]:
        """The next cards. Those with `blind` are to be saved with the source `learning.BLIND`."""
        self.refit_if_due()
        dealt = learning.deal(self.study, skipped, reviewer)
        return [{**card, "blind": True} if learning.is_blind(card) else {**card} for card in dealt]

    def notice(self, language: str) -> str:
        """What the model has learnt, how good the scores are by now, and whether the rest can be left to it."""
        say, now = wording(language), learning.status(self.study)
        if not now.undecided:
            return ""
        if now.accuracy is None:
            return say(
                "learning.unmeasured", learnt=now.learnt, blind=min(now.blind, FEWEST_BLIND), needed=FEWEST_BLIND
            )
        figures = {"learnt": now.learnt, "blind": now.blind, "accuracy": now.accuracy, "target": learning.TARGET}
        return say("learning.done" if now.can_stop else "learning.measured", rest=now.undecided, **figures)
