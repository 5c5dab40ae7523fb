"""Fitting the lexical scorer and a transformer, and weighing them against each other."""

from pathlib import Path

import numpy as np
import pandas as pd
from scipy.special import softmax

from sst_hf.models import Prediction
from sst_hf.models.ensemble import EnsembleScorer
from sst_hf.scoring.model import Model
from sst_hf.training.assessment import HeldOut, make_manifest
from sst_hf.training.data import TrainingData
from sst_hf.training.lexical.fit import fit_lexical
from sst_hf.training.transformer.fit import FineTuned, fine_tune, log_likelihood, predict_answers
from sst_hf.training.transformer.recipe import Recipe


def lexical_share(lexical: Prediction, transformer: HeldOut, scale: tuple[int, ...]) -> float:
    """The mean of all shares, each counted by how well it explains the held-out scores: near ½ if those are few."""
    shares, other = np.linspace(0, 1, 21), transformer.prediction.probabilities
    fits = [log_likelihood(s * lexical.probabilities + (1 - s) * other, transformer.answers, scale) for s in shares]
    return round(float(softmax(fits) @ shares), 3)


def combine(data: TrainingData, transformer: FineTuned) -> Model:
    """Add a lexical scorer, fitted on all of `data`. One that has not seen the held-out people sets the weights."""
    share, held_out, split = 0.5, transformer.held_out, transformer.split
    lexical = fit_lexical(data, assess=False).scorer
    if held_out is not None:
        blind = lexical if split.training is data else fit_lexical(split.training, assess=False).scorer
        first, second = predict_answers(blind, held_out.answers), held_out.prediction
        share = lexical_share(first, held_out, data.instrument.scale)
        mixed = share * first.probabilities + (1 - share) * second.probabilities
        held_out = HeldOut(held_out.answers, Prediction(mixed, first.unfamiliar | second.unfamiliar), held_out.method)
    weights, fields = [share, round(1 - share, 3)], transformer.manifest_fields
    fields = fields | {"settings": fields["settings"] | {"member_weights": weights}}
    scorer = EnsembleScorer((lexical, transformer.scorer), weights)
    return Model(scorer, make_manifest("ensemble", data, held_out, **fields))


def fit_ensemble(
    data: TrainingData, recipe: Recipe, checkpoints: Path | None = None, validation: pd.DataFrame | None = None
) -> Model:
    """The arguments are those of `fit_transformer`."""
    return combine(data, fine_tune(data, recipe, checkpoints, validation))
