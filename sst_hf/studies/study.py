"""A study's answers and the model's scores: adding, rescoring, withdrawing and reading them."""

import json
import sqlite3
from collections.abc import Iterator
from dataclasses import asdict, dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, Self

import pandas as pd

from sst_hf import columns
from sst_hf.errors import InputError, OutputError
from sst_hf.files import replacing_file
from sst_hf.instrument import Instrument
from sst_hf.studies import audit
from sst_hf.studies.database import AS_TYPED, SCHEMA, connection, transaction
from sst_hf.studies.keys import answer_key, withdrawal_digest
from sst_hf.studies.outcome import ModelRecord, Outcome, typed

_MODEL_COLUMNS = ["model_score", "confidence", "flagged", "expected_score", "note"]
_STORED_MODEL_COLUMNS = "model_score, confidence, flagged, expected_score, note, probabilities"
_WITH_ITEMS = "answers JOIN texts ON texts.id = answers.text"
_ANSWERS = f"SELECT participant, item, response FROM {_WITH_ITEMS}"


@dataclass(frozen=True)
class Added:
    answers: int
    withdrawn: int  # participants who withdrew earlier, and stay out


def _rows(table: pd.DataFrame) -> Iterator[tuple[Any, ...]]:
    return zip(*(column.tolist() for _, column in table.items()), strict=True)


def _from_json(column: pd.Series) -> list[Any]:
    return list(json.loads(f"[{','.join(column.tolist())}]"))


def _withdrawn(database: sqlite3.Connection, answers: pd.DataFrame) -> list[str]:
    digests = {digest for (digest,) in database.execute("SELECT digest FROM withdrawn")}
    people = answers.groupby("participant")[["item", "response"]] if digests else []
    return [name for name, rows in people if withdrawal_digest(name, _rows(rows)) in digests]


def _stored_ids(database: sqlite3.Connection, scored: pd.DataFrame) -> pd.Series:
    """Each row's ID in `answers`, or 0 if it is new. A stored answer is never replaced."""
    if (repeated := scored[scored.duplicated(["participant", "item"])]).size:
        raise InputError(f"Participant {repeated['participant'].iloc[0]} answers {repeated['item'].iloc[0]} twice.")
    rows = database.execute(f"SELECT participant, item, answers.id, response FROM {_WITH_ITEMS}")
    stored, ids = {row[:2]: row[2:] for row in rows}, []
    for participant, item, response in _rows(scored[columns.ANSWER]):
        id, known = stored.get((participant, item), (0, response))
        if known != response and answer_key(known) != answer_key(response):
            raise InputError(
                f"The study has another answer to {item} from participant {participant}, so nothing was added. "
                "Give a new person a new ID, or remove this participant first."
            )
        ids.append(id)
    return pd.Series(ids, scored.index, dtype=int)


def _recount(database: sqlite3.Connection) -> None:
    database.execute("UPDATE texts SET uses = (SELECT count(*) FROM answers WHERE answers.text = texts.id)")
    database.execute("DELETE FROM texts WHERE uses = 0")


