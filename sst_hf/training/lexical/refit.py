"""Refitting a lab's own model on a study's decisions so far, and working out which answers can be left to it."""

from dataclasses import replace

import numpy as np
import pandas as pd
from scipy.special import gammaincinv

from sst_hf import columns
from sst_hf.models.manifest import ReviewPoint
from sst_hf.scoring.model import Model
from sst_hf.training.assessment import make_manifest
from sst_hf.training.data import TrainingData
from sst_hf.training.lexical.fit import fit_lexical, fit_scorer

FEWEST_BLIND = 40  # scores before the model counts as measured
SURENESS = 0.9  # that the target is met
THRESHOLDS = 100  # that are tried


def _can_be_fitted(data: TrainingData) -> bool:
    labels = {*data.answers["human_score"], *data.rubric["points"], *data.written["label"]}
    return len(labels) > 1 or bool({*data.rubric["points"], *data.written["label"]} - {data.instrument.scale[0]})


def first_model(start: TrainingData) -> Model:
    """The model before any decision. With nothing to learn from, it finds every score equally likely."""
    if _can_be_fitted(start):
        return fit_lexical(start)
    instrument, scale = start.instrument, start.instrument.scale
    stand_ins = [(instrument.items[0].id, f"answer {score}", score) for score in scale]
    answers = pd.DataFrame(stand_ins, columns=["item", "response", "human_score"]).assign(participant="")
    scorer, _ = fit_scorer(TrainingData(instrument, answers), assess=False)
    untrained = replace(scorer, trained=np.zeros_like(scorer.trained), base_rates=np.ones(len(scale)) / len(scale))
    return Model(untrained, make_manifest("lexical", start, None))


def _errors(decided: pd.DataFrame, rest: pd.DataFrame) -> tuple[float, float]:
    """The likely and the highest plausible number of errors among some answers, counting identical ones.

    Those among the `decided` are counted. For the `rest`, the model's own guess is corrected by how far off it is
    on the blind answers, which were drawn from them.
    """
    blind, counted = decided[decided["blind"]], decided["uses"][decided["wrong"]].sum()
    guessed_for_blind = (1 - blind["confidence"]).sum()
    if guessed_for_blind <= 0:
        return np.inf, np.inf
    correction = gammaincinv(blind["wrong"].sum() + 1, [0.5, SURENESS]) / guessed_for_blind
    likely, highest = counted + correction * (rest["uses"] * (1 - rest["confidence"])).sum()
    return likely, highest


def _review_plan(decided: pd.DataFrame, rest: pd.DataFrame, target: float) -> tuple[float, tuple[ReviewPoint, ...]]:
    """The lowest threshold that meets `target`, and the review curve.

    The decided answers count as if they were new, so that the threshold also holds for people who are added later.
    """
    everything = pd.concat([decided, rest])
    count, points, chosen = everything["uses"].sum(), [], 1.0
    for threshold in np.unique(np.quantile(everything["confidence"], np.linspace(0, 1, THRESHOLDS)).round(4)).tolist():
        trusted = [rows[~rows["always_flagged"] & (rows["confidence"] >= threshold)] for rows in (decided, rest)]
        (likely, highest), trusted_count = _errors(*trusted), sum(rows["uses"].sum() for rows in trusted)
        if threshold < 1 and likely < trusted_count:
            share, accuracy = 1 - trusted_count / count, 1 - likely / count
            points.append(ReviewPoint(threshold, round(float(share), 4), round(float(accuracy), 4)))
            chosen = min(chosen, threshold) if highest <= (1 - target) * count else chosen
    return chosen, (*points, ReviewPoint(1.0, 1.0, 1.0))


def refit(start: TrainingData, texts: pd.DataFrame, target: float) -> Model:
    """A model of `start` and the decided `texts`. With those that it flags decided too, `target` of all are right.

    `texts` has a study's distinct answers that are not blank: `columns.ANSWER`, `uses`, `person_score`, and `blind`,
    which says that the answer was drawn at random and scored without the model's score in view.
    """
    is_decided = texts["person_score"].notna()
    answers = texts[is_decided].astype({"person_score": int}).rename(columns={"person_score": "human_score"})
    data = replace(start, answers=answers[[*columns.ANSWER, "human_score", "uses", "blind"]].reset_index(drop=True))
    scorer, held_out = fit_scorer(data) if _can_be_fitted(data) else (first_model(start).scorer, None)
    # It states no accuracy of its own: the decided answers are mostly the hardest.
    manifest = make_manifest("lexical", data, None)
    model = Model(scorer, replace(manifest, training_counts=data.counts | {"corrections": len(answers)}))
    if held_out is None or answers["blind"].sum() < FEWEST_BLIND:
        return model
    rest = Model(scorer, replace(manifest, review_threshold=0)).score_answers(texts[~is_decided])
    decided = held_out.as_scored(data.instrument, manifest.language, manifest.waived_rules)
    threshold, curve = _review_plan(decided, rest.assign(always_flagged=rest["flagged"]), target)
    return Model(scorer, replace(model.manifest, review_threshold=threshold, review_curve=curve))
