"""The lexical scorer with one part left out at a time. Each variant takes seconds, so this is the place to try ideas.

It cross-validates on the pilot and Study 2, which leaves Study 1 untouched as the test set of Experiment 2.
"""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import numpy as np
import pandas as pd

from sst_hf.models.lexical.scorer import evidence_names
from sst_hf.scoring.model import Model
from sst_hf.statistics import agreement as metrics
from sst_hf.text.language import language_for
from sst_hf.training.assessment import make_manifest
from sst_hf.training.data import TrainingData
from sst_hf.training.examples import DERIVED, WRITTEN
from sst_hf.training.lexical.fit import CrossFit, Examples, training_rows, with_forms

CUES = ["length", "wordless", "negated share", "known share", "sound-alike share"]
FORMS = "forms"
# Name: what is left out, which may be origins of rows, columns of the evidence, and the form reader
VARIANTS: dict[str, list[str]] = {
    "Nothing": [],
    "The rubric": ["criterion"],
    "Model-written answers for each pair": ["written"],
    "Model-written general zeros": ["general"],
    "Derived respellings, negations and off-topic zeros": DERIVED,
    "The form reader": [FORMS],
    "All extra examples, and the form reader": [*WRITTEN, *DERIVED, FORMS],
    "Summed votes": ["votes 0", "votes 1", "votes 2"],
    "The best word's odds": ["reaches 1", "reaches 2"],
    "Cues: length, and negated, known and sound-alike shares": CUES,
}


def _measure(data: TrainingData, probes: list[pd.DataFrame], without: list[str]) -> list[float]:
    language = language_for(data.instrument.language)
    columns = np.isin(evidence_names(len(data.instrument.scale), language), without)
    fitted = CrossFit.of(Examples.of(training_rows(data, without), data.instrument, language))
    fitted.evidence[:, columns] = 0
    scorer, held_out = fitted.scorer(), fitted.held_out(data.answers)
    scorer.last_layer[columns] = 0
    if FORMS not in without:
        scorer, held_out = with_forms(scorer, held_out, data.answers)
    assert held_out is not None
    distinct = ~data.answers.duplicated(["item", "response"]).to_numpy()
    truth, probabilities = data.answers["human_score"].to_numpy()[distinct], held_out.prediction.probabilities[distinct]
    agreement = metrics.agreement(truth, probabilities.argmax(1), data.instrument.scale).to_json()
    log_loss = -np.log(probabilities[np.arange(len(truth)), truth]).mean()
    model = Model(scorer, make_manifest("lexical", data, None))
    right = [(model.score(table)["score"] == table["score"]).mean() for table in probes]
    return [agreement["accuracy"], agreement["f1_0"], log_loss, *right]


def ablation_table(*probes: Path) -> Iterator[str]:
    """The lines of a Markdown table. Each of `probes` is a CSV file of `item`, `response` and `score`."""
    data = TrainingData.from_upstream()
    data = replace(data, answers=data.answers[data.answers["cohort"] != "study1"])
    tables = [pd.read_csv(path, keep_default_na=False) for path in probes]
    header = ["Left out", "Accuracy", "F1 of 0", "Log loss", *(f"Right in `{path.name}`" for path in probes)]
    yield "| " + " | ".join(header) + " |\n" + "| --- " * len(header) + "|"
    for name, without in VARIANTS.items():
        yield f"| {name} | " + " | ".join(f"{value:.3f}" for value in _measure(data, tables, without)) + " |"
