"""The one way to train a model of any kind."""

from dataclasses import replace
from pathlib import Path
from typing import Any

import pandas as pd

from sst_hf.scoring.model import Model
from sst_hf.training.assessment import make_manifest
from sst_hf.training.data import TrainingData
from sst_hf.training.lexical.fit import fit_lexical
from sst_hf.training.transformer.recipe import Recipe, load_recipe


def fit(
    kind: str,
    data: TrainingData,
    recipe: Recipe | None = None,
    checkpoints: Path | None = None,
    validation: pd.DataFrame | None = None,
    **lexical_options: bool,
) -> Model:
    """Train a "lexical", "transformer" or "ensemble" model on `data`, and return it unsaved.

    The first kind takes the options of `fit_lexical`. The others follow `recipe`, resume from the folder
    `checkpoints`, and are measured on the answers in `validation`, or else on a share of the people in `data`.
    """
    if kind == "lexical":
        return fit_lexical(data, **lexical_options)
    from sst_hf.training.ensemble import add_lexical_scorer  # these two import torch
    from sst_hf.training.transformer.fit import fine_tune

    tuned = fine_tune(data, recipe or load_recipe(), checkpoints, validation)
    if kind == "ensemble":
        return add_lexical_scorer(data, tuned)
    return Model(tuned.scorer, make_manifest("transformer", data, tuned.held_out, **tuned.manifest_fields))


def fit_and_save(
    output: Path,
    kind: str,
    data: TrainingData,
    recipe: Recipe | None = None,
    validation: pd.DataFrame | None = None,
    **settings: Any,
) -> Model:
    """`fit`, with checkpoints beside the folder `output`. Saves the model there, with `settings` in its manifest."""
    model = fit(kind, data, recipe, Path(f"{output.resolve()}.checkpoints"), validation)
    model = replace(model, manifest=replace(model.manifest, settings=model.manifest.settings | settings))
    if recipe is None:
        return model.save(output)
    from sst_hf.training.transformer.processes import save_once

    return save_once(model, output)
