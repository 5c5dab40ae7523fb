"""Adding answers to a study, by a plan. Nothing is doubled, and a wording that is corrected is kept."""

import sqlite3
from dataclasses import dataclass
from pathlib import Path

import pandas as pd

from sst_hf.errors import AmbiguousInputError, OutputError
from sst_hf.scoring.model import Model
from sst_hf.studies import history
from sst_hf.studies.database import transaction
from sst_hf.studies.messages import say, some
from sst_hf.studies.plan import CHOICES, Plan, plan
from sst_hf.studies.reading import remembered
from sst_hf.studies.scoring import score_protocols, scorer_for
from sst_hf.studies.storing import carry_out
from sst_hf.studies.study import Study, change_settings, settings_in
from sst_hf.tables import ReadOptions
from sst_hf.wording import Message


@dataclass(frozen=True)
class Added:
    plan: Plan  # as it was carried out
    answers: int  # new or corrected
    remarks: list[Message]  # what else the user should know


def _remember(database: sqlite3.Connection, options: ReadOptions) -> list[Message]:
    settings = settings_in(database)
    change_settings(database, reading=remembered(settings.reading, options), blanks=options.blanks or settings.blanks)
    return [say("add.blanks")] if options.blanks and not settings.blanks else []


def add(study: Study, planned: Plan, model: Model, options: ReadOptions | None = None) -> Added:
    """Carry out a plan, which must leave nobody unclear. If the study has changed meanwhile, it is made again.

    New answers are scored as the others were, if that model is at hand, and decisions already made settle them too.
    The study remembers the `options` by which the files were read.
    """
    study.check_fit(model.instrument)
    while True:
        unclear = [entry.label for entry in planned.having("unclear")]
        if unclear:
            raise AmbiguousInputError(say("add.unclear", names=some(unclear)), "settle", CHOICES)
        answers, remarks = planned.to_score(), []
        scorer = scorer_for(study, model) if len(answers) else model
        if len(answers) and study.models_in_use and scorer.identity != study.model.identity:
            remarks.append(say("add.other_model", new=scorer.identity, old=study.model.identity))
        scored = score_protocols(answers, scorer)
        with transaction(study.path, write=True) as database:
            if history.revision(database) == planned.revision:
                remarks += _remember(database, options) if options else []
                return Added(planned, carry_out(database, planned, scored, scorer), remarks)
        planned = plan(study, planned.answers, planned.choices)


def start(path: Path, name: str, answers: pd.DataFrame, model: Model, options: ReadOptions | None = None) -> Study:
    """Score answers into a new review file."""
    if path.exists():
        raise OutputError(say("file.exists", path=path))
    study = Study.create(path, name, model)
    add(study, plan(study, answers), model, options)
    return study
