"""Fitting and saving a model of any kind."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from sst_hf.errors import require_extra
from sst_hf.files import check_replaceable
from sst_hf.models.manifest import FILE_NAME
from sst_hf.scoring.model import Model
from sst_hf.training.data import TrainingData
from sst_hf.training.lexical.fit import fit_lexical
from sst_hf.training.transformer.recipe import load_recipe


def prepare_training(kind: str, output: Path, recipe: str | None, **overrides: Any) -> Callable[[TrainingData], Model]:
    """Check all that can be checked before any data is read, and return the function that trains."""
    check_replaceable(output, FILE_NAME)
    if kind == "lexical":
        return lambda data: fit_lexical(data).save(output)
    settings = load_recipe(recipe, **overrides)
    require_extra("train")
    from sst_hf.training.transformer.launch import train_into

    return lambda data: train_into(output, kind, data, settings)
