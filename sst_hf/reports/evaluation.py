"""A model's evaluation, and what training found, as text for the terminal."""

from collections.abc import Sequence
from typing import Any

from sst_hf.models.manifest import Manifest

_MEASURES = {
    "n": "n",
    "accuracy": "accuracy",
    "adjacent": "adjacent_agreement",
    "Cohen κ": "cohen_kappa",
    "Fleiss κ": "fleiss_kappa",
    "QWK": "quadratic_kappa",
    "r": "r",
    "SMD": "smd",
}


def _cell(value: object) -> str:
    return "-" if value is None else f"{value:.3f}" if isinstance(value, float) else str(value)


def _table(header: Sequence[object], rows: Sequence[Sequence[object]]) -> str:
    cells = [[_cell(value) for value in row] for row in (header, *rows)]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    return "\n".join("  ".join(["", row[0].ljust(widths[0]), *map(str.rjust, row[1:], widths[1:])]) for row in cells)


def _accuracy(agreement: dict[str, Any]) -> str:
    interval = agreement.get("intervals", {}).get("accuracy")
    return f"{agreement['accuracy']:.3f}" + (" (95% interval {:.3f} to {:.3f})".format(*interval) if interval else "")


def _agreements(named: dict[str, dict[str, Any]]) -> str:
    return _table(["", *_MEASURES], [[name, *(row[key] for key in _MEASURES.values())] for name, row in named.items()])


def describe_evaluation(result: dict[str, Any], scale: Sequence[int]) -> str:
    distinct, review, calibration = result["distinct"], result["review"], result["calibration"]
    parts = [
        f"Accuracy: {_accuracy(result['all'])} on all answers, {_accuracy(distinct)} on distinct ones.",
        "Model against the human score (usual limits: QWK and r at least 0.70, SMD within 0.15)\n"
        + _agreements({"all": result["all"], "distinct": distinct}),
        "Distinct answers by human score\n"
        + _table(
            ["", *(f"model {score}" for score in scale), "precision", "recall", "F1"],
            [
                [f"human {score}", *counts, *(distinct[f"{name}_{score}"] for name in ("precision", "recall", "f1"))]
                for score, counts in zip(scale, distinct["confusion"], strict=True)
            ],
        ),
    ]
    if raters := result["raters"]:
        kappas = [raters[name]["quadratic_kappa"] for name in ("second_rater", "model")]
        drop = None if None in kappas else kappas[0] - kappas[1]
        parts.append(
            "Against the first rater, on the rows that two people scored\n"
            + _agreements({"model": raters["model"], "second rater": raters["second_rater"]})
            + f"\n  Drop in QWK {_cell(drop)} (usual limit 0.10); PRMSE {_cell(raters['prmse'])}"
        )
    if totals := result["totals"]:
        parts.append(
            f"Totals of {totals['n']} complete participants\n"
            f"  r {_cell(totals['r'])}; bias {totals['bias']:+.2f}; mean absolute error "
            f"{totals['mean_absolute_error']:.2f}\n"
            f"  Bias by fifth, weakest first: {' '.join(f'{bias:+.2f}' for bias in totals['bias_by_fifth'])}\n"
            f"  The 95% interval, {totals['interval_width']:.1f} points wide on average, holds "
            f"{totals['interval_coverage']:.1%} of the human totals"
        )
    parts += [
        f"Calibration: expected error {calibration['expected_error']:.3f}\n"
        + _table(["n", "confidence", "accuracy"], [list(row.values()) for row in calibration["bins"]]),
        f"Review: {review['flagged']:.1%} flagged; accuracy once corrected {review['accuracy_after_review']:.3f}\n"
        + _table(["reviewed", "accuracy"], [[f"{row['share']:.0%}", row["accuracy"]] for row in review["curve"]]),
    ]
    parts += [
        f"By {column} (usual limit of the standardised difference: 0.10)\n"
        + _table(["", "participants", "accuracy", "difference"], [list(group.values()) for group in groups])
        for column, groups in result["subgroups"].items()
    ]
    return "\n\n".join(parts)


def describe_training(manifest: Manifest) -> str:
    estimate = manifest.estimate
    generous = "so the model flags generously. Review what it flags, and train again with those scores."
    if estimate is None:
        return f"No estimate of accuracy: that needs scored answers from several participants, {generous}"
    accuracy, point = _accuracy(estimate.agreement.to_json()), manifest.review_point
    measured = f"Estimated accuracy on new participants' distinct answers: {accuracy}, by {estimate.method}."
    if not estimate.reliable or point is None:
        return f"{measured}\nThat is too little data to trust, {generous}"
    review = f"It flags about {point.share:.0%} of answers; with those corrected, {point.accuracy:.1%} are right."
    return f"{measured}\n{review}"
