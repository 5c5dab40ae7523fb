"""A model's scores against human ones, in the measures that the field expects."""

from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass
from typing import Any

import numpy as np
import pandas as pd

from sst_hf import columns
from sst_hf.instrument import Instrument
from sst_hf.scoring.totals import totals
from sst_hf.statistics import agreement as metrics
from sst_hf.statistics.agreement import Agreement

REVIEW_SHARES = (0.0, 0.05, 0.1, 0.15, 0.2, 0.3, 0.5)
CONFIDENCE_EDGES = (0.0, 0.5, 0.6, 0.7, 0.8, 0.9, 0.95, 0.99, 1.0)
SMALLEST_GROUP = 2  # participants
MOST_GROUPS = 20


@dataclass(frozen=True)
class AgainstFirstRater:
    model: Agreement
    second_rater: Agreement
    prmse: float | None


@dataclass(frozen=True)
class TotalsAgreement:
    n: int
    r: float | None
    bias: float
    mean_absolute_error: float
    bias_by_fifth: list[float]  # the weakest participants first
    interval_coverage: float
    interval_width: float


@dataclass(frozen=True)
class Calibration:
    expected_error: float
    bins: list[dict[str, float]]  # rows of n, confidence and accuracy


@dataclass(frozen=True)
class ReviewGain:
    flagged: float
    accuracy_after_review: float
    curve: list[dict[str, float]]  # rows of the share reviewed and the accuracy after it


@dataclass(frozen=True)
class Subgroup:
    group: str
    participants: int
    accuracy: float
    difference: float | None  # of standardised means, as in RSMTool


@dataclass(frozen=True)
class Evaluation:
    """Every figure of a model against human scores. A part that the answers cannot give is None."""

    all: Agreement
    distinct: Agreement
    raters: AgainstFirstRater | None
    totals: TotalsAgreement | None
    calibration: Calibration
    review: ReviewGain
    subgroups: dict[str, list[Subgroup]]

    def to_json(self) -> dict[str, Any]:
        stored = asdict(self) | {"all": self.all.to_json(), "distinct": self.distinct.to_json()}
        if self.raters:
            stored["raters"].update(model=self.raters.model.to_json(), second_rater=self.raters.second_rater.to_json())
        return stored


@dataclass(frozen=True)
class SplitEvaluation:
    """An evaluation on a split of `sst_ja`. The counts are None if the model's training rows are not known."""

    model: str
    config: str
    fold: int | None
    split: str
    rows_fitted_on: int | None
    people_fitted_on: int | None
    evaluation: Evaluation

    def to_json(self) -> dict[str, Any]:
        about = {name: value for name, value in vars(self).items() if name != "evaluation"}
        held_out = None if self.rows_fitted_on is None else self.rows_fitted_on == 0
        figures = self.evaluation.to_json()
        return {"format_version": 1, **about, "held_out": held_out, **figures.pop("all"), **figures}


def _totals(scored: pd.DataFrame, instrument: Instrument) -> TotalsAgreement | None:
    if "cohort" in scored:  # someone who was retested has a total in each cohort
        scored = scored.assign(participant=scored["cohort"] + " " + scored["participant"])
    answered_twice = scored["participant"][scored.duplicated(["participant", "item"])]
    scored = scored[~scored["participant"].isin(answered_twice)]
    table = totals(scored, instrument)
    table["human"] = table["participant"].map(scored.groupby("participant")["human_score"].sum())
    table = table.dropna(subset="total").sort_values("human", kind="stable")
    if len(table) < 5:
        return None
    error = (table["total"] - table["human"]).to_numpy(float)
    return TotalsAgreement(
        n=len(table),
        r=metrics.correlation(table["human"], table["total"]),
        bias=float(error.mean()),
        mean_absolute_error=float(np.abs(error).mean()),
        bias_by_fifth=[float(fifth.mean()) for fifth in np.array_split(error, 5)],
        interval_coverage=float(table["human"].between(table["total_low"], table["total_high"]).mean()),
        interval_width=float((table["total_high"] - table["total_low"]).mean()),
    )


