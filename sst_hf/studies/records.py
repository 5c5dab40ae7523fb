"""What a study remembers of each model that scored it."""

import sqlite3
from dataclasses import dataclass

import msgspec

from sst_hf.scoring.model import Model


@dataclass(frozen=True)
class HeldOutFigures:
    """How a model agreed with human scores on people that it was not trained on. Intervals are 95%."""

    n: int
    measures: dict[str, float | None]  # accuracy, cohen_kappa and quadratic_kappa
    intervals: dict[str, list[float] | None]
    method: str
    reliable: bool  # whether there were enough people and answers


@dataclass(frozen=True)
class ModelRecord:
    identity: str
    kind: str
    review_threshold: float
    miss_rate: float | None  # the share of its unflagged answers that were wrong on held-out people, if measured
    trained_on: str
    corrections: int
    held_out: HeldOutFigures | None = None  # None if it was never measured, was taught since, or came with format 1
    training_data_hash: str = ""
    training_record: str | None = None  # see `models.training_record`


def record_of(model: Model) -> ModelRecord:
    """What a study stores about `model`."""
    about = model.manifest
    point, held_out = about.review_point, None
    if about.estimate:
        agreed, names = about.estimate.agreement, ("accuracy", "cohen_kappa", "quadratic_kappa")
        measures = {name: agreed.measures.get(name) for name in names}
        intervals = {name: agreed.intervals.get(name) for name in names}
        held_out = HeldOutFigures(agreed.n, measures, intervals, about.estimate.method, about.estimate.reliable)
    return ModelRecord(
        model.identity,
        about.kind,
        float(about.review_threshold),
        None if point is None else float((1 - point.accuracy) / (1 - point.share or 1)),
        about.trained_on,
        about.training_counts.get("corrections", 0),
        held_out,
        about.training_data_hash,
        about.training_record,
    )


def store_record(database: sqlite3.Connection, record: ModelRecord) -> int:
    """The record's ID in `models`, where it is put if need be."""
    stored = msgspec.json.encode(record).decode()
    database.execute("INSERT OR IGNORE INTO models (identity, record) VALUES (?, ?)", (record.identity, stored))
    return int(database.execute("SELECT id FROM models WHERE record = ?", (stored,)).fetchone()[0])


def stored_records(database: sqlite3.Connection) -> dict[int, ModelRecord]:
    """Every model that has scored in the study, by its ID."""
    rows = database.execute("SELECT id, record FROM models ORDER BY id")
    return {id: msgspec.json.decode(record, type=ModelRecord) for id, record in rows}
