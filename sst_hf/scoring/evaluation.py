"""A model's scores against human ones, in the measures that the field expects."""

from typing import Any

import numpy as np
import pandas as pd

from sst_hf.instrument import Instrument
from sst_hf.scoring.totals import totals
from sst_hf.statistics import agreement as metrics

REVIEW_SHARES = (0.0, 0.05, 0.1, 0.15, 0.2, 0.3, 0.5)
CONFIDENCE_EDGES = (0.0, 0.5, 0.6, 0.7, 0.8, 0.9, 0.95, 0.99, 1.0)
SMALLEST_GROUP = 2  # participants
MOST_GROUPS = 20


def _agreement(rows: pd.DataFrame, instrument: Instrument, first: str, second: str) -> dict[str, Any]:
    return metrics.agreement(
        rows[first], rows[second], instrument.scale, pd.factorize(rows["participant"])[0]
    ).to_json() | {
        "r": metrics.correlation(rows[first], rows[second]),
        "smd": metrics.standardised_mean_difference(rows[first], rows[second]),
    }


def _raters(scored: pd.DataFrame, instrument: Instrument) -> dict[str, Any] | None:
    """The model and the second rater, each against the first rater on the same rows."""
    if not {"rater1", "rater2"} <= set(scored.columns):
        return None
    double = scored[scored["rater1"].isin(instrument.scale) & scored["rater2"].isin(instrument.scale)]
    if double.empty:
        return None
    return {
        "model": _agreement(double, instrument, "rater1", "model_score"),
        "second_rater": _agreement(double, instrument, "rater1", "rater2"),
        "prmse": metrics.prmse(*double[["rater1", "rater2", "expected_score"]].to_numpy(float).T),
    }


def _totals(scored: pd.DataFrame, instrument: Instrument) -> dict[str, Any] | None:
    if "cohort" in scored:  # someone who was retested has a total in each cohort
        scored = scored.assign(participant=scored["cohort"] + " " + scored["participant"])
    single = scored[~scored["participant"].isin(scored["participant"][scored.duplicated(["participant", "item"])])]
    table = totals(single, instrument)
    table["human"] = table["participant"].map(single.groupby("participant")["human_score"].sum())
    table = table.dropna(subset="total").sort_values("human", kind="stable")
    if len(table) < 5:
        return None
    human, error = table["human"].to_numpy(float), (table["total"] - table["human"]).to_numpy(float)
    return {
        "n": len(table),
        "r": metrics.correlation(human, human + error),
        "bias": float(error.mean()),
        "mean_absolute_error": float(np.abs(error).mean()),
        "bias_by_fifth": [float(part.mean()) for part in np.array_split(error, 5)],  # the weakest first
        "interval_coverage": float(table["human"].between(table["total_low"], table["total_high"]).mean()),
        "interval_width": float((table["total_high"] - table["total_low"]).mean()),
    }


def _calibration(confidence: pd.Series, right: pd.Series) -> dict[str, Any]:
    bins = pd.DataFrame({"confidence": confidence, "right": right}).groupby(pd.cut(confidence, CONFIDENCE_EDGES))
    table = bins.agg(n=("right", "size"), confidence=("confidence", "mean"), accuracy=("right", "mean"))
    error = np.average((table["confidence"] - table["accuracy"]).abs(), weights=table["n"])
    return {"expected_error": float(error), "bins": table.to_dict("records")}


def _review(scored: pd.DataFrame, right: pd.Series) -> dict[str, Any]:
    wrong = ~right.to_numpy()[np.argsort(scored["confidence"].to_numpy(), kind="stable")]
    return {
        "flagged": float(scored["flagged"].mean()),
        "accuracy_after_review": float((right | scored["flagged"]).mean()),
        "curve": [
            {"share": share, "accuracy": float(1 - wrong[round(share * len(wrong)) :].sum() / len(wrong))}
            for share in REVIEW_SHARES
        ],
    }


def _subgroups(scored: pd.DataFrame, column: str) -> list[dict[str, Any]]:
    """Per group, RSMTool's difference of standardised means. A number with many values is cut into thirds."""
    values = scored[column].replace("", None)
    numbers = pd.to_numeric(values, errors="coerce")
    if numbers.count() == values.count() and numbers.nunique() > 5:
        thirds = numbers.groupby(pd.qcut(numbers, 3, duplicates="drop"))
        values = (thirds.transform("min").map("{:g}".format) + "–" + thirds.transform("max").map("{:g}".format))[
            numbers.notna()
        ]
    model, human = (
        (scored[name] - scored[name].mean()) / scored[name].std() for name in ("model_score", "human_score")
    )
    return [
        {
            "group": str(name),
            "participants": rows["participant"].nunique(),
            "accuracy": float((rows["model_score"] == rows["human_score"]).mean()),
            "difference": metrics.plain((model - human)[rows.index].mean()),
        }
        for name, rows in scored.groupby(values)
        if rows["participant"].nunique() >= SMALLEST_GROUP
    ][:MOST_GROUPS]


def evaluate(scored: pd.DataFrame, instrument: Instrument, groups: tuple[str, ...] = ()) -> dict[str, Any]:
    """From `Model.score_answers`'s table with `participant` and `human_score`, and perhaps `rater1` and `rater2`.

    `groups` names columns, such as gender, by which to compare. A part that the table cannot give is None.
    """
    scored = scored.reset_index(drop=True)
    right = (scored["model_score"] == scored["human_score"]).astype(bool)
    return {
        "all": _agreement(scored, instrument, "human_score", "model_score"),
        "distinct": _agreement(scored.drop_duplicates(["item", "response"]), instrument, "human_score", "model_score"),
        "raters": _raters(scored, instrument),
        "totals": _totals(scored, instrument),
        "calibration": _calibration(scored["confidence"], right),
        "review": _review(scored, right),
        "subgroups": {column: _subgroups(scored, column) for column in groups},
    }
