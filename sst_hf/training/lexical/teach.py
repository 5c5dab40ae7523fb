"""Teaching a lexical model a study's corrections, on top of what it knows, without its training data."""

import hashlib
from dataclasses import dataclass, replace
from typing import cast

import numpy as np
import pandas as pd

from sst_hf import columns
from sst_hf.errors import InputError, ModelError
from sst_hf.models.lexical.scorer import LexicalScorer, conclude, evidence
from sst_hf.scoring.model import Model
from sst_hf.text.language import language_for
from sst_hf.training.assessment import waived_rules
from sst_hf.training.data import TrainingData
from sst_hf.training.examples import written_examples
from sst_hf.training.lexical.fit import FOLDS, Examples
from sst_hf.training.lexical.privacy import without_names
from sst_hf.training.lexical.solvers import fit_weights

DECISION_WEIGHT = 2
MOST_ANCHORS = 20_000


@dataclass(frozen=True)
class TaughtModel:
    model: Model
    held_out: int  # distinct decided answers, each scored by a model that was taught the others only
    accuracy_before: float
    accuracy_after: float


def _taught(scorer: LexicalScorer, examples: Examples, chosen: np.ndarray) -> LexicalScorer:
    """Fit the chosen decisions. The other texts anchor the model where it was, as firmly as it is sure of them."""
    design, decided = examples.design, (examples.rows["origin"] == "answer").to_numpy()
    prior, had = scorer.weights_of(design.keys), np.isin(design.keys, scorer.keys)
    known = design.familiarity(np.ones(len(design.features.word_count), dtype=bool), scorer.language)
    found = evidence(design.features, design.words @ prior, known, scorer.language)
    believed = conclude(found, found @ scorer.last_layer, scorer.language)
    anchors = examples.mass(~decided).sum(1) * (examples.mass(decided).sum(1) == 0) * believed.probabilities.max(1) ** 4
    lesson = DECISION_WEIGHT * examples.mass(chosen)
    # Anchors alone add no key: their words would then count as familiar. No new word order is stored either.
    kept = had | (design.seen(lesson.sum(1) > 0) & ~design.is_pair)
    weights = fit_weights(design, lesson, kept, prior, anchors[:, None])
    keys, first = np.unique(np.concatenate([design.keys[kept], scorer.keys]), return_index=True)
    return replace(
        scorer,
        keys=keys,
        weights=np.concatenate([weights[kept], scorer.weights], dtype=np.float16)[first],
        trained=scorer.trained | np.isin(list(scorer.instrument.by_id), examples.rows["item"][chosen].tolist()),
    )


def teach(model: Model, decisions: pd.DataFrame, accepted: pd.DataFrame) -> TaughtModel:
    """`decisions` has `item`, `response` and `person_score`; `accepted` has other answers, with `model_score`."""
    if model.manifest.kind != "lexical":
        raise ModelError("Only a lexical model can be taught corrections. Retrain this one with sst-hf train.")
    scorer, instrument, old = cast(LexicalScorer, model.scorer), model.instrument, model.manifest
    decisions = decisions.drop_duplicates(["item", "response"], keep="last").reset_index(drop=True)
    if len(decisions) < FOLDS:
        raise InputError(f"Teaching needs at least {FOLDS} reviewed answers.")
    if scorer.rubric_match:
        scorer = replace(scorer, rubric_match=scorer.rubric_match.having_seen(decisions["item"].tolist()))
    accepted = accepted.drop_duplicates(["item", "response"]).head(MOST_ANCHORS)
    tables = [
        decisions.assign(label=decisions["person_score"], origin="answer"),
        accepted.assign(label=accepted["model_score"], origin="accepted"),
        written_examples(list(instrument.by_id), instrument, forms=scorer.forms is None),
    ]
    rows = pd.concat([table[columns.EXAMPLE] for table in tables], ignore_index=True)
    # For all that is known here, one person wrote them. Today's profile finds names better than an older model's.
    rows = without_names(rows.assign(source=0), language_for(instrument.language))
    examples = Examples.of(rows, instrument, scorer.language)
    fold = np.full(len(rows), -1)
    fold[: len(decisions)] = np.random.default_rng(0).permutation(len(decisions)) % FOLDS

    def right(model: Model, tested: pd.DataFrame) -> int:
        return int((model.score_answers(tested)["model_score"] == tested["person_score"]).sum())

    after = 0
    for held in range(FOLDS):
        pupil = replace(model, scorer=_taught(scorer, examples, (fold >= 0) & (fold != held)))
        after += right(pupil, decisions[fold[: len(decisions)] == held])

    data = TrainingData(instrument, decisions.assign(participant="", human_score=decisions["person_score"]))
    waived = waived_rules(data, scorer.language)
    manifest = replace(
        old,
        trained_on="user" if old.trained_on == "user" else "sst_ja+user",
        training_data_hash=hashlib.sha256((old.training_data_hash + data.fingerprint).encode()).hexdigest(),
        training_counts=old.training_counts
        | {"corrections": old.training_counts.get("corrections", 0) + len(decisions)},
        waived_rules=old.waived_rules
        | {item: sorted({*old.waived_rules.get(item, []), *waived[item]}) for item in waived},
        estimate=None,  # it was the old model's
        checksums={},
    )
    taught = Model(_taught(scorer, examples, fold >= 0), manifest)
    return TaughtModel(taught, len(decisions), right(model, decisions) / len(decisions), after / len(decisions))
