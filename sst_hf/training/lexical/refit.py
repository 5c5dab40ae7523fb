"""Refitting a lab's own model on a study's decisions so far, and working out which answers can be left to it."""

from dataclasses import dataclass, replace

import numpy as np
import pandas as pd
from scipy.special import gammaincinv

from sst_hf import columns
from sst_hf.models import rules
from sst_hf.models.manifest import ReviewPoint
from sst_hf.scoring.model import Model
from sst_hf.training.assessment import HeldOut, make_manifest
from sst_hf.training.data import TrainingData
from sst_hf.training.lexical.fit import fit_scorer

FEWEST_BLIND = 40  # scores before the model counts as measured
SURENESS = 0.9  # that the target is met
THRESHOLDS = 50  # that are tried


@dataclass(frozen=True)
class BlindSample:
    """What a model that had not seen them made of the blind answers which it would not flag as unfamiliar."""

    confidence: np.ndarray
    wrong: np.ndarray

    @classmethod
    def of(cls, held_out: HeldOut, model: Model) -> "BlindSample":
        """From the predictions for all decided answers, whose column `blind` marks the sample."""
        answers, about = held_out.answers, model.manifest
        items, responses = answers["item"].tolist(), answers["response"].tolist()
        broken = rules.broken_rules(items, responses, model.instrument, about.language, about.waived_rules)
        prediction = rules.overrule(held_out.prediction, broken)
        wrong = np.array(model.instrument.scale)[prediction.probabilities.argmax(1)] != answers["human_score"]
        used = answers["blind"].to_numpy() & ~prediction.unfamiliar
        return cls(prediction.probabilities.max(1)[used], wrong.to_numpy()[used])

    def errors(self, threshold: float, own_guess: float) -> tuple[float, float]:
        """The likely and the highest plausible number of errors among answers at or above a confidence.

        The model's `own_guess` at that number is corrected by how far off it is on the sample's answers there.
        """
        trusted = self.confidence >= threshold
        found, guessed = self.wrong[trusted].sum(), (1 - self.confidence[trusted]).sum()
        if guessed <= 0:
            return np.inf, np.inf
        likely, highest = own_guess / guessed * gammaincinv(found + 1, [0.5, SURENESS])
        return likely, highest


def _review_plan(rest: pd.DataFrame, sample: BlindSample, allowed: float) -> tuple[float, tuple[ReviewPoint, ...]]:
    """The lowest threshold that leaves at most `allowed` errors among the scored `rest`, and the curve for them."""
    uses, confidence = rest["uses"].to_numpy(), rest["confidence"].to_numpy()
    familiar, points, chosen = (rest["note"] != "unfamiliar").to_numpy(), [], 1.0
    for threshold in np.unique([0, *np.quantile(confidence, np.linspace(0, 1, THRESHOLDS))]).round(4).tolist():
        trusted = familiar & (confidence >= threshold)
        likely, highest = sample.errors(threshold, (uses * (1 - confidence))[trusted].sum())
        if threshold < 1 and likely < uses[trusted].sum():
            share, accuracy = 1 - uses[trusted].sum() / uses.sum(), 1 - likely / uses.sum()
            points.append(ReviewPoint(threshold, round(float(share), 4), round(float(accuracy), 4)))
            chosen = min(chosen, threshold) if highest <= allowed else chosen
    return chosen, (*points, ReviewPoint(1.0, 1.0, 1.0))


def refit(start: TrainingData, texts: pd.DataFrame, target: float) -> Model:
    """A model of `start` and the decided `texts`. With those that it flags decided too, `target` of all are right.

    `texts` has a study's distinct answers that are not blank: `columns.ANSWER`, `uses`, `person_score`, and `blind`,
    which says that the answer was drawn at random and scored without the model's score in view.
    """
    is_decided = texts["person_score"].notna()
    decided, rest = texts[is_decided], texts[~is_decided]
    answers = decided[[*columns.ANSWER, "blind"]].assign(human_score=decided["person_score"].astype(int))
    data = replace(start, answers=answers.reset_index(drop=True))
    scorer, held_out = fit_scorer(data)
    # No estimate for other people is stated: the decided answers are mostly the hardest.
    manifest = make_manifest("lexical", data, None)
    model = Model(scorer, replace(manifest, training_counts=data.counts | {"corrections": len(decided)}))
    if held_out is None or rest.empty or decided["blind"].sum() < FEWEST_BLIND:
        return model
    allowed = (1 - target) * texts["uses"].sum()
    threshold, curve = _review_plan(model.score_answers(rest), BlindSample.of(held_out, model), allowed)
    return Model(scorer, replace(model.manifest, review_threshold=threshold, review_curve=curve))
