"""Training and evaluating on a config of `sst_ja`: the work of the two scripts."""

from dataclasses import asdict, dataclass
from pathlib import Path

import pandas as pd

from sst_hf.corpus.dataset import load_config
from sst_hf.corpus.splits import Corpus, Splits
from sst_hf.errors import InputError
from sst_hf.models.manifest import Manifest
from sst_hf.scoring.evaluation import SplitEvaluation, evaluate
from sst_hf.scoring.model import Model
from sst_hf.training import hf_metrics
from sst_hf.training.fit import fit_and_save
from sst_hf.training.splits import scored_answers, training_data
from sst_hf.training.transformer.processes import score_on_all_processes, this_process
from sst_hf.training.transformer.recipe import Recipe


@dataclass(frozen=True)
class ConfigFold:
    """A config, and for one with folds, which of them (the first if None)."""

    config: str = "default"
    fold: int | None = None

    def load(self) -> tuple["ConfigFold", Splits]:
        """A copy with its fold filled in, and that fold's splits under the names train, validation and test."""
        with this_process().local_main_process_first():  # one process builds the dataset
            splits = load_config(self.config)
        folds = [int(name.removeprefix("train_")) for name in splits if name.startswith("train_")]
        if self.fold is not None and self.fold not in folds:
            has = f"folds {min(folds)} to {max(folds)}" if folds else "no folds"
            raise InputError(f"There is no fold {self.fold}: the config {self.config} has {has}.")
        suffix = f"_{self.fold or 0}" if folds else ""
        tables = {name.removesuffix(suffix): rows.to_pandas() for name, rows in splits.items() if name.endswith(suffix)}
        return ConfigFold(self.config, (self.fold or 0) if folds else None), tables


def train_on(chosen: ConfigFold, kind: str, recipe: Recipe, output: Path) -> Model:
    """Fit a model on the chosen training split, save it in `output` and return it."""
    chosen, splits = chosen.load()
    validation = training_data(splits["validation"]).answers if "validation" in splits else None
    return fit_and_save(output, kind, training_data(splits["train"]), recipe, validation, sst_ja=asdict(chosen))


def _rows_fitted_on(manifest: Manifest, splits: Splits) -> pd.DataFrame | None:
    """The rows of sst_ja that went into a model, proven by its training-data hash. None if that matches nothing."""
    corpus = Corpus.load()
    candidates = [splits, {"train": pd.concat([corpus.answers, corpus.criteria])}]
    if "sst_ja" in manifest.settings:
        candidates.insert(0, ConfigFold(**manifest.settings["sst_ja"]).load()[1])
    for candidate in candidates:
        if training_data(candidate["train"]).fingerprint == manifest.training_data_hash:
            return pd.concat(rows for name, rows in candidate.items() if name != "test")
    return None


def evaluate_on(model: Model, config: str | None, fold: int | None, split: str) -> SplitEvaluation:
    """Measure a model on a split, through the `evaluate` modules. The config and fold default to the model's own."""
    if not model.instrument.is_sst:
        raise InputError(f"This model scores {model.instrument.name}, not sst_ja. Use sst-hf evaluate with your file.")
    own = ConfigFold(**model.manifest.settings.get("sst_ja", {}))
    config = config or own.config
    if fold is None and config == own.config:
        fold = own.fold
    chosen, splits = ConfigFold(config, fold).load()
    if split not in splits or scored_answers(splits[split]).empty:
        raise InputError(f"The config {config} has no {split} answers.")
    tested = scored_answers(splits[split])
    evaluation = evaluate(score_on_all_processes(model, tested), model.instrument, measure=hf_metrics.agreement)
    fitted, rows, people = _rows_fitted_on(model.manifest, splits), None, None
    if fitted is not None:
        rows = len(tested.merge(fitted[["cohort", "participant", "item"]].drop_duplicates()))
        people = len(set(tested["participant"]) & set(fitted["participant"]))
    return SplitEvaluation(model.identity, config, chosen.fold, split, rows, people, evaluation)
