"""The experiments' tables, as text, with the paper's figures beside ours."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from statistics import stdev
from typing import Any

from sst_hf.corpus.splits import CONFIGS, PAIRINGS
from sst_hf.experiments import paper
from sst_hf.experiments.conditions import PERCENTAGES, REVIEWED, RUBRIC_ALONE
from sst_hf.experiments.results import Results

PAPER = "paper"
MISSING = "–"
_BEYOND_THE_PAPER = (RUBRIC_ALONE, "retest", "dropped-pairs", "mind-ca")
_PER_CLASS = {"precision": "P", "recall": "R", "f1": "F1"}
_AVERAGES = {f"{m}_{mean}": f"{short} {mean}" for mean in ("macro", "weighted") for m, short in _PER_CLASS.items()}

Summary = dict[str, Any]


@dataclass(frozen=True)
class ResultTable:
    title: str
    note: str
    header: Sequence[str]
    rows: Sequence[Sequence[str]]
    labels: int = 2  # the first columns, which hold names and not numbers


def _number(value: float | None, decimals: int = 3) -> str:
    return MISSING if value is None else f"{value:.{decimals}f}"


def _with_interval(value: float | None, interval: Sequence[float] | None) -> str:
    return _number(value) + (f" [{interval[0]:.3f}, {interval[1]:.3f}]" if interval else "")


def _measure(summary: Summary, name: str) -> str:
    return _number(summary["measures"].get(name))


def _accuracy(summary: Summary | None, spread: bool = False) -> str:
    """With `spread`: ± the standard deviation over folds, or for one fit its 95% interval."""
    if summary is None:
        return MISSING
    value, by_fold = summary["measures"]["accuracy"], summary.get("accuracy_by_fold", ())
    mark = "*" if summary.get("derived") else "†" if summary.get("folds_with_one_class") else ""
    if spread and len(by_fold) > 1:
        return f"{value:.3f} ± {stdev(by_fold):.3f}{mark}"
    return _with_interval(value, summary.get("intervals", {}).get("accuracy") if spread else None) + mark


def by_model(results: Results) -> dict[str, dict[str, Summary]]:
    """Each model's summaries by condition, the paper's first."""
    printed = {name: {"measures": given, "derived": name in paper.DERIVED} for name, given in paper.FIGURES.items()}
    return {PAPER: printed} | {name: model["conditions"] for name, model in results["models"].items()}


def _rows(results: Results, conditions: Sequence[str], cells: Callable[[Summary], list[str]]) -> list[list[str]]:
    """A row for each condition and model. None at all if only the paper has figures."""
    rows = [
        [condition.removeprefix("exp1-").removeprefix("exp2-"), model, *cells(summaries[condition])]
        for condition in conditions
        for model, summaries in by_model(results).items()
        if condition in summaries
    ]
    return rows if any(row[1] != PAPER for row in rows) else []


def _configs(prefix: str) -> list[str]:
    return [name for name in CONFIGS if name.startswith(prefix)]


def _overview(results: Results) -> ResultTable:
    models = by_model(results)
    paper_names = [*_configs("exp2"), *_configs("exp1"), *(f"literal-{pairing}" for pairing in PAIRINGS)]

    def cell(summary: Summary | None, condition: str) -> str:
        kappa = f" ({_measure(summary, 'fleiss_kappa')})" if summary and condition.startswith("exp2") else ""
        return _accuracy(summary) + kappa

    rows = [
        [name, *(cell(found.get(name), name) for found in models.values())]
        for name in (*paper_names, *_BEYOND_THE_PAPER)
        if any(name in model["conditions"] for model in results["models"].values())
    ]
    note = (
        "Accuracy, and for Experiment 2 Fleiss' κ. The model named lexical also learns from model-written examples, "
        "made from the rubric and the scoring guide, so its responses conditions are not responses alone; "
        "lexical-no-examples learns from the condition's rows only. Every model but a judge is followed by the "
        "project's rules for answers that earn 0. The literal conditions have the test answers in training."
    )
    return ResultTable("Overview", note, ["Condition", *models], rows, 1)


def _raters(results: Results) -> ResultTable:
    rows = [
        [
            *(cohort, str(found["n"]), _number(found["accuracy"])),
            _with_interval(found["fleiss_kappa"], found.get("intervals", {}).get("fleiss_kappa")),
            _number(paper.RATERS_KAPPA.get(cohort), 2),
        ]
        for cohort, found in results["raters"].items()
    ]
    header = ["Cohort", "Answers", "Agreement", "Fleiss' κ", "Paper's κ"]
    return ResultTable("The raters' agreement", "On the answers that both raters scored.", header, rows, 1)


def _experiment1(results: Results) -> ResultTable:
    def cells(summary: Summary) -> list[str]:
        return [_accuracy(summary, spread=True), *(_measure(summary, name) for name in _AVERAGES)]

    note = "Means over five folds of the pilot's distinct answers. No test answer is among the training answers."
    summaries = (found.get(name, {}) for found in by_model(results).values() for name in _configs("exp1"))
    if equal := max(summary.get("equal_to_criterion", 0) for summary in summaries):
        note += f" In the same-pair conditions that train on the rubric, {equal} of them equal a criterion."
    header = ["Condition", "Model", "Accuracy", *_AVERAGES.values()]
    return ResultTable("Experiment 1 (Table 3)", note, header, _rows(results, _configs("exp1"), cells))


def _literal(results: Results) -> ResultTable:
    models, rows = by_model(results), []
    for pairing in PAIRINGS:
        leak_free, literal = f"exp1-combination-{pairing}", f"literal-{pairing}"
        printed = _accuracy(models[PAPER][leak_free])
        rows += [
            [pairing, model, _accuracy(found.get(leak_free)), _accuracy(found[literal]), printed]
            for model, found in models.items()
            if literal in found
        ]
    note = (
        "As the paper words its combination conditions, training holds all responses, the test fold's too. The "
        "literal column does that on purpose: it measures memory, and says nothing about new answers."
    )
    header = ["Condition", "Model", "Leak-free", "Literal", "Paper"]
    return ResultTable("Diagnostic: the combination, read literally", note, header, rows)


def _experiment2(results: Results) -> ResultTable:
    def cells(summary: Summary) -> list[str]:
        return [_accuracy(summary, spread=True), *(_measure(summary, name) for name in ("fleiss_kappa", *_AVERAGES))]

    header = ["Condition", "Model", "Accuracy", "Fleiss' κ", *_AVERAGES.values()]
    note = "Trained on the pilot, the rubric or both, and tested on Study 1's distinct answers."
    return ResultTable("Experiment 2 (Table 4)", note, header, _rows(results, _configs("exp2"), cells))


def _confusion(results: Results) -> ResultTable:
    rows = [
        [
            *(model, str(score)),
            *(map(str, summary["confusion"][score]) if model != PAPER else [MISSING] * 3),
            *(_number(summary["measures"][f"{name}_{score}"], 2) for name in _PER_CLASS),
        ]
        for model, found in by_model(results).items()
        if (summary := found.get("exp2-responses"))
        for score in range(3)
    ]
    header = ["Model", "Human score", "Given 0", "Given 1", "Given 2", "Precision", "Recall", "F1"]
    return ResultTable(
        "Confusion (Table 5)", "Experiment 2's responses condition.", header, rows if len(rows) > 3 else []
    )


def _fair_comparison(results: Results) -> ResultTable:
    def cells(summary: Summary) -> list[str]:
        if "unseen" not in summary:
            return []
        both = summary["double_scored"] or {}
        kappas = (_number(both.get(name)) for name in ("raters", "rater1", "rater2"))
        return [f"{summary['unseen']['n']:,}", _number(summary["unseen"]["accuracy"]), str(both.get("n", 0)), *kappas]

    rows = [row for row in _rows(results, _configs("exp2"), cells) if row[1] != PAPER]
    note = (
        "New texts are the test answers that equal no training answer or criterion. The three κ are Fleiss', "
        "on the same rows: the test answers that both raters scored."
    )
    header = ["Condition", "Model", "New texts", "Accuracy", "Double-scored", "κ raters", "κ with 1st", "κ with 2nd"]
    return ResultTable("Experiment 2, on new texts and beside the raters", note, header, rows)


def _series(results: Results, conditions: Sequence[str]) -> Iterator[tuple[str, list[str]]]:
    for model, found in by_model(results).items():
        if any(name in found for name in conditions if name != RUBRIC_ALONE):
            yield model, [_accuracy(found.get(name)) for name in conditions]


def _curve(results: Results) -> ResultTable:
    rows = [[model, *cells] for model, cells in _series(results, [f"curve-{share}" for share in PERCENTAGES])]
    note = "Accuracy on Study 1's distinct answers, from the criteria and a random share of the pilot's distinct ones."
    header = ["Model", *(f"{share}%" for share in PERCENTAGES)]
    return ResultTable("Learning curve (Figure 1)", note, header, rows if len(rows) > 1 else [], 1)


def cold_start_conditions(choice: str) -> list[str]:
    """From none of the pilot to all of it, where the choice makes no difference."""
    return [RUBRIC_ALONE, *(f"{choice}-{count}" for count in REVIEWED), "reviewed-all"]


def _cold_start(results: Results) -> ResultTable:
    rows = [
        [model, label, *cells]
        for choice, label in (("reviewed", "least confident"), ("random", "random"))
        for model, cells in _series(results, cold_start_conditions(choice))
    ]
    note = (
        "A model learns from the rubric alone and scores the pilot. Some distinct answers then get their human "
        "scores, and it is refitted once. Accuracy on Study 1's distinct answers. Random is a mean of three draws."
    )
    header = ["Model", "Answers chosen", "0", *map(str, REVIEWED), "All"]
    return ResultTable("Cold start", note, header, sorted(rows, key=lambda row: row[0]))


def _others(results: Results) -> ResultTable:
    def cells(summary: Summary) -> list[str]:
        sizes = [str(summary["folds"]), f"{summary['n']:,}"]
        commonest = _number(summary["commonest_score_share"])
        return [*sizes, _accuracy(summary, spread=True), _measure(summary, "fleiss_kappa"), commonest]

    note = (
        "rubric-alone: the criteria, tested on Study 1. retest: the pilot, Study 1 and the rubric, tested on Study 2, "
        "whose people mostly took Study 1. dropped-pairs: their key in the scoring guide, tested on the pilot, from "
        "which that key was written. mind-ca: English answers by children, in folds of a tenth of the children "
        "(Kovatchev et al., 2020, CC BY 4.0). The last column is the accuracy of always giving the commonest score."
    )
    header = ["Condition", "Model", "Folds", "Answers", "Accuracy", "Fleiss' κ", "Commonest score"]
    rows = _rows(results, _BEYOND_THE_PAPER, cells)
    return ResultTable("Beyond the paper", note, header, rows)


def _models(results: Results) -> ResultTable:
    rows = [
        [name, ", ".join(f"{key}: {value}" for key, value in model["settings"].items())]
        for name, model in results["models"].items()
    ]
    return ResultTable("Models", "The settings behind each name.", ["Model", "Settings"], rows)


def tables(results: Results) -> dict[str, ResultTable]:
    """By name, in reading order. A table of which nothing has been run is left out."""
    makers = _raters, _experiment1, _literal, _experiment2, _confusion, _fair_comparison, _curve, _cold_start, _others
    return {make.__name__[1:]: table for make in (_overview, *makers, _models) if (table := make(results)).rows}
