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
from sst_hf.training.lexical.fit import CrossFit, Examples, training_rows

CUES = ["length", "wordless", "contrast", "negated share", "known share"]
# Name: the origins of the rows, and the columns of the evidence, that are left out
VARIANTS: dict[str, tuple[list[str], list[str]]] = {
    "Nothing": ([], []),
    "The rubric": (["criterion"], []),
    "Model-written answers for each pair": (["written"], []),
    "Model-written general zeros": (["general"], []),
    "Derived respellings, negations and off-topic zeros": (DERIVED, []),
    "All extra examples": (WRITTEN + DERIVED, []),
    "Summed votes": ([], ["votes 0", "votes 1", "votes 2"]),
    "The best word's odds": ([], ["reaches 1", "reaches 2"]),
    "Cues: length, contrast, negated and known shares": ([], CUES),
}


def _measure(data: TrainingData, probes: pd.DataFrame, origins: list[str], names: list[str]) -> list[float]:
    rows = training_rows(data, without=origins)
    language = language_for(data.instrument.language)
    columns = np.isin(evidence_names(len(data.instrument.scale), language), names)
    fitted = CrossFit.of(Examples.of(rows, data.instrument, language))
    fitted.evidence[:, columns] = 0
    scorer, held_out = fitted.scorer(), fitted.held_out(data.answers)
    scorer.last_layer[columns] = 0
    assert held_out is not None
    distinct = ~data.answers.duplicated(["item", "response"]).to_numpy()
    truth, probabilities = data.answers["human_score"].to_numpy()[distinct], held_out.prediction.probabilities[distinct]
    agreement = metrics.agreement(truth, probabilities.argmax(1), data.instrument.scale).to_json()
    log_loss = -np.log(probabilities[np.arange(len(truth)), truth]).mean()
    probed = Model(scorer, make_manifest("lexical", data, held_out)).score(probes)
    return [agreement["accuracy"], agreement["f1_0"], log_loss, (probed["score"] == probed["human_score"]).mean()]


def ablation_table(probes: Path) -> Iterator[str]:
    """The lines of a Markdown table. `probes` is a CSV file of `item`, `response` and `score`."""
    data = TrainingData.from_upstream()
    data = replace(data, answers=data.answers[data.answers["cohort"] != "study1"])
    table = pd.read_csv(probes, keep_default_na=False)
    yield "| Left out | Accuracy | F1 of 0 | Log loss | Probes right |\n| --- | --- | --- | --- | --- |"
    for name, variant in VARIANTS.items():
        yield f"| {name} | " + " | ".join(f"{value:.3f}" for value in _measure(data, table, *variant)) + " |"
