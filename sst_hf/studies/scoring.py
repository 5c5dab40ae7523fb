"""Scoring a study with a model: starting it, adding people, and rescoring."""

from contextlib import suppress
from pathlib import Path

import pandas as pd

from sst_hf import columns
from sst_hf.errors import InputError, ModelError
from sst_hf.scoring.model import Model, load
from sst_hf.studies.outcome import ModelRecord, Outcome, typed
from sst_hf.studies.study import Added, Study


def record_of(model: Model) -> ModelRecord:
    """What a study stores about `model`."""
    about = model.manifest
    point = about.review_point
    return ModelRecord(
        model.identity,
        about.kind,
        about.review_threshold,
        None if point is None else (1 - point.accuracy) / (1 - point.share or 1),
        about.trained_on,
        about.training_counts.get("corrections", 0),
    )


def unreviewed(name: str, answers: pd.DataFrame, model: Model) -> Outcome:
    """Score answers as a study that has no file and no decisions."""
    undecided = model.score_answers(answers).assign(**dict.fromkeys(columns.DECISION)).reset_index(drop=True)
    return Outcome(name, model.instrument, record_of(model), typed(undecided))


def start(path: Path, name: str, answers: pd.DataFrame, model: Model) -> Study:
    """Score answers into a new review file."""
    return Study.create(path, name, model.instrument, model.score_answers(answers), record_of(model))


def rescore(study: Study, model: Model) -> None:
    """Take the scores of `model` for every answer. Decisions stay."""
    study.check_fit(model.instrument)
    study.rescore(model.score_answers(study.distinct_answers()), record_of(model))


def own_model(study: Study, model: Model) -> Model | None:
    """The model that scored the study: `model`, or one that was taught from the study. None if it is neither."""
    record = study.model
    if record.identity != model.identity and (study.models_folder / record.identity).is_dir():
        with suppress(ModelError):
            model = load(study.models_folder / record.identity)
    return model if record_of(model) == record else None


def add(study: Study, answers: pd.DataFrame, model: Model) -> Added:
    """Add participants, scored as the others were."""
    study.check_fit(model.instrument)
    scorer = own_model(study, model)
    if scorer is None:
        raise InputError(
            f"The study was scored with another model or review threshold ({study.model.identity}). "
            "Use that one, or rescore the study first, which keeps every decision."
        )
    return study.add(scorer.score_answers(answers), record_of(scorer))
