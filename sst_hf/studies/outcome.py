"""A study as it stands: every answer with the model's score and any person's, and how that came about."""

import json
import sqlite3
from dataclasses import dataclass, field
from functools import cached_property

import pandas as pd

from sst_hf import columns
from sst_hf.instrument import Instrument
from sst_hf.scoring.model import Model
from sst_hf.scoring.totals import totals
from sst_hf.studies.audit import Audit, audits_in
from sst_hf.studies.database import transaction
from sst_hf.studies.history import Event, events
from sst_hf.studies.protocols import FIRST_SESSION
from sst_hf.studies.raters import Pair, pairs_in
from sst_hf.studies.records import ModelRecord, record_of, stored_records
from sst_hf.studies.scoring import score_protocols
from sst_hf.studies.standing import ANSWERS, FLAGGED
from sst_hf.studies.study import Settings, Study, settings_in

ORIGINS = ["text", "batch", "model", "first_score", "model_flagged", "ever_flagged", "taught", "score_when_decided"]

_TEXTS = """SELECT texts.id, item, texts.model_score, confidence, expected_score, note, probabilities, person_score,
    reviewer, decided_at, disputed, ratings AS rater_scores, identity AS model, first_score, flagged AS model_flagged,
    EXISTS (SELECT 1 FROM taught WHERE taught.text = texts.id AND taught.model = identity) AS taught,
    decisions.model_score AS score_when_decided
    FROM texts JOIN models ON models.id = texts.model LEFT JOIN decisions ON decisions.id = decision"""
_PROTOCOLS = """SELECT protocols.id, participant, session, group_name AS "group", caution, unfinished,
    excluded AS exclusion_reason FROM protocols JOIN people ON people.id = person"""
_ANSWERS = f"""SELECT protocol, text, response, seconds, batch, ever_flagged, {FLAGGED} AS flagged, other_columns
    FROM {ANSWERS} ORDER BY answers.id"""
_TYPES = {
    **dict.fromkeys(["flagged", "disputed", "unfinished", "model_flagged", "ever_flagged", "taught"], bool),
    **dict.fromkeys([*columns.ANSWER, "reviewer", "decided_at", "rater_scores", "exclusion_reason"], "str"),
    **{"person_score": "Int64", "score_when_decided": "Int64", "seconds": float},
}


@dataclass(frozen=True)
class Outcome:
    """`answers` has everyone's, with `columns.model_results`, `columns.DECISION`, `disputed`, `rater_scores`,
    `caution`, `unfinished`, `seconds` and `exclusion_reason`, and perhaps a session, a group and kept columns.

    `origins` has the same rows, with: the distinct answer's ID (`text`); the event that brought it (`batch`); the
    identity of the `model` that scored it, whether that flagged it (`model_flagged`) and had been `taught` it; the
    `first_score` that any model gave; the model's `score_when_decided`; and whether it was `ever_flagged`.
    """

    name: str
    instrument: Instrument
    model: ModelRecord  # the last that scored anything
    answers: pd.DataFrame
    origins: pd.DataFrame
    models: list[ModelRecord]  # all whose scores are in `answers`
    settings: Settings = field(default_factory=Settings)
    history: list[Event] = field(default_factory=list)
    audits: list[Audit] = field(default_factory=list)
    pairs: list[Pair] = field(default_factory=list)
    measures: pd.DataFrame = field(default_factory=pd.DataFrame)  # participant, session, name and value, all text

    @cached_property
    def included(self) -> pd.DataFrame:
        """The answers of those who are not excluded, which all statistics use."""
        return self.answers[self.answers["exclusion_reason"] == ""]

    def totals(self, answers: pd.DataFrame) -> pd.DataFrame:
        """The totals of `answers` or `included`, under the study's rule for blanks."""
        measured = all(model.miss_rate is not None for model in self.models)
        return totals(answers, self.instrument, self.settings.blanks, measured)

    @property
    def kept_columns(self) -> list[str]:
        """The columns that were copied from the user's files."""
        return columns.kept(self.answers)

    @property
    def overruled(self) -> int:
        """The number of included answers on which a person differed from the model of that time."""
        return int((self.included["person_score"] != self.origins.loc[self.included.index, "score_when_decided"]).sum())


