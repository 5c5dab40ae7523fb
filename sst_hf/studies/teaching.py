"""Teaching a model a study's decisions."""

import tempfile
from contextlib import suppress

import msgspec
import pandas as pd

from sst_hf.errors import InputError, ModelError
from sst_hf.files import replacing_file
from sst_hf.scoring.model import Model, load
from sst_hf.studies import history
from sst_hf.studies.database import AS_TYPED, transaction
from sst_hf.studies.messages import say
from sst_hf.studies.study import Study
from sst_hf.studies.taught import ORIGIN_FILE, Origin, Taught, taught_models
from sst_hf.tables.writing import SCRATCH_PREFIX
from sst_hf.training.lexical.teach import MOST_ANCHORS, teach

_TEXTS = f"""SELECT id, item, {AS_TYPED} AS response, decision, disputed,
    (SELECT person_score FROM decisions WHERE decisions.id = decision) AS person_score,
    id IN (SELECT text FROM taught WHERE model IN (SELECT value FROM json_each(?))) AS known
    FROM texts WHERE uses AND NOT owner ORDER BY id"""


def taught_from(study: Study) -> list[Taught]:
    """The models taught from this study, the oldest first."""
    return [
        one
        for one in taught_models(study.path.parent)
        if one.folder.parent == study.models_folder or (one.origin and one.origin.study == study.uid)
    ]


def best_identity(study: Study) -> str:
    """The model to offer for rescoring: the latest taught one if it is better than its base, else the study's own."""
    latest = taught_from(study)[-1:]
    return latest[0].identity if latest and latest[0].better else study.model.identity


def _untaught(study: Study, model: Model, bases: dict[str, str]) -> Model:
    """The model that `model` was before this study taught it, if that is at hand. Otherwise `model` itself."""
    if any(one.identity == model.identity and one.origin is None for one in taught_from(study)):
        raise InputError(say("teach.unknown_origin", identity=model.identity))
    identity = model.identity
    while identity in bases:
        identity = bases[identity]
    if identity != model.identity:
        folders = [one.folder for one in taught_models(study.path.parent) if one.identity == identity]
        with suppress(ModelError):
            base = load(folders[0] if folders else None)
            return base if base.identity == identity else model
    return model


def teach_decisions(study: Study, model: Model) -> Taught:
    """Teach `model` the study's decisions, each once, and save the result as a new model beside the study.

    Blanks and disputed answers are left out. No score in the study changes.
    """
    study.check_fit(model.instrument)
    with transaction(study.path) as database:
        past = history.events(database)
    bases = {event.identity: event.base for event in past if isinstance(event, history.Teaching)}
    model = _untaught(study, model, bases)
    origins = [one.origin for one in taught_models(study.path.parent) if one.identity == model.identity and one.origin]
    forerunners = [model.identity, *(origins[0].forerunners if origins else [])]
    lineage = msgspec.json.encode(forerunners).decode()
    with transaction(study.path) as database:
        texts = pd.read_sql(_TEXTS, database, params=(lineage,))
    is_new = texts["decision"].notna() & (texts["disputed"] == 0) & (texts["known"] == 0)
    new = texts[is_new].astype({"person_score": int, "decision": int})
    if new.empty and texts["known"].any():
        raise InputError(say("teach.nothing_new", identity=model.identity))
    others = texts.loc[~is_new & (texts["disputed"] == 0), ["item", "response"]].head(MOST_ANCHORS)
    result = teach(model, new, model.score_answers(others))
    with tempfile.TemporaryDirectory(prefix=SCRATCH_PREFIX) as scratch:
        identity = result.model.save(scratch).identity  # it comes from the saved files
    accuracies = result.accuracy_before, result.accuracy_after
    taught = Taught(study.models_folder / identity, Origin(study.uid, forerunners, result.held_out, *accuracies))

    with transaction(study.path, write=True) as database:
        if any(isinstance(event, history.Withdrawal) and event not in past for event in history.events(database)):
            raise InputError(say("teach.withdrawal_meanwhile"))
        history.note(database, history.Teaching(identity, model.identity, len(new), *accuracies))
        database.execute(
            "REPLACE INTO taught SELECT ?, text, decision FROM taught WHERE model IN (SELECT value FROM json_each(?))",
            (identity, lineage),
        )
        rows = [(identity, *row) for row in new[["id", "decision"]].to_numpy().tolist()]
        database.executemany("REPLACE INTO taught VALUES (?, ?, ?)", rows)
        result.model.save(taught.folder)
        with replacing_file(taught.folder / ORIGIN_FILE) as draft:
            draft.write_bytes(msgspec.json.encode(taught.origin))
    return taught
