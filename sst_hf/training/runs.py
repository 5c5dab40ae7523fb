"""Training and evaluating on a config of `sst_ja`: the work of the two scripts."""

from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

import pandas as pd

from sst_hf.corpus.dataset import load_config
from sst_hf.corpus.splits import ANSWER, Corpus
from sst_hf.errors import InputError
from sst_hf.models.manifest import Manifest
from sst_hf.scoring.model import Model
from sst_hf.training.data import TrainingData
from sst_hf.training.hf_metrics import all_metrics
from sst_hf.training.transformer.launch import score_on_all_processes, train_into
from sst_hf.training.transformer.processes import this_process
from sst_hf.training.transformer.recipe import Recipe

ANSWER_IDENTITY = ["cohort", "participant", "item"]


@dataclass(frozen=True)
class ConfigFold:
    """A config, and for one with folds, which of them (the first if None)."""

    config: str = "default"
    fold: int | None = None

    def load(self) -> tuple["ConfigFold", dict[str, pd.DataFrame]]:
        """This part with its fold filled in, and its splits under the names train, validation and test."""
        with this_process().local_main_process_first():  # one process builds the dataset
            splits = load_config(self.config)
        folds = [int(name.removeprefix("train_")) for name in splits if name.startswith("train_")]
        if self.fold is not None and self.fold not in folds:
            has = f"folds {min(folds)} to {max(folds)}" if folds else "no folds"
            raise InputError(f"There is no fold {self.fold}: the config {self.config} has {has}.")
        suffix = f"_{self.fold or 0}" if folds else ""
        tables = {name.removesuffix(suffix): rows.to_pandas() for name, rows in splits.items() if name.endswith(suffix)}
        return ConfigFold(self.config, (self.fold or 0) if folds else None), tables


def train_on(part: ConfigFold, kind: str, recipe: Recipe, output: Path) -> Model:
    part, splits = part.load()
    validation = TrainingData.from_split(splits["validation"]).answers if "validation" in splits else None
    return train_into(output, kind, TrainingData.from_split(splits["train"]), recipe, validation, sst_ja=asdict(part))


def _recorded_part(manifest: Manifest) -> ConfigFold | None:
    recorded = manifest.settings.get("sst_ja")
    return ConfigFold(recorded["config"], recorded["fold"]) if recorded else None


def _rows_fitted_on(manifest: Manifest, splits: dict[str, pd.DataFrame]) -> pd.DataFrame | None:
    """The rows of sst_ja that went into a model, proven by its training-data hash. None if that matches nothing."""
    recorded = _recorded_part(manifest)
    for candidate in [recorded.load()[1], splits] if recorded else [splits]:
        if TrainingData.from_split(candidate["train"]).fingerprint == manifest.training_data_hash:
            return pd.concat(rows for name, rows in candidate.items() if name != "test")
    corpus = Corpus.load()
    everything = pd.concat([corpus.answers, corpus.criteria])
    return everything if TrainingData.from_split(everything).fingerprint == manifest.training_data_hash else None


def _overlap(tested: pd.DataFrame, fitted: pd.DataFrame | None) -> dict[str, Any]:
    if fitted is None:
        return {"held_out": None, "rows_fitted_on": None, "people_fitted_on": None}
    rows = len(tested.merge(fitted[ANSWER_IDENTITY].drop_duplicates()))
    people = len(set(tested["participant"]) & set(fitted["participant"]))
    return {"held_out": rows == 0, "rows_fitted_on": rows, "people_fitted_on": people}


def evaluate_on(model: Model, config: str | None, fold: int | None, split: str) -> dict[str, Any]:
    """All metrics, and whether the rows were held out. The config and fold default to the model's own."""
    if not model.instrument.is_sst:
        raise InputError(f"This model scores {model.instrument.name}, not sst_ja. Use sst-hf evaluate with your file.")
    own = _recorded_part(model.manifest) or ConfigFold()
    config = config or own.config
    part, splits = ConfigFold(config, own.fold if fold is None and config == own.config else fold).load()
    answered = {name: rows[rows["origin"] == ANSWER] for name, rows in splits.items() if any(rows["origin"] == ANSWER)}
    if split not in answered:
        raise InputError(f"The config {config} has no {split} answers.")
    tested = answered[split]
    scored = score_on_all_processes(model, tested[["item", "response"]])
    measured = all_metrics().compute(
        predictions=scored["model_score"].tolist(),
        references=tested["score"].tolist(),
        participants=tested["participant"].tolist(),
    )
    about = {"format_version": 1, "model": model.identity, **asdict(part), "split": split}
    return about | _overlap(tested, _rows_fitted_on(model.manifest, splits)) | dict(measured)
