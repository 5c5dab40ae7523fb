"""Teaching a model a study's decisions."""

import tempfile
from pathlib import Path

from sst_hf.scoring.model import Model
from sst_hf.studies.study import Study
from sst_hf.training.lexical.teach import MOST_ANCHORS, TaughtModel, teach


def taught_folders(study: Study) -> list[Path]:
    """The models taught from the study, the oldest first."""
    return sorted(study.models_folder.glob("[!.]*/"), key=lambda folder: folder.stat().st_mtime)


def teach_decisions(study: Study, model: Model) -> tuple[TaughtModel, Path]:
    """Teach `model` all of the study's decisions, and save the result as a new model beside the study."""
    study.check_fit(model.instrument)
    answers = study.outcome().answers
    answers = answers[answers["note"] != "empty"]
    decided = answers["person_score"].notna()
    others = answers.loc[~decided, ["item", "response"]].drop_duplicates().head(MOST_ANCHORS)
    taught = teach(model, answers[decided], model.score_answers(others))
    with tempfile.TemporaryDirectory() as scratch:
        identity = taught.model.save(scratch).identity  # it comes from the saved files
    folder = study.models_folder / identity
    taught.model.save(folder)
    return taught, folder
