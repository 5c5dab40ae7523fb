"""From a condition's predictions to its figures, which hold no answer, and its errors, which do."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np
import pandas as pd

from sst_hf.columns import RATERS
from sst_hf.corpus.splits import found_in
from sst_hf.experiments.conditions import Trial
from sst_hf.instrument import SST
from sst_hf.statistics import agreement as metrics

ERROR_COLUMNS = ["item", "response", "score", "predicted", "confidence"]


@dataclass(frozen=True)
class Unseen:
    """The test answers that equal no training answer or criterion."""

    n: int = 0
    accuracy: float | None = None


@dataclass(frozen=True)
class BesideRaters:
    """Fleiss' κ on the rows that both raters scored: between the raters, and between the model and each."""

    n: int = 0
    raters: float | None = None
    rater1: float | None = None
    rater2: float | None = None


@dataclass(frozen=True)
class Summary:
    """One model's figures in one condition. `measures` are means over the folds; the rest pools the folds' rows."""

    measures: dict[str, float | None]
    folds: int = 1
    training_answers: int = 0
    training_criteria: int = 0
    n: int = 0
    accuracy_by_fold: Sequence[float] = ()
    intervals: dict[str, list[float] | None] = field(default_factory=dict)
    confusion: Sequence[Sequence[int]] = ()
    commonest_score_share: float | None = None
    folds_with_one_class: int = 0
    equal_to_answer: int = 0
    equal_to_criterion: int = 0
    unseen: Unseen = Unseen()
    double_scored: BesideRaters | None = None
    seconds_per_fit: float | None = None

    @property
    def accuracy(self) -> float:
        return self.measures["accuracy"] or 0.0


def compared(trials: Sequence[Trial], predictions: Sequence[pd.DataFrame]) -> pd.DataFrame:
    """Every test row, with its `fold`, its prediction's columns, and whether its text was in training."""
    return pd.concat(
        test.assign(
            fold=fold,
            **scored.to_dict("list"),
            equals_answer=found_in(test, data.answers),
            equals_criterion=found_in(test, data.criteria_as_examples()),
        )
        for fold, ((data, test), scored) in enumerate(zip(trials, predictions, strict=True))
    ).reset_index(drop=True)


def _kappa(rows: pd.DataFrame, first: str, second: str) -> float | None:
    return metrics.plain(metrics.fleiss_kappa(metrics.confusion(rows[first], rows[second], SST.scale)))


def _beside_raters(rows: pd.DataFrame) -> BesideRaters | None:
    both = rows.reindex(columns=[*RATERS, "model_score"]).dropna()
    if both.empty:
        return None
    return BesideRaters(len(both), _kappa(both, *RATERS), *(_kappa(both, rater, "model_score") for rater in RATERS))


def summarise(trials: Sequence[Trial], rows: pd.DataFrame) -> Summary:
    """The figures of a condition's trials, from the rows that `compared` gives."""
    scale, human, model = trials[0].data.instrument.scale, rows["human_score"], rows["model_score"]
    by_fold = metrics.measures(metrics.confusion_by_group(human, model, scale, rows["fold"]), scale)
    pooled = metrics.agreement(human, model, scale, rows["participant"])
    unseen = ~(rows["equals_answer"] | rows["equals_criterion"])
    return Summary(
        measures={name: metrics.plain(values.mean()) for name, values in by_fold.items()},
        folds=len(trials),
        training_answers=round(np.mean([len(trial.data.answers) for trial in trials])),
        training_criteria=round(np.mean([len(trial.data.rubric) for trial in trials])),
        n=len(rows),
        accuracy_by_fold=by_fold["accuracy"].tolist(),
        intervals=pooled.intervals,
        confusion=pooled.confusion,
        commonest_score_share=float(human.value_counts(normalize=True).max()),
        folds_with_one_class=int((model.groupby(rows["fold"]).nunique() == 1).sum()),
        equal_to_answer=int(rows["equals_answer"].sum()),
        equal_to_criterion=int(rows["equals_criterion"].sum()),
        unseen=Unseen(int(unseen.sum()), metrics.plain((human == model)[unseen].mean())),
        double_scored=_beside_raters(rows),
        seconds_per_fit=round(float(rows.groupby("fold")["fit_seconds"].max().mean()), 1),
    )


def errors(rows: pd.DataFrame) -> list[dict[str, Any]]:
    """The wrongly scored rows, the most confident first, under the names that the file of errors shows."""
    wrong = rows[rows["human_score"] != rows["model_score"]].sort_values("confidence", ascending=False, kind="stable")
    wrong = wrong.rename(columns={"human_score": "score", "model_score": "predicted"})
    return list(wrong[ERROR_COLUMNS].to_dict("records"))


def raters_agreement(answers: pd.DataFrame) -> dict[str, metrics.Agreement]:
    """The agreement between the two raters, by cohort."""
    return {
        str(cohort): metrics.agreement(rows["rater1"], rows["rater2"], SST.scale, rows["participant"])
        for cohort, rows in answers.dropna(subset=RATERS).groupby("cohort")
    }
