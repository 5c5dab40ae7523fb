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

SCHEMA = Path(__file__).with_name("schema.sql")

# A row of `texts` as its first author typed it
AS_TYPED = "(SELECT response FROM answers WHERE answers.text = texts.id ORDER BY answers.id LIMIT 1)"


@contextmanager
def connection(path: Path) -> Iterator[sqlite3.Connection]:
    """Open a review file. It keeps the rollback journal, since a write-ahead log would leave answers beside it."""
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
    """Open a review file of this format. All of the block's changes are on disk when it ends, or none is."""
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
