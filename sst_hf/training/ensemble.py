"""Fitting the lexical scorer and a transformer, and weighing them against each other."""

import numpy as np
from scipy.special import softmax

from sst_hf.models import Prediction
from sst_hf.models.ensemble import EnsembleScorer
from sst_hf.scoring.model import Model
from sst_hf.training.assessment import HeldOut, make_manifest
from sst_hf.training.data import TrainingData
from sst_hf.training.lexical.fit import fit_lexical
from sst_hf.training.transformer.fit import FineTuned, log_likelihood, predict_answers


def lexical_share(lexical: Prediction, transformer: HeldOut, scale: tuple[int, ...]) -> float:
    """The lexical scorer's weight: a mean of all shares, by how well each explains the held-out scores."""
    shares, other = np.linspace(0, 1, 21), transformer.prediction.probabilities
    fits = [log_likelihood(s * lexical.probabilities + (1 - s) * other, transformer.answers, scale) for s in shares]
    return round(float(softmax(fits) @ shares), 3)


def add_lexical_scorer(data: TrainingData, transformer: FineTuned) -> Model:
    """The ensemble of `transformer` and a lexical scorer fitted on `data`, weighted on the held-out people."""
    share, held_out, split = 0.5, transformer.held_out, transformer.split
    lexical = fit_lexical(data, assess=False).scorer
    if held_out is not None:
        blind = lexical if split.training is data else fit_lexical(split.training, assess=False).scorer
        first, second = predict_answers(blind, held_out.answers), held_out.prediction
        share = lexical_share(first, held_out, data.instrument.scale)
        mixed = share * first.probabilities + (1 - share) * second.probabilities
        together = first._replace(probabilities=mixed, unfamiliar=first.unfamiliar | second.unfamiliar)
        held_out = HeldOut(held_out.answers, together, held_out.method)
    weights, fields = [share, round(1 - share, 3)], transformer.manifest_fields
    fields = fields | {"settings": fields["settings"] | {"member_weights": weights}}
    scorer = EnsembleScorer((lexical, transformer.scorer), weights)
    return Model(scorer, make_manifest("ensemble", data, held_out, **fields))
