"""The review file's formats, and the steps from each to the next. All other code knows only the newest."""

import hashlib
import sqlite3
from collections.abc import Callable
from pathlib import Path

from sst_hf.studies.history import now
from sst_hf.studies.keys import answer_key
from sst_hf.studies.standing import recount

FORMAT_VERSION = 2
APPLICATION_ID = int.from_bytes(b"SSTr")


def _run(database: sqlite3.Connection, script: str, **values: str) -> None:
    """Run a file of `formats/` within the open transaction, which `executescript` would end."""
    statement = ""
    for line in (Path(__file__).parent / "formats" / script).read_text(encoding="utf-8").splitlines(keepends=True):
        statement += line
        if sqlite3.complete_statement(statement):
            database.execute(statement, values)
            statement = ""


def lay_out(database: sqlite3.Connection) -> None:
    """Create the newest format's tables in an empty database."""
    _run(database, f"{FORMAT_VERSION}.sql")
    database.execute(f"PRAGMA application_id = {APPLICATION_ID}")
    database.execute(f"PRAGMA user_version = {FORMAT_VERSION}")


def _from_1(database: sqlite3.Connection) -> None:
    uid = hashlib.sha256(database.serialize()).hexdigest()[:8]  # the same each time, if the file is read-only
    tables = ("audit", "decisions", "answers", "texts", "study", "withdrawn")
    for statement in ("DROP VIEW standing", "DROP INDEX answers_by_text", "DROP INDEX decisions_by_text"):
        database.execute(statement)
    for table in tables:
        database.execute(f"ALTER TABLE {table} RENAME TO old_{table}")
    for table in ("answers", "decisions"):
        database.execute(f"CREATE INDEX old_{table}_by_text ON old_{table} (text)")
    database.create_function("answer_key", 1, answer_key)
    _run(database, "2.sql")
    _run(database, "1_to_2.sql", uid=uid, now=now())
    for table in tables:
        database.execute(f"DROP TABLE old_{table}")


_STEPS: dict[int, Callable[[sqlite3.Connection], None]] = {1: _from_1}


def migrate(database: sqlite3.Connection, version: int) -> None:
    """Bring a database of that format version up to the newest, within the open transaction."""
    for step in range(version, FORMAT_VERSION):
        _STEPS[step](database)
    recount(database)
    database.execute(f"PRAGMA user_version = {FORMAT_VERSION}")


def copy_before(path: Path, version: int) -> Path:
    """Where a review file is copied before it is migrated from `version`."""
    return path.with_name(f"{path.name}.format-{version}")
