"""Fine-tuning an encoder into a calibrated scorer."""

import hashlib
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
import torch
from scipy.optimize import minimize_scalar
from scipy.special import softmax

from sst_hf.models import Prediction, Scorer
from sst_hf.models.transformer.scorer import TransformerScorer
from sst_hf.statistics.agreement import Floats, class_indices
from sst_hf.training.assessment import HeldOut
from sst_hf.training.data import TrainingData
from sst_hf.training.transformer.curriculum import Curriculum, Split, split_off_validation
from sst_hf.training.transformer.loop import Loop
from sst_hf.training.transformer.network import (
    TrainableNetwork,
    downloaded_revision,
    load_base_model,
    only_embeddings_of,
    public_name,
)
from sst_hf.training.transformer.processes import say
from sst_hf.training.transformer.recipe import Recipe

COLLAPSE_SAMPLE = 100


@dataclass(frozen=True)
class FineTuned:
    scorer: TransformerScorer
    split: Split
    held_out: HeldOut | None
    manifest_fields: dict[str, Any]


def predict_answers(scorer: Scorer, answers: pd.DataFrame) -> Prediction:
    """A scorer's prediction for a table with `item` and `response`."""
    return scorer.predict(answers["item"].tolist(), answers["response"].tolist())


def log_likelihood(probabilities: Floats, answers: pd.DataFrame, scale: tuple[int, ...]) -> float:
    """The log of the probability that `probabilities` give to the answers' human scores."""
    chosen = probabilities[np.arange(len(answers)), class_indices(answers["human_score"], scale)]
    return float(np.log(chosen.clip(1e-12)).sum())


def _last_layer(scorer: TransformerScorer) -> torch.nn.Linear:
    return [module for module in scorer.network.modules() if isinstance(module, torch.nn.Linear)][-1]


def _calibrate(scorer: TransformerScorer, held_out: HeldOut) -> HeldOut:
    """Fit a temperature, and divide the last layer by it, so that plain `transformers` is calibrated too."""
    logits, scale = np.log(held_out.prediction.probabilities.clip(1e-30)), scorer.reader.instrument.scale
    temperature = minimize_scalar(
        lambda tried: -log_likelihood(softmax(logits / tried, axis=1), held_out.answers, scale), bounds=(0.5, 4)
    ).x
    for parameter in _last_layer(scorer).parameters():
        parameter.data /= temperature
    prediction = held_out.prediction._replace(probabilities=softmax(logits / temperature, axis=1))
    return HeldOut(held_out.answers, prediction, held_out.method)


def _has_collapsed(scorer: TransformerScorer, curriculum: Curriculum) -> bool:
    """Whether even its own training examples all get one score."""
    examples = curriculum.given + curriculum.extra
    sample = examples[np.random.default_rng(0).permutation(len(examples))[:COLLAPSE_SAMPLE]]
    return len(set(scorer.logits(sample.sequences).argmax(1).tolist())) == 1


def _checkpoint_file(folder: Path, scorer: TransformerScorer, curriculum: Curriculum) -> Path:
    """Named after all that shapes the run, so that no other run resumes from it."""
    digest = hashlib.sha256(curriculum.fingerprint.encode())
    for parameter in scorer.network.parameters():
        digest.update(parameter.detach().flatten()[:64].numpy().tobytes())
    return folder / f"checkpoint-{digest.hexdigest()[:16]}.pt"


def fine_tune(
    data: TrainingData, recipe: Recipe, checkpoints: Path | None, validation: pd.DataFrame | None
) -> FineTuned:
    """Train the recipe's encoder on `data`, and calibrate it. The arguments are those of `training.fit.fit`."""
    split = split_off_validation(data, recipe, validation)
    scorer = load_base_model(recipe, data.instrument)
    name = recipe.base_model_for(data.instrument.language)
    base_model, revision = public_name(name), downloaded_revision(name)
    curriculum = Curriculum.of(split, scorer.reader, recipe)
    cut = sum(map(scorer.reader.is_cut, curriculum.given.sequences))
    if cut:
        say(f"Warning: the encoder reads {scorer.reader.max_tokens} tokens, so {cut:,} of the examples lose their end.")
    checkpoint = _checkpoint_file(checkpoints, scorer, curriculum) if checkpoints else None
    trainable = TrainableNetwork(scorer, recipe)
    with only_embeddings_of((curriculum.given + curriculum.extra + curriculum.validation).sequences, trainable):
        progress = Loop(trainable, curriculum, checkpoint).run()
    bias = _last_layer(scorer).bias.data
    bias += curriculum.prior_correction(split.training.answers, data.instrument.scale).to(bias.device)

    held_out = None
    if split.has_held_out_answers:
        held_out = HeldOut(split.validation, predict_answers(scorer, split.validation), split.method)
        held_out = _calibrate(scorer, held_out) if held_out.is_enough else held_out
    collapsed = _has_collapsed(scorer, curriculum)
    if collapsed:
        say(
            "Warning: training collapsed to one class: the model gives every answer the same score. "
            "Try a lower learning rate, or more epochs or data."
        )
    settings = {
        "input_format": recipe.input_format,
        "recipe": asdict(recipe) | {"base_model": base_model},
        "epochs_run": progress.epochs_run,
        "collapsed": collapsed,
    }
    manifest_fields = {"base_model": base_model, "base_revision": revision, "settings": settings}
    return FineTuned(scorer, split, held_out, manifest_fields)
