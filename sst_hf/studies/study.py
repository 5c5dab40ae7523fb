"""A study's review file: what it is, and its settings."""

import json
import secrets
import sqlite3
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any, Self

import msgspec

from sst_hf.errors import InputError, OutputError
from sst_hf.instrument import Instrument
from sst_hf.scoring.model import Model
from sst_hf.studies import history
from sst_hf.studies.database import connection, transaction
from sst_hf.studies.messages import say
from sst_hf.studies.migrations import lay_out
from sst_hf.studies.records import ModelRecord, record_of, store_record
from sst_hf.studies.standing import recount


@dataclass(frozen=True)
class Settings:
    blanks: str | None = None  # "zero" if blanks mean "could not answer"
    review_everything: bool = False
    reading: dict[str, Any] = field(default_factory=dict)  # the `ReadOptions` that its files needed


def settings_in(database: sqlite3.Connection) -> Settings:
    """The settings of an open review file."""
    return msgspec.json.decode(database.execute("SELECT settings FROM study").fetchone()[0], type=Settings)


def change_settings(database: sqlite3.Connection, **changes: Any) -> None:
    """Set some fields of `Settings` in an open review file."""
    old = settings_in(database)
    new = replace(old, **changes)
    database.execute("UPDATE study SET settings = ?", (msgspec.json.encode(new).decode(),))
    if (new.blanks, new.review_everything) != (old.blanks, old.review_everything):
        history.note(database, history.SettingsChange(new.blanks, new.review_everything))
        recount(database)


@dataclass(frozen=True)
class Study:
    """A review file. It holds no connection, so threads and processes may share it."""

    path: Path

    @classmethod
    def create(cls, path: Path, name: str, model: Model) -> Self:
        """Start an empty study of the model's test. If there is a study at `path` by then, that one is returned."""
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.touch(mode=0o600)
        except OSError as error:
            raise OutputError(say("file.unusable", path=path, error=error.strerror)) from error
        with connection(path) as database:
            database.execute("BEGIN IMMEDIATE")
            if not database.execute("SELECT 1 FROM sqlite_master").fetchone():
                lay_out(database)
                about = (name, json.dumps(model.instrument.to_dict()), store_record(database, record_of(model)))
                database.execute("INSERT INTO study VALUES (?, ?, ?, ?, '{}', 0)", (secrets.token_hex(4), *about))
                recount(database)
            database.execute("COMMIT")
        return cls(path)

    def exists(self) -> bool:
        """Whether anything has been written at its path."""
        return self.path.exists() and self.path.stat().st_size > 0

    def _value(self, query: str) -> str:
        with transaction(self.path) as database:
            return str(database.execute(query).fetchone()[0])

    @cached_property
    def uid(self) -> str:
        """What tells this study and its copies from all others."""
        return self._value("SELECT uid FROM study")

    @cached_property
    def name(self) -> str:
        return self._value("SELECT name FROM study")

    @cached_property
    def instrument(self) -> Instrument:
        return Instrument.from_dict(json.loads(self._value("SELECT instrument FROM study")))

    @property
    def model(self) -> ModelRecord:
        """The last model that scored anything here."""
        record = self._value("SELECT record FROM models JOIN study ON study.model = models.id")
        return msgspec.json.decode(record, type=ModelRecord)

    @property
    def models_in_use(self) -> list[str]:
        """The identities of the models whose scores it holds, the earliest first."""
        query = "SELECT DISTINCT identity FROM models WHERE id IN (SELECT model FROM texts WHERE uses) ORDER BY id"
        with transaction(self.path) as database:
            return [identity for (identity,) in database.execute(query)]

    @property
    def settings(self) -> Settings:
        with transaction(self.path) as database:
            return settings_in(database)

    def configure(self, **changes: Any) -> None:
        """Set some fields of `Settings`."""
        with transaction(self.path, write=True) as database:
            change_settings(database, **changes)

    @property
    def models_folder(self) -> Path:
        """Holds the models taught from this study, each in a folder named by its identity."""
        return self.path.with_name(f"{self.path.stem}-models")

    def fits(self, instrument: Instrument) -> bool:
        """Whether a test has the study's items and scale."""
        return (self.instrument.by_id.keys(), self.instrument.scale) == (instrument.by_id.keys(), instrument.scale)

    def check_fit(self, instrument: Instrument) -> None:
        """Refuse a model's test unless it `fits`."""
        if not self.fits(instrument):
            raise InputError(say("model.other_test", test=instrument.name))
