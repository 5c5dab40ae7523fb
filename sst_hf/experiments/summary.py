"""From a condition's predictions to its figures, which hold no answer, and its errors, which do."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import pandas as pd

from sst_hf.corpus.splits import found_in
from sst_hf.experiments.conditions import Trial
from sst_hf.instrument import SST
from sst_hf.statistics import agreement as metrics

RATERS = ["rater1", "rater2"]


def compared(trials: Sequence[Trial], predictions: Sequence[pd.DataFrame]) -> pd.DataFrame:
    """Every test row, with its `fold`, what was `predicted`, and whether its text was in training."""
    return pd.concat(
        test.assign(
            fold=fold,
            predicted=scored["score"].to_numpy(),
            confidence=scored["confidence"].to_numpy(),
            equals_answer=found_in(test, data.answers),
            equals_criterion=found_in(test, data.criteria_as_examples()),
        )
        for fold, ((data, test), scored) in enumerate(zip(trials, predictions, strict=True))
    ).reset_index(drop=True)


def _kappa(rows: pd.DataFrame, first: str, second: str) -> float | None:
    return metrics.plain(metrics.fleiss_kappa(metrics.confusion(rows[first], rows[second], SST.scale)))


def _beside_raters(rows: pd.DataFrame) -> dict[str, Any] | None:
    """Fleiss' κ between each two of the raters and the model, all on the same rows."""
    both = rows.reindex(columns=[*RATERS, "predicted"]).dropna()
    if both.empty:
        return None
    with_model = {rater: _kappa(both, rater, "predicted") for rater in RATERS}
    return {"n": len(both), "raters": _kappa(both, *RATERS), **with_model}


def summarise(trials: Sequence[Trial], rows: pd.DataFrame) -> dict[str, Any]:
    """`measures` are means over the folds, as in the paper. The rest pools the folds' rows."""
    scale, right = trials[0].data.instrument.scale, rows["score"] == rows["predicted"]
    by_fold = metrics.measures(metrics.confusion_by_group(rows["score"], rows["predicted"], scale, rows["fold"]), scale)
    pooled = metrics.agreement(rows["score"], rows["predicted"], scale, rows["participant"]).to_json()
    unseen = ~(rows["equals_answer"] | rows["equals_criterion"])
    return {
        "folds": len(trials),
        "training_answers": round(np.mean([len(trial.data.answers) for trial in trials])),
        "training_criteria": round(np.mean([len(trial.data.rubric) for trial in trials])),
        "n": len(rows),
        "measures": {name: metrics.plain(values.mean()) for name, values in by_fold.items()},
        "accuracy_by_fold": by_fold["accuracy"].tolist(),
        "intervals": pooled.get("intervals", {}),
        "confusion": pooled["confusion"],
        "commonest_score_share": float(rows["score"].value_counts(normalize=True).max()),
        "folds_with_one_class": int((rows.groupby("fold")["predicted"].nunique() == 1).sum()),
        "equal_to_answer": int(rows["equals_answer"].sum()),
        "equal_to_criterion": int(rows["equals_criterion"].sum()),
        "unseen": {"n": int(unseen.sum()), "accuracy": metrics.plain(right[unseen].mean())},
        "double_scored": _beside_raters(rows),
    }


def errors(rows: pd.DataFrame) -> list[dict[str, Any]]:
    wrong = rows[rows["score"] != rows["predicted"]].sort_values("confidence", ascending=False, kind="stable")
    return list(wrong[["item", "response", "score", "predicted", "confidence"]].to_dict("records"))


def raters_agreement(answers: pd.DataFrame) -> dict[str, Any]:
    """`metrics.agreement` between the two raters, by cohort."""
    return {
        str(cohort): metrics.agreement(rows["rater1"], rows["rater2"], SST.scale, rows["participant"]).to_json()
        for cohort, rows in answers.dropna(subset=RATERS).groupby("cohort")
    }
