"""Training and scoring in one process, or in the several that `accelerate launch` starts."""

from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
import torch
from accelerate.utils import gather_object

from sst_hf.files import check_replaceable
from sst_hf.models.manifest import FILE_NAME
from sst_hf.scoring.model import Model
from sst_hf.training.data import TrainingData
from sst_hf.training.ensemble import fit_ensemble
from sst_hf.training.transformer.fit import fit_transformer
from sst_hf.training.transformer.processes import this_process
from sst_hf.training.transformer.recipe import Recipe


def train_into(
    output: Path, kind: str, data: TrainingData, recipe: Recipe, validation: pd.DataFrame | None = None, **settings: Any
) -> Model:
    """Fit a transformer or an ensemble, with checkpoints beside `output`, and let the first process save it.

    `settings` are added to the manifest's.
    """
    check_replaceable(output, FILE_NAME)
    fit = fit_ensemble if kind == "ensemble" else fit_transformer
    model = fit(data, recipe, Path(f"{output.resolve()}.checkpoints"), validation)
    model = replace(model, manifest=replace(model.manifest, settings=model.manifest.settings | settings))
    with this_process().main_process_first():  # the others go on once the model is there
        return model.save(output) if this_process().is_main_process else model


def score_on_all_processes(model: Model, answers: pd.DataFrame) -> pd.DataFrame:
    """Each process scores its own rows, and all get the whole table, in order. A GPU uses mixed precision."""
    state = this_process()
    rows = np.array_split(np.arange(len(answers)), state.num_processes)[state.process_index]
    with torch.autocast("cuda", enabled=state.device.type == "cuda"):
        return pd.concat(gather_object([model.score_answers(answers.iloc[rows])]))