@dataclass(frozen=True)
class Study:
    """A review file. It holds no connection, so threads and processes may share it."""

    path: Path

    @classmethod
    def create(cls, path: Path, name: str, instrument: Instrument, scored: pd.DataFrame, model: ModelRecord) -> Self:
        """Write a new review file from `Model.score_answers`'s table."""
        if path.exists():
            raise OutputError(f"{path} exists, and is never overwritten.")
        with replacing_file(path) as draft:
            draft.chmod(0o600)
            with connection(draft) as database:
                database.executescript(f"BEGIN; {SCHEMA.read_text(encoding='utf-8')}")
                about = (name, json.dumps(instrument.to_dict()), json.dumps(asdict(model)))
                database.execute("INSERT INTO study VALUES (?, ?, ?)", about)
                database.execute("COMMIT")
            cls(draft).add(scored, model)
        return cls(path)

    def _about(self, column: str) -> str:
        with transaction(self.path) as database:
            return str(database.execute(f"SELECT {column} FROM study").fetchone()[0])

    @cached_property
    def name(self) -> str:
        return self._about("name")

    @cached_property
    def instrument(self) -> Instrument:
        return Instrument.from_dict(json.loads(self._about("instrument")))

    @property
    def model(self) -> ModelRecord:
        return ModelRecord(**json.loads(self._about("model")))

    @property
    def models_folder(self) -> Path:
        """Holds the models taught from this study, each in a folder named by its identity."""
        return self.path.with_name(f"{self.path.stem}-models")

    def fits(self, instrument: Instrument) -> bool:
        """Whether a test has the study's items and scale."""
        return (self.instrument.by_id.keys(), self.instrument.scale) == (instrument.by_id.keys(), instrument.scale)

    def check_fit(self, instrument: Instrument) -> None:
        if not self.fits(instrument):
            raise InputError(f"The study's items or scale are not those of this model, which scores {instrument.name}.")

    def _model_values(self, scored: pd.DataFrame) -> pd.DataFrame:
        probabilities = scored[columns.probabilities(self.instrument.scale)].to_numpy().tolist()
        return scored[_MODEL_COLUMNS].assign(probabilities=list(map(str, probabilities)))

    def add(self, scored: pd.DataFrame, model: ModelRecord) -> Added:
        """Add a table scored by the study's own model. Decisions already made settle new answers too.

        Its further columns, such as a group or `human_score`, are kept, also for answers that were there already.
        """
        other = scored.columns.difference(columns.ANSWER + columns.model_results(self.instrument.scale), sort=False)
        with transaction(self.path, write=True) as database:
            if json.loads(database.execute("SELECT model FROM study").fetchone()[0]) != asdict(model):
                raise InputError("The study was scored with another model. Rescore it first.")
            withdrawn = _withdrawn(database, scored)
            staying = scored[~scored["participant"].isin(withdrawn)]
            stored = _stored_ids(database, staying)
            other = [name for name in other if name not in columns.PROVENANCE]
            if staying[other].size:
                extras = staying[other].to_json(orient="records", lines=True).splitlines()
                staying = staying.assign(other_columns=extras)
                database.executemany(
                    "UPDATE answers SET other_columns = json_patch(other_columns, ?) WHERE id = ?",
                    _rows(staying[["other_columns"]].assign(id=stored)[stored > 0]),
                )
            else:
                staying = staying.assign(other_columns="{}")
            new = staying[stored == 0]
            normalised = new["response"].map({text: answer_key(text) for text in new["response"].unique().tolist()})
            keys = pd.DataFrame({"item": new["item"], "normalised": normalised})
            first = ~keys.duplicated()
            database.executemany(
                f"INSERT OR IGNORE INTO texts (item, normalised, {_STORED_MODEL_COLUMNS}) VALUES (?,?,?,?,?,?,?,?)",
                _rows(pd.concat([keys[first], self._model_values(new[first])], axis=1)),
            )
            ids = {(item, text): id for id, item, text in database.execute("SELECT id, item, normalised FROM texts")}
            database.executemany(
                "INSERT INTO answers (participant, response, other_columns, text) VALUES (?, ?, ?, ?)",
                _rows(new[["participant", "response", "other_columns"]].assign(text=[ids[key] for key in _rows(keys)])),
            )
            _recount(database)
        return Added(len(new), len(withdrawn))

    def distinct_answers(self) -> pd.DataFrame:
        """`item` and `response`, indexed as `rescore` needs them."""
        with transaction(self.path) as database:
            return pd.read_sql(f"SELECT id, item, {AS_TYPED} AS response FROM texts", database, index_col="id")

    def rescore(self, scored: pd.DataFrame, model: ModelRecord) -> None:
        """Take another model's scores of `distinct_answers`. Every decision stays."""
        values = self._model_values(scored).assign(id=scored.index)
        with transaction(self.path, write=True) as database:
            statement = f"UPDATE texts SET ({_STORED_MODEL_COLUMNS}) = (?, ?, ?, ?, ?, ?) WHERE id = ?"
            updated = database.executemany(statement, _rows(values)).rowcount
            if updated < database.execute("SELECT count(*) FROM texts").fetchone()[0]:
                raise InputError("Participants were added while the study was being rescored. Please try again.")
            database.execute("UPDATE study SET model = ?", (json.dumps(asdict(model)),))

    def remove(self, participant: str) -> int:
        """Erase a participant, their answers, and the decisions on answers that nobody else gave. Returns the count."""
        with transaction(self.path, write=True) as database:
            query = f"SELECT item, response FROM {_WITH_ITEMS} WHERE participant = ?"
            rows = database.execute(query, (participant,)).fetchall()
            if not rows:
                raise InputError(f"The study has no participant {participant!r}.")
            database.execute("INSERT OR IGNORE INTO withdrawn VALUES (?)", (withdrawal_digest(participant, rows),))
            database.execute("DELETE FROM answers WHERE participant = ?", (participant,))
            _recount(database)
        with connection(self.path) as database:
            database.execute("VACUUM")  # pages that were split earlier may still hold stale copies
        return len(rows)

    def answers_beyond(self, answers: pd.DataFrame) -> int | None:
        """How many more answers the table has than the study, or None unless it holds the whole study."""
        with transaction(self.path) as database:
            first = database.execute(f"{_ANSWERS} LIMIT 1").fetchone()
            if first is None or first not in _rows(answers.loc[answers["participant"] == first[0], columns.ANSWER]):
                return None
            staying = answers[~answers["participant"].isin(_withdrawn(database, answers))]
            offered, stored = set(_rows(staying[columns.ANSWER])), set(database.execute(_ANSWERS))
        return len(offered) - len(stored) if stored <= offered else None

    def outcome(self) -> Outcome:
        """Every answer with its final score."""
        with transaction(self.path) as database:
            model = ModelRecord(**json.loads(database.execute("SELECT model FROM study").fetchone()[0]))
            answers = pd.read_sql("SELECT * FROM answers ORDER BY id", database).drop(columns="id")
            texts = pd.read_sql(f"SELECT id, item, {_STORED_MODEL_COLUMNS} FROM texts", database, index_col="id")
            decided = pd.read_sql("SELECT * FROM standing", database, "text").rename(columns={"score": "person_score"})
            differing = "SELECT count(*) FROM answers JOIN standing USING (text) WHERE score != model_score"
            (overruled,) = database.execute(differing).fetchone()
        names = columns.probabilities(self.instrument.scale)
        probabilities = pd.DataFrame(_from_json(texts.pop("probabilities")), texts.index, names)
        texts = pd.concat([texts, probabilities, decided[columns.DECISION].reindex(texts.index)], axis=1)
        other = pd.DataFrame(_from_json(answers.pop("other_columns")), answers.index)
        table = typed(pd.concat([answers, texts.loc[answers["text"]].set_axis(answers.index)], axis=1))
        other = other.rename(
            columns={name: columns.kept_name(name) for name in other if name not in ("human_score", "session", "group")}
        )
        table = pd.concat([table.drop(columns="text"), other], axis=1)
        audited = audit.agreement(self.path, self.instrument.scale)
        return Outcome(self.name, self.instrument, model, table, audited, overruled)
