"""The experiments' plots. A model has one colour in all of them, and the paper is black."""

from collections.abc import Sequence
from typing import Any

from matplotlib.axes import Axes
from matplotlib.figure import Figure

from sst_hf.experiments.conditions import CURVE
from sst_hf.experiments.results import Results
from sst_hf.experiments.summary import Summary
from sst_hf.experiments.tables import COLD_START, PAPER, PUBLISHED, by_model


def _axes(x_label: str, y_label: str, height: float = 3.6) -> tuple[Figure, Axes]:
    figure = Figure(figsize=(9, height), layout="constrained")
    axes = figure.subplots()
    axes.set(xlabel=x_label, ylabel=y_label)
    axes.spines[["top", "right"]].set_visible(False)
    axes.grid(color="#e4e7eb")
    return figure, axes


def _styled(results: Results) -> list[tuple[dict[str, Summary], dict[str, Any]]]:
    return [
        (found, {"label": model, "color": "black", "marker": "D"})
        if model == PAPER
        else (found, {"label": model, "color": f"C{index - 1}", "marker": "o"})
        for index, (model, found) in enumerate(by_model(results).items())
    ]


def _line(axes: Axes, points: Sequence[tuple[float, Summary]], **style: Any) -> None:
    if points:
        axes.plot([x for x, _ in points], [summary.accuracy for _, summary in points], **style)


def _curve_points(found: dict[str, Summary], scale: float = 1) -> list[tuple[float, Summary]]:
    return [(share * scale, found[name]) for name, share in CURVE.items() if name in found]


def _with_legend(figure: Figure) -> Figure:
    figure.legend(loc="outside right upper", frameon=False)
    return figure


def accuracies(results: Results, conditions: Sequence[str]) -> Figure:
    """A dot for each model's accuracy in each of the conditions."""
    figure, axes = _axes("Accuracy", "", 0.9 + 0.4 * len(conditions))
    for found, style in _styled(results):
        by_row = {row: found[name].accuracy for row, name in enumerate(conditions) if name in found}
        if by_row:
            axes.plot(list(by_row.values()), list(by_row), linestyle="", **style)
    axes.set_yticks(range(len(conditions)), [name.partition("-")[2] for name in conditions])
    axes.set_ylim(len(conditions) - 0.5, -0.5)
    return _with_legend(figure)


def learning_curve(results: Results) -> Figure:
    """Each model's accuracy against the share of the pilot that it learnt from."""
    figure, axes = _axes("Share of the pilot's distinct answers in training (%)", "Accuracy on Study 1")
    for found, style in _styled(results):
        _line(axes, _curve_points(found), linestyle=":" if style["label"] == PAPER else "-", **style)
    return _with_legend(figure)


def cold_start(results: Results) -> Figure:
    """Each model's accuracy against the number of answers reviewed."""
    figure, axes = _axes("Pilot answers reviewed", "Accuracy on Study 1")
    (printed, paper_style), *models = _styled(results)
    points = _curve_points(printed, PUBLISHED["curve_answers"] / 100)
    _line(axes, points, linestyle=":", **paper_style | {"label": "paper, Figure 1"})
    for found, style in models:
        for choice, conditions in COLD_START.items():
            points = [(found[name].training_answers, found[name]) for name in conditions if name in found]
            dashes = {"linestyle": "--", "fillstyle": "none"} if choice == "random" else {}
            if len(points) > 1:
                _line(axes, points, **style | dashes | {"label": f"{style['label']}, {choice}"})
    return _with_legend(figure)
