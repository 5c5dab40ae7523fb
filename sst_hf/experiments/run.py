"""Running conditions. Each fit's predictions are stored under a hash of its settings and rows, so a run resumes."""

import hashlib
import shutil
import time
from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import pandas as pd
from tqdm import tqdm

from sst_hf import cores
from sst_hf.corpus.splits import Corpus, content_hash
from sst_hf.errors import InputError
from sst_hf.experiments import learners, summary
from sst_hf.experiments.conditions import RUBRIC_ALONE, Condition, Trial, select
from sst_hf.experiments.learners import Learner
from sst_hf.experiments.results import Results, ResultsFolder, read_record, write_record
from sst_hf.models.ensemble import EnsembleScorer
from sst_hf.scoring.model import Model
from sst_hf.training.data import TrainingData

Plan = list[tuple[Learner, list[Condition]]]

FITS_PER_WORKER = 3  # fewer take less time than a process needs to start
_WITHOUT_ERROR_LIST = ("curve", "cold-start", "literal")  # they would repeat the other conditions' errors many times


@dataclass
class _Runner:
    learner: Learner
    folder: ResultsFolder
    keep_models: bool
    _latest: dict[str, tuple[Model, float]] = field(default_factory=dict)  # several folds may share one training set

    def _fit_key(self, data: TrainingData) -> str:
        made_from = self.learner.fingerprint, data.instrument, content_hash([data.answers, data.rubric])
        return hashlib.sha256(repr(made_from).encode()).hexdigest()[:16]

    def _fit(self, data: TrainingData) -> tuple[Model, float]:
        """The model, and the seconds that fitting took."""
        key = self._fit_key(data)
        if key not in self._latest:
            self._latest.clear()
            checkpoints, start = self.folder.private("checkpoints", key), time.perf_counter()
            self._latest[key] = self.learner.fit(data, checkpoints), time.perf_counter() - start
            shutil.rmtree(checkpoints, ignore_errors=True)
        return self._latest[key]

    def _predictions_file(self, trial: Trial) -> Path:
        asked = content_hash([trial.test[["item", "response"]]])
        return self.folder.private("predictions", f"{self._fit_key(trial.data)}-{asked}.json")

    def _store(self, trial: Trial, model: Model, seconds: float) -> dict[str, Any]:
        """Store the model's predictions and return them. An ensemble's transformer is stored too, to spare its fit."""
        if self.learner.transformer and isinstance(model.scorer, EnsembleScorer):
            alone = replace(model, scorer=model.scorer.members[-1])
            _Runner(self.learner.transformer, self.folder, keep_models=False)._store(trial, alone, seconds)
        scored = model.score_answers(trial.test[["item", "response"]])[["model_score", "confidence"]]
        record = {"scored": scored.to_dict("list"), "fit_seconds": seconds}
        write_record(self._predictions_file(trial), record)
        return record

    def predict(self, trial: Trial) -> pd.DataFrame:
        record = read_record(self._predictions_file(trial)) or self._store(trial, *self._fit(trial.data))
        return pd.DataFrame(record["scored"]).assign(fit_seconds=record["fit_seconds"])

    def _predict_all(self, trials: list[Trial]) -> None:
        for trial in trials:
            self.predict(trial)

    def predict_ahead(self, conditions: list[Condition]) -> None:
        """Store the missing predictions of all conditions, on all cores, if that is allowed and pays."""
        if cores.workers_for(tasks=2, least_each=1) == 1:
            return
        by_fit: dict[str, list[Trial]] = {}
        for condition in conditions:
            for trial in condition.trials(self.predict):
                if read_record(self._predictions_file(trial)) is None:
                    by_fit.setdefault(self._fit_key(trial.data), []).append(trial)
        workers, fresh = cores.workers_for(len(by_fit), FITS_PER_WORKER), replace(self, _latest={})
        with closing(cores.map_on_cores(fresh._predict_all, by_fit.values(), workers)) as fits:
            list(tqdm(fits, self.learner.name, total=len(by_fit), unit="fit", disable=None, leave=False))

    def _keep(self, data: TrainingData, name: str) -> None:
        folder, stamp = self.folder.private("models", self.learner.name, name), {"fit": self._fit_key(data)}
        stamp_file = folder.with_name(f"{name}.json")
        if not (folder.is_dir() and stamp.items() <= (read_record(stamp_file) or {}).items()):
            self._fit(data)[0].save(folder)
            write_record(stamp_file, stamp)

    def run(self, condition: Condition, bar: "tqdm[Condition]") -> None:
        trials, predictions = condition.trials(self.predict), []
        for fold, trial in enumerate(trials):
            bar.set_postfix_str(f"{condition.name}, fit {fold + 1} of {len(trials)}")
            predictions.append(self.predict(trial))
            if self.keep_models and self.learner.trains:
                self._keep(trial.data, condition.name if len(trials) == 1 else f"{condition.name}-{fold}")
        rows = summary.compared(trials, predictions)
        figures = summary.summarise(trials, rows)
        errors = [] if condition.part in _WITHOUT_ERROR_LIST else summary.errors(rows)
        self.folder.add(self.learner.name, self.learner.fingerprint, condition.name, figures, errors)
        collapsed = figures.folds_with_one_class
        warning = f" ({collapsed} of {len(trials)} fits gave every answer the same score)" if collapsed else ""
        bar.write(f"{self.learner.name}  {condition.name}: accuracy {figures.accuracy:.3f}{warning}")


def make_plan(conditions: Sequence[Condition], models: Sequence[str], judge: str | None, only: Sequence[str]) -> Plan:
    """Pair each model with the conditions in `only`, checking every name. By default a judge runs alone."""
    chosen = select(conditions, only)
    names = dict.fromkeys(models or (() if judge else learners.LEXICAL))
    plan = [(learners.named(name), chosen) for name in names]
    if judge:
        plan.append((learners.judge(judge), select(conditions, [RUBRIC_ALONE])))
    shown = [learner.name.lower() for learner, _ in plan]
    twice = [name for name in shown if shown.count(name) > 1]
    if twice:
        raise InputError(f"Two models would both be shown as {twice[0]}. Rename one recipe file.")
    return plan


def reproduce(corpus: Corpus, plan: Plan, output: Path, *, keep_models: bool = False) -> Results:
    """Run each learner on its conditions, and return all that `output` then holds, earlier runs included."""
    data_hash = content_hash([corpus.answers, corpus.criteria])
    folder = ResultsFolder(output, data_hash, summary.raters_agreement(corpus.answers))
    folder.open()
    for learner, conditions in plan:
        if not conditions:
            continue
        runner = _Runner(learner, folder, keep_models)
        if folder.start_model(learner.name, learner.fingerprint, learner.settings):
            tqdm.write(f"The settings of {learner.name} have changed, so its earlier figures are no longer shown.")
        if learner.side_by_side and not keep_models:  # a model that is to be kept must be fitted here
            runner.predict_ahead(conditions)
        with tqdm(conditions, desc=learner.name, unit="condition", disable=None, leave=False) as bar:
            for condition in bar:
                runner.run(condition, bar)
    return folder.assemble()
