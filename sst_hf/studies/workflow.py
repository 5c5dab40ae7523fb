"""What is done to a study with a model. The app and the command line share it."""

import tempfile
from collections.abc import Sequence
from contextlib import suppress
from datetime import date
from pathlib import Path

import pandas as pd

from sst_hf import __version__
from sst_hf.errors import InputError, ModelError
from sst_hf.scoring.model import Model, load
from sst_hf.scoring.totals import totals
from sst_hf.studies import decisions
from sst_hf.studies.outcome import ModelRecord, Outcome
from sst_hf.studies.study import Added, Study
from sst_hf.studies.workbook import answers_sheet, is_export
from sst_hf.tables import Reading, ReadOptions, read, with_participant_columns
from sst_hf.training.lexical.teach import MOST_ANCHORS, TaughtModel, teach


def record_of(model: Model) -> ModelRecord:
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


def read_for(model: Model, files: Sequence[Path], options: ReadOptions) -> Reading:
    """Read answers. A study's own export is refused: its decisions would be lost, or pass for independent scores."""
    reading = read(files, model.instrument, options)
    if export := next(filter(is_export, files), None):
        raise InputError(
            f"{export.name} was exported from a study. Give that study's review file (.sqlite) instead, "
            "or import this file's edited scores into it."
        )
    return reading


def name_for(files: Sequence[Path], answers: pd.DataFrame) -> str:
    """A study is named after its file, unless that may be one participant's name, which would outlast a withdrawal."""
    shared = len(files) == 1 and answers["participant"].nunique() > 1
    return files[0].stem if shared else f"study {date.today()}"


def fits(study: Study, model: Model) -> bool:
    ours, theirs = study.instrument, model.instrument
    return (ours.by_id.keys(), ours.scale) == (theirs.by_id.keys(), theirs.scale)


def _check_fit(study: Study, model: Model) -> None:
    if not fits(study, model):
        raise InputError(
            f"The study's items or scale are not those of this model, which scores {model.instrument.name}."
        )


def unreviewed(name: str, answers: pd.DataFrame, model: Model) -> Outcome:
    return Outcome.unreviewed(name, model.instrument, record_of(model), model.score_answers(answers))


def start(path: Path, name: str, answers: pd.DataFrame, model: Model) -> Study:
    return Study.create(path, name, model.instrument, model.score_answers(answers), record_of(model))


def rescore(study: Study, model: Model) -> None:
    _check_fit(study, model)
    study.rescore(model.score_answers(study.distinct_answers()), record_of(model))


def own_model(study: Study, model: Model) -> Model | None:
    """The model that scored the study: `model`, or one that was taught from the study. None if it is neither."""
    record = study.model
    for candidate in taught_folders(study) if record.identity != model.identity else []:
        if candidate.name == record.identity:
            with suppress(ModelError):
                model = load(candidate)
    return model if record_of(model) == record else None


def add(study: Study, answers: pd.DataFrame, model: Model) -> Added:
    """Add participants, scored as the others were."""
    _check_fit(study, model)
    if (scorer := own_model(study, model)) is None:
        raise InputError(
            f"The study was scored with another model or review threshold ({study.model.identity}). "
            "Use that one, or rescore the study first, which keeps every decision."
        )
    return study.add(scorer.score_answers(answers), record_of(scorer))


def models_folder(study: Study) -> Path:
    return study.path.with_name(f"{study.path.stem}-models")


def taught_folders(study: Study) -> list[Path]:
    """The oldest first. Each is named by its model's identity."""
    return sorted(models_folder(study).glob("[!.]*/"), key=lambda folder: folder.stat().st_mtime)


def teach_decisions(study: Study, model: Model) -> tuple[TaughtModel, Path]:
    """Teach `model` all of the study's decisions, and save the result as a new model beside the study."""
    _check_fit(study, model)
    answers = study.outcome().answers
    answers = answers[answers["note"] != "empty"]
    decided = answers["scored_by"] == "person"
    others = answers.loc[~decided, ["item", "response"]].drop_duplicates().head(MOST_ANCHORS)
    lesson = teach(model, answers[decided], model.score_answers(others))
    with tempfile.TemporaryDirectory() as scratch:
        identity = lesson.model.save(scratch).identity  # it comes from the saved files
    lesson.model.save(folder := models_folder(study) / identity)
    return lesson, folder


def sheets(outcome: Outcome, study: Study | None = None) -> dict[str, pd.DataFrame]:
    """The workbook's tables."""
    about = {"study": outcome.name, "test": outcome.instrument.name, "model": outcome.model.identity}
    about |= {"review_threshold": str(outcome.model.review_threshold), "sst-hf": __version__}
    kept = outcome.answers[["participant", *outcome.kept_columns]]
    return {
        "answers": answers_sheet(outcome),
        "totals": with_participant_columns(totals(outcome.answers, outcome.instrument), kept),
        **({"decisions": decisions.log(study)} if study else {}),
        "about": pd.DataFrame(about.items(), columns=["name", "value"]),
    }
