"""The review file's format, and its transactions."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from sst_hf.errors import InputError, OutputError

SUFFIX = ".sqlite"
FORMAT_VERSION = 1
APPLICATION_ID = int.from_bytes(b"SSTr")
WAIT_SECONDS = 60  # for another tab or process to finish writing

SCHEMA = f"""
PRAGMA application_id = {APPLICATION_ID};
PRAGMA user_version = {FORMAT_VERSION};

CREATE TABLE study (name TEXT NOT NULL, instrument TEXT NOT NULL, model TEXT NOT NULL);

-- One row per distinct answer. IDs are never reused, so a page left open cannot decide the wrong one.
CREATE TABLE texts (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    item TEXT NOT NULL,
    normalised TEXT NOT NULL,
    uses INTEGER NOT NULL DEFAULT 0,
    model_score INTEGER NOT NULL,
    confidence REAL NOT NULL,
    flagged INTEGER NOT NULL,
    expected_score REAL NOT NULL,
    note TEXT NOT NULL,
    probabilities TEXT NOT NULL,
    UNIQUE (item, normalised)
);

CREATE TABLE answers (
    id INTEGER PRIMARY KEY,
    participant TEXT NOT NULL,
    text INTEGER NOT NULL REFERENCES texts,
    response TEXT NOT NULL,
    other_columns TEXT NOT NULL
);
CREATE INDEX answers_by_text ON answers (text);

-- A log: a text's last decision that was not undone stands.
CREATE TABLE decisions (
    id INTEGER PRIMARY KEY,
    token TEXT NOT NULL UNIQUE,
    text INTEGER NOT NULL REFERENCES texts ON DELETE CASCADE,
    score INTEGER NOT NULL,
    source TEXT NOT NULL,
    reviewer TEXT NOT NULL,
    decided_at TEXT NOT NULL,
    model_score INTEGER NOT NULL,
    model TEXT NOT NULL,
    undone_at TEXT
);
CREATE INDEX decisions_by_text ON decisions (text);
CREATE VIEW standing AS
    SELECT * FROM decisions WHERE id IN (SELECT max(id) FROM decisions WHERE undone_at IS NULL GROUP BY text);

-- The blind sample in its random order, with the score that the model gave when it was drawn.
CREATE TABLE audit (
    position INTEGER PRIMARY KEY,
    answer INTEGER NOT NULL REFERENCES answers ON DELETE CASCADE,
    model_score INTEGER NOT NULL,
    model TEXT NOT NULL,
    UNIQUE (answer, model)
);

-- Hashes by which those who withdrew are left out if their rows are added again.
CREATE TABLE withdrawn (digest TEXT PRIMARY KEY);
"""

# A row of `texts` as its first author typed it
AS_TYPED = "(SELECT response FROM answers WHERE answers.text = texts.id ORDER BY answers.id LIMIT 1)"


@contextmanager
def connection(path: Path) -> Iterator[sqlite3.Connection]:
    """The default rollback journal leaves no second file with answers in it, as a write-ahead log would."""
    if not path.is_file():
        raise InputError(f"There is no review file {path}.")
    try:
        with closing(sqlite3.connect(path, timeout=WAIT_SECONDS, isolation_level=None)) as database:
            database.executescript("PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON; PRAGMA trusted_schema = OFF")
            yield database
    except sqlite3.OperationalError as error:
        raise OutputError(f"Cannot use {path}: {error}. It was left as it was.") from error
    except sqlite3.DatabaseError as error:
        raise InputError(f"{path.name} is damaged, or is not a review file: {error}.") from error


@contextmanager
def transaction(path: Path, write: bool = False) -> Iterator[sqlite3.Connection]:
    """All of the block's changes are on disk when it ends, or none is."""
    with connection(path) as database:
        database.execute("BEGIN IMMEDIATE" if write else "BEGIN")
        ((application, version),) = database.execute("SELECT * FROM pragma_application_id, pragma_user_version")
        if application != APPLICATION_ID:
            raise InputError(f"{path.name} is not a review file of sst-hf.")
        if version != FORMAT_VERSION:
            raise InputError(
                f"{path.name} has format version {version}, and this sst-hf reads version {FORMAT_VERSION}. "
                "Upgrade sst-hf."
            )
        yield database
        database.execute("COMMIT")