def _calibration(confidence: pd.Series, right: pd.Series) -> Calibration:
    bins = pd.DataFrame({"confidence": confidence, "right": right}).groupby(pd.cut(confidence, CONFIDENCE_EDGES))
    table = bins.agg(n=("right", "size"), confidence=("confidence", "mean"), accuracy=("right", "mean"))
    error = np.average((table["confidence"] - table["accuracy"]).abs(), weights=table["n"])
    return Calibration(float(error), table.to_dict("records"))


def _review(scored: pd.DataFrame, right: pd.Series) -> ReviewGain:
    wrong = ~right.to_numpy()[np.argsort(scored["confidence"].to_numpy(), kind="stable")]
    left_wrong = {share: wrong[round(share * len(wrong)) :].sum() for share in REVIEW_SHARES}
    curve = [{"share": share, "accuracy": float(1 - count / len(wrong))} for share, count in left_wrong.items()]
    return ReviewGain(float(scored["flagged"].mean()), float((right | scored["flagged"]).mean()), curve)


def _group_names(values: pd.Series) -> pd.Series:
    """Each row's group. A number with many values is cut into thirds, named by their ranges."""
    numbers = pd.to_numeric(values, errors="coerce")
    if numbers.count() < values.count() or numbers.nunique() <= 5:
        return values
    thirds = numbers.groupby(pd.qcut(numbers, 3, duplicates="drop"))
    lowest, highest = (thirds.transform(end).map("{:g}".format) for end in ("min", "max"))
    return (lowest + "–" + highest)[numbers.notna()]


def _subgroups(scored: pd.DataFrame, right: pd.Series, column: str) -> list[Subgroup]:
    scores = scored[["model_score", "human_score"]].astype(float)
    standardised = (scores - scores.mean()) / scores.std()
    difference = standardised["model_score"] - standardised["human_score"]
    groups = []
    for name, rows in scored.groupby(_group_names(scored[column].replace("", None))):
        people, accuracy = rows["participant"].nunique(), float(right[rows.index].mean())
        if people >= SMALLEST_GROUP:
            groups.append(Subgroup(str(name), people, accuracy, metrics.plain(difference[rows.index].mean())))
    return groups[:MOST_GROUPS]


def evaluate(
    scored: pd.DataFrame,
    instrument: Instrument,
    groups: Sequence[str] = (),
    measure: Callable[..., Agreement] = metrics.agreement,
) -> Evaluation:
    """Evaluate `Model.score_answers`'s table, given `participant`, `human_score` and perhaps `rater1` and `rater2`.

    `groups` names columns, such as gender, by which to compare. `measure` computes each agreement.
    """

    def compare(rows: pd.DataFrame, truth: str, other: str) -> Agreement:
        found = measure(rows[truth], rows[other], instrument.scale, pd.factorize(rows["participant"])[0])
        found.measures["r"] = metrics.correlation(rows[truth], rows[other])
        found.measures["smd"] = metrics.standardised_mean_difference(rows[truth], rows[other])
        return found

    scored, raters = scored.reset_index(drop=True), None
    right = (scored["model_score"] == scored["human_score"]).astype(bool)
    double = scored[scored.reindex(columns=columns.RATERS).isin(instrument.scale).all(axis=1)]
    if not double.empty:
        prmse = metrics.prmse(*double[[*columns.RATERS, "expected_score"]].to_numpy(float).T)
        raters = AgainstFirstRater(compare(double, "rater1", "model_score"), compare(double, "rater1", "rater2"), prmse)
    return Evaluation(
        all=compare(scored, "human_score", "model_score"),
        distinct=compare(scored.drop_duplicates(["item", "response"]), "human_score", "model_score"),
        raters=raters,
        totals=_totals(scored, instrument),
        calibration=_calibration(scored["confidence"], right),
        review=_review(scored, right),
        subgroups={column: _subgroups(scored, right, column) for column in groups},
    )
