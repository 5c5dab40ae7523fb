"""A model's evaluation, and what training found, as text for the terminal."""

from collections.abc import Sequence
from dataclasses import astuple

from sst_hf.models.manifest import Manifest
from sst_hf.reports import page
from sst_hf.scoring.evaluation import Evaluation, SplitEvaluation
from sst_hf.statistics.agreement import Agreement


def _cell(value: float | None) -> str:
    return "-" if value is None else f"{value:.3f}"


def _aligned(table: str) -> str:
    """Lines of cells with `|` between them, as indented columns. The first cell may hold a `|` of its own."""
    lines = table.splitlines()
    rows = [line.rsplit("|", lines[0].count("|")) for line in lines]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join("  ".join(["", row[0].ljust(widths[0]), *map(str.rjust, row[1:], widths[1:])]) for row in rows)


def describe_evaluation(evaluation: Evaluation, scale: Sequence[int], split: SplitEvaluation | None = None) -> str:
    """The figures as text. With `split`, a heading says which answers they are and whether they were held out."""
    templates = page.environment().overlay(autoescape=False)
    templates.filters = templates.filters | {"cell": _cell, "aligned": _aligned, "accuracy": _accuracy}
    return templates.get_template("evaluation.txt.j2").render(vars(evaluation), scale=scale, split=split).rstrip()


def _accuracy(agreement: Agreement) -> str:
    interval = agreement.intervals.get("accuracy")
    return f"{agreement.accuracy:.3f}" + (" (95% interval {:.3f} to {:.3f})".format(*interval) if interval else "")


def describe_training(manifest: Manifest) -> str:
    """What a new model's manifest says of its accuracy, and of how much it flags."""
    estimate = manifest.estimate
    advice = (
        "Its scores are a first guess: it flags every answer, and gives totals no interval. "
        "Review answers, and train again with those scores."
    )
    if estimate is None:
        return f"No estimate of accuracy: that needs scored answers from more participants.\n{advice}"
    accuracy, point = _accuracy(estimate.agreement), manifest.review_point
    measured = f"Estimated accuracy on new participants' distinct answers: {accuracy}, by {estimate.method}."
    if estimate.forecast:
        expected = "{:.3f} (95% interval {:.3f} to {:.3f})".format(*astuple(estimate.forecast))
        measured = (
            f"Estimated accuracy on new participants' distinct answers: {expected}.\n"
            f"That allows for a new sample: {estimate.agreement.accuracy:.3f} was measured, by {estimate.method}."
        )
    if not estimate.reliable or point is None:
        return f"{measured}\nThat is too little data to trust. {advice}"
    review = f"It flags about {point.share:.0%} of answers; with those corrected, {point.accuracy:.1%} are right."
    return f"{measured}\n{review}"