def _split(table: pd.DataFrame) -> tuple[pd.DataFrame, pd.DataFrame]:
    table = table.astype(_TYPES)
    return table.drop(columns=ORIGINS), table[ORIGINS]


def unreviewed(name: str, answers: pd.DataFrame, model: Model, blanks: str | None = None) -> Outcome:
    """Score answers as a study that has no file and no decisions."""
    scored = score_protocols(answers.reset_index(drop=True), model)
    flagged = scored["flagged"] | ((scored["caution"] != "") & (scored["note"] != "empty"))
    nothing = {"disputed": False, "rater_scores": "", "exclusion_reason": "", "unfinished": False, "seconds": None}
    nothing |= dict.fromkeys([*columns.DECISION, "score_when_decided"]) | {"text": 0, "batch": 0, "taught": False}
    table = scored.assign(
        **{name: value for name, value in nothing.items() if name not in scored},
        model=model.identity,
        first_score=scored["model_score"],
        model_flagged=scored["flagged"],
        flagged=flagged,
        ever_flagged=flagged,
    )
    record = record_of(model)
    return Outcome(name, model.instrument, record, *_split(table), [record], Settings(blanks))


def _from_json(column: pd.Series, names: list[str] | None = None) -> pd.DataFrame:
    return pd.DataFrame(json.loads(f"[{','.join(column.tolist())}]"), column.index, names)


def _answers(database: sqlite3.Connection, instrument: Instrument) -> pd.DataFrame:
    answers = pd.read_sql(_ANSWERS, database)
    texts = pd.read_sql(_TEXTS, database, index_col="id")
    protocols = pd.read_sql(_PROTOCOLS, database, index_col="id")
    protocols = protocols.drop(columns=[name for name in columns.SESSION_AND_GROUP if (protocols[name] == "").all()])
    if "session" in protocols:
        protocols["session"] = protocols["session"].replace("", FIRST_SESSION)
    texts = texts.join(_from_json(texts.pop("probabilities"), columns.probabilities(instrument.scale)))
    stored = _from_json(answers.pop("other_columns"))
    other: dict[str, pd.Series] = {}
    for name, column in stored.items():  # format 1 kept columns under names that are ours now
        own = name if name == "human_score" else columns.kept_name(name)
        other[own] = column.combine_first(other[own]) if own in other else column
    table = answers.join(protocols, on="protocol").join(texts, on="text").drop(columns="protocol")
    first = [*columns.ANSWER, *columns.model_results(instrument.scale)]
    return table[first + [name for name in table if name not in first]].join(pd.DataFrame(other))


def outcome_in(database: sqlite3.Connection, name: str, instrument: Instrument, agreement: bool) -> Outcome:
    """`outcome`, of an open review file."""
    records = stored_records(database)
    in_use = [records[id] for (id,) in database.execute("SELECT DISTINCT model FROM texts WHERE uses ORDER BY 1")]
    (last,) = database.execute("SELECT model FROM study").fetchone()
    measures = "SELECT participant, session, name, value FROM measures JOIN people ON people.id = person"
    return Outcome(
        name,
        instrument,
        records[last],
        *_split(_answers(database, instrument)),
        in_use,
        settings_in(database),
        events(database),
        audits_in(database, instrument.scale) if agreement else [],
        pairs_in(database, instrument.scale) if agreement else [],
        pd.read_sql(measures, database),
    )


def outcome(study: Study, agreement: bool = True) -> Outcome:
    """Read a whole study at one moment. Without `agreement`, its `audits` and `pairs` are left empty."""
    name, instrument = study.name, study.instrument
    with transaction(study.path) as database:
        return outcome_in(database, name, instrument, agreement)
