"""The rows of the experiments' tables, with the paper's figures beside ours. Their text is in wording.yaml."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import stdev

import yaml

from sst_hf.corpus.splits import PAIRINGS
from sst_hf.experiments.conditions import CURVE, EXPERIMENT1, EXPERIMENT2, REVIEWED, RUBRIC_ALONE
from sst_hf.experiments.results import Results
from sst_hf.experiments.summary import BesideRaters, Summary

WORDING = yaml.safe_load(Path(__file__).with_name("wording.yaml").read_bytes())
PUBLISHED = yaml.safe_load(Path(__file__).with_name("paper.yaml").read_bytes())
PAPER = "paper"
MISSING = "–"
COLD_START = {  # by how the answers were chosen: the conditions from none of the pilot to all of it
    label: [RUBRIC_ALONE, *(f"{choice}-{count}" for count in REVIEWED), "reviewed-all"]
    for label, choice in (("least confident", "reviewed"), ("random", "random"))
}
_BEYOND_THE_PAPER = (RUBRIC_ALONE, "retest", "dropped-pairs", "mind-ca")
_PER_CLASS = ("precision", "recall", "f1")
_AVERAGES = [f"{measure}_{mean}" for mean in ("macro", "weighted") for measure in _PER_CLASS]

ByModel = dict[str, dict[str, Summary]]  # by model, and then by condition
Rows = list[list[str]]


class DerivedSummary(Summary):
    """A figure that the paper does not state, but that follows from its averages."""


@dataclass
class ResultTable:
    title: str
    note: str
    header: list[str]
    rows: Rows
    labels: int = 2  # the first columns, which hold names and not numbers


def by_model(results: Results) -> ByModel:
    """Each model's summaries by condition, the paper's first."""
    paper = {
        condition: DerivedSummary(measures) if condition in PUBLISHED["derived"] else Summary(measures)
        for condition, measures in PUBLISHED["figures"].items()
    }
    return {PAPER: paper} | {name: model.conditions for name, model in results.models.items()}


def _number(value: float | None, interval: Sequence[float] | None = None, decimals: int = 3) -> str:
    number = MISSING if value is None else f"{value:.{decimals}f}"
    return f"{number} [{interval[0]:.3f}, {interval[1]:.3f}]" if interval else number


def _accuracy(summary: Summary | None, spread: bool = False) -> str:
    """With `spread`: ± the standard deviation over folds, or for one fit its 95% interval."""
    if summary is None:
        return MISSING
    mark = "*" if isinstance(summary, DerivedSummary) else "†" if summary.folds_with_one_class else ""
    if spread and summary.folds > 1:
        return f"{summary.accuracy:.3f} ± {stdev(summary.accuracy_by_fold):.3f}{mark}"
    return _number(summary.accuracy, summary.intervals.get("accuracy") if spread else None) + mark


def _measures(summary: Summary, *names: str) -> list[str]:
    return [_accuracy(summary, spread=True), *(_number(summary.measures.get(name)) for name in names)]


def _by_condition(models: ByModel, conditions: Sequence[str], cells: Callable[[Summary], list[str]]) -> Rows:
    """A row for each condition and model."""
    return [
        [condition.removeprefix("exp1-").removeprefix("exp2-"), model, *cells(summaries[condition])]
        for condition in conditions
        for model, summaries in models.items()
        if condition in summaries
    ]


def _series(models: ByModel, conditions: Sequence[str], *label: str) -> Rows:
    """A row of accuracies for each model that has run any of the conditions."""
    return [
        [model, *label, *(_accuracy(summaries.get(name)) for name in conditions)]
        for model, summaries in models.items()
        if any(name in summaries for name in conditions if name != RUBRIC_ALONE)
    ]


def _overview(models: ByModel) -> Rows:
    def cell(summary: Summary | None, condition: str) -> str:
        kappa = f" ({_number(summary.measures.get('fleiss_kappa'))})" if summary and condition in EXPERIMENT2 else ""
        return _accuracy(summary) + kappa

    return [
        [name, *(cell(summaries.get(name), name) for summaries in models.values())]
        for name in (*EXPERIMENT2, *EXPERIMENT1, *(f"literal-{pairing}" for pairing in PAIRINGS), *_BEYOND_THE_PAPER)
        if any(name in summaries for model, summaries in models.items() if model != PAPER)
    ]


def _raters(results: Results) -> Rows:
    rows = []
    for cohort, found in results.raters.items():
        kappa = _number(found.measures["fleiss_kappa"], found.intervals.get("fleiss_kappa"))
        papers = _number(PUBLISHED["raters_kappa"].get(cohort), decimals=2)
        rows.append([cohort, str(found.n), _number(found.accuracy), kappa, papers])
    return rows


def _literal(models: ByModel) -> Rows:
    rows = []
    for pairing in PAIRINGS:
        leak_free, literal = f"exp1-combination-{pairing}", f"literal-{pairing}"
        for model, summaries in models.items():
            if literal in summaries:
                compared = summaries.get(leak_free), summaries[literal], models[PAPER][leak_free]
                rows.append([pairing, model, *map(_accuracy, compared)])
    return rows


def _confusion(models: ByModel) -> Rows:
    rows = []
    for model, summaries in models.items():
        summary = summaries.get("exp2-responses")
        if summary:
            for score, counts in enumerate(summary.confusion or [[MISSING] * 3] * 3):
                measures = [_number(summary.measures[f"{name}_{score}"], decimals=2) for name in _PER_CLASS]
                rows.append([model, str(score), *(str(count) for count in counts), *measures])
    return rows


def _fair_comparison(summary: Summary) -> list[str]:
    both = summary.double_scored or BesideRaters()
    kappas = map(_number, (both.raters, both.rater1, both.rater2))
    return [f"{summary.unseen.n:,}", _number(summary.unseen.accuracy), str(both.n), *kappas]


def _beyond_the_paper(summary: Summary) -> list[str]:
    commonest = _number(summary.commonest_score_share)
    return [str(summary.folds), f"{summary.n:,}", *_measures(summary, "fleiss_kappa"), commonest]


def tables(results: Results) -> dict[str, ResultTable]:
    """The tables by name, in reading order. One of which nothing has been run is left out."""
    models = by_model(results)
    ours = {name: model.conditions for name, model in results.models.items()}
    cold_start = [row for label, conditions in COLD_START.items() for row in _series(models, conditions, label)]
    rows = {
        "overview": _overview(models),
        "raters": _raters(results),
        "experiment1": _by_condition(models, EXPERIMENT1, lambda summary: _measures(summary, *_AVERAGES)),
        "literal": _literal(models),
        "experiment2": _by_condition(models, EXPERIMENT2, lambda found: _measures(found, "fleiss_kappa", *_AVERAGES)),
        "confusion": _confusion(models),
        "fair_comparison": _by_condition(ours, EXPERIMENT2, _fair_comparison),
        "curve": _series(models, list(CURVE)),
        "cold_start": sorted(cold_start, key=lambda row: row[0]),
        "others": _by_condition(models, _BEYOND_THE_PAPER, _beyond_the_paper),
        "models": [[name, model.described_settings] for name, model in results.models.items()],
    }
    made = {name: ResultTable(**text, rows=rows[name]) for name, text in WORDING["tables"].items()}
    made["overview"].header = [*made["overview"].header, *models]
    made["curve"].header = [*made["curve"].header, *(f"{share}%" for share in CURVE.values())]
    made["cold_start"].header = [*made["cold_start"].header, "0", *map(str, REVIEWED), "All"]
    equal = max(found[name].equal_to_criterion for found in models.values() for name in EXPERIMENT1 if name in found)
    if equal:
        made["experiment1"].note += " " + WORDING["equal_to_criterion"].format(count=equal)
    return {name: table for name, table in made.items() if any(PAPER not in row[:2] for row in table.rows)}
