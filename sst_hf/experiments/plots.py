"""The experiments' plots. A model has one colour in all of them, and the paper is black."""

from collections.abc import Sequence
from typing import Any

from matplotlib.axes import Axes
from matplotlib.figure import Figure

from sst_hf.corpus.splits import CONFIGS
from sst_hf.experiments import paper
from sst_hf.experiments.conditions import PERCENTAGES
from sst_hf.experiments.results import Results
from sst_hf.experiments.tables import PAPER, Summary, by_model, cold_start_conditions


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
        axes.plot([x for x, _ in points], [summary["measures"]["accuracy"] for _, summary in points], **style)


def _curve_points(found: dict[str, Summary], scale: float = 1) -> list[tuple[float, Summary]]:
    return [(share * scale, found[name]) for share in PERCENTAGES if (name := f"curve-{share}") in found]


def _with_legend(figure: Figure) -> Figure:
    figure.legend(loc="outside right upper", frameon=False)
    return figure


def accuracies(results: Results, experiment: str) -> Figure:
    names = [name for name in CONFIGS if name.startswith(experiment)]
    figure, axes = _axes("Accuracy", "", 0.9 + 0.4 * len(names))
    for found, style in _styled(results):
        if rows := [row for row, name in enumerate(names) if name in found]:
            axes.plot([found[names[row]]["measures"]["accuracy"] for row in rows], rows, linestyle="", **style)
    axes.set_yticks(range(len(names)), [name.removeprefix(f"{experiment}-") for name in names])
    axes.set_ylim(len(names) - 0.5, -0.5)
    return _with_legend(figure)


def learning_curve(results: Results) -> Figure:
    figure, axes = _axes("Share of the pilot's distinct answers in training (%)", "Accuracy on Study 1")
    for found, style in _styled(results):
        _line(axes, _curve_points(found), linestyle=":" if style["label"] == PAPER else "-", **style)
    return _with_legend(figure)


def cold_start(results: Results) -> Figure:
    figure, axes = _axes("Pilot answers reviewed", "Accuracy on Study 1")
    (printed, paper_style), *models = _styled(results)
    points = _curve_points(printed, paper.CURVE_ANSWERS / 100)
    _line(axes, points, linestyle=":", **paper_style | {"label": "paper, Figure 1"})
    for found, style in models:
        for choice, label, dashes in (("reviewed", "least confident", "-"), ("random", "random", "--")):
            if len(names := [name for name in cold_start_conditions(choice) if name in found]) > 1:
                own = {"label": f"{style['label']}, {label}", "fillstyle": "none" if choice == "random" else "full"}
                points = [(found[name]["training_answers"], found[name]) for name in names]
                _line(axes, points, linestyle=dashes, **style | own)
    return _with_legend(figure)
