"""Which model scores a study, and scoring it again."""

from contextlib import suppress
from dataclasses import replace
from typing import Any

import pandas as pd

from sst_hf import columns
from sst_hf.errors import InputError, ModelError
from sst_hf.scoring.cautions import with_cautions
from sst_hf.scoring.model import Model, load
from sst_hf.studies import history
from sst_hf.studies.database import AS_TYPED, transaction
from sst_hf.studies.messages import say
from sst_hf.studies.records import record_of, store_record
from sst_hf.studies.standing import ANSWERS, recount
from sst_hf.studies.study import Study
from sst_hf.studies.taught import taught_models

MODEL_COLUMNS = "model_score, confidence, flagged, expected_score, note, probabilities"  # of `texts`


def model_values(scored: pd.DataFrame, model: Model) -> list[list[Any]]:
    """Each row's values for `MODEL_COLUMNS`."""
    probabilities = scored[columns.probabilities(model.instrument.scale)].to_numpy().tolist()
    values = scored.assign(probabilities=list(map(str, probabilities)))[MODEL_COLUMNS.split(", ")]
    return list(values.to_numpy(object).tolist())


def score_protocols(answers: pd.DataFrame, model: Model) -> pd.DataFrame:
    """Whole protocols with the model's results and each one's `caution`. `flagged` is the model's own doubt only."""
    scored = model.score_answers(answers)
    return scored.assign(caution=with_cautions(scored, model)["caution"])


def own_model(study: Study, model: Model) -> Model | None:
    """The model that last scored the study, with that threshold: `model`, the packaged one, or one taught nearby."""
    record = study.model
    if model.identity != record.identity:
        folders = [one.folder for one in taught_models(study.path.parent) if one.identity == record.identity]
        with suppress(ModelError):
            model = load(folders[0] if folders else None)
    if model.identity != record.identity:
        return None
    if model.manifest.review_threshold == record.review_threshold:
        return model
    return replace(model, manifest=replace(model.manifest, review_threshold=record.review_threshold))


def scorer_for(study: Study, model: Model) -> Model:
    """The model for a study's new people: its own, or `model` if that has taken its place.

    It has if the study's was taught from it, or if both come from the published data, as the packaged ones do.
    """
    with transaction(study.path) as database:
        lessons = [event for event in history.events(database) if isinstance(event, history.Teaching)]
        is_empty = not database.execute("SELECT 1 FROM texts").fetchone()
    bases = {lesson.base for lesson in lessons if lesson.identity == study.model.identity}
    own = model if is_empty else own_model(study, model)
    records = (study.model, record_of(model))
    published = all(record.kind == "lexical" and record.trained_on.startswith("sst_ja") for record in records)
    if own is None and not published and model.identity not in bases:
        raise InputError(say("model.not_at_hand", identity=study.model.identity))
    return own or model


def rescore(study: Study, model: Model) -> None:
    """Take the scores, flags and cautions of `model` for every answer. Decisions and audits stay."""
    study.check_fit(model.instrument)
    while True:
        with transaction(study.path) as database:
            revision = history.revision(database)
            answers = pd.read_sql(
                f"""SELECT CAST(protocol AS TEXT) AS participant, item, response, unfinished, seconds, text
                FROM {ANSWERS} ORDER BY answers.id""",
                database,
                dtype={"unfinished": bool, "seconds": float},
            )
            replaced = pd.read_sql(
                f"SELECT item, {AS_TYPED} AS response, id AS text FROM texts WHERE NOT uses", database
            )
        scored = score_protocols(answers, model)
        texts = pd.concat([scored.drop_duplicates("text"), model.score_answers(replaced)])
        with transaction(study.path, write=True) as database:
            if history.revision(database) != revision:
                continue
            model_id = store_record(database, record_of(model))
            database.executemany(
                f"UPDATE texts SET (model, {MODEL_COLUMNS}) = (?, ?, ?, ?, ?, ?, ?) WHERE id = ?",
                [(model_id, *values, id) for values, id in zip(model_values(texts, model), texts["text"], strict=True)],
            )
            cautions = scored[["caution", "participant"]].drop_duplicates().to_numpy().tolist()
            database.executemany("UPDATE protocols SET caution = ? WHERE id = ?", cautions)
            database.execute("UPDATE study SET model = ?", (model_id,))
            history.note(database, history.Rescoring(record_of(model)))
            recount(database)
            return
