"""Opening a review file, in transactions."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from sst_hf.errors import InputError, OutputError, SSTError
from sst_hf.files import replacing_file
from sst_hf.studies.messages import say
from sst_hf.studies.migrations import APPLICATION_ID, FORMAT_VERSION, copy_before, migrate

SUFFIX = ".sqlite"
WAIT_SECONDS = 60  # for another tab or process to finish writing
CACHE_KIBIBYTES = 100_000  # at most. Under the default of 2,000, adding a large file writes its indexes many times over

# A row of `texts` as its first author typed it
AS_TYPED = """coalesce(
    (SELECT response FROM answers WHERE answers.text = texts.id ORDER BY answers.id LIMIT 1),
    (SELECT response FROM earlier_answers WHERE earlier_answers.text = texts.id LIMIT 1)
)"""


@contextmanager
def connection(path: Path) -> Iterator[sqlite3.Connection]:
    """Open a review file. It keeps the rollback journal, since a write-ahead log would leave answers beside it."""
    if not path.is_file():
        raise InputError(say("file.missing", path=path))
    try:
        with closing(sqlite3.connect(path, timeout=WAIT_SECONDS, isolation_level=None)) as database:
            database.executescript(
                "PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON; PRAGMA trusted_schema = OFF; "
                f"PRAGMA temp_store = MEMORY; PRAGMA cache_size = -{CACHE_KIBIBYTES}"
            )
            yield database
    except sqlite3.OperationalError as error:
        raise OutputError(say("file.unusable", path=path, error=error)) from error
    except sqlite3.DatabaseError as error:
        raise InputError(say("file.damaged", name=path.name, error=error)) from error


def _begin(database: sqlite3.Connection, path: Path, write: bool) -> int:
    """Begin a transaction, and return the file's format version."""
    database.execute("BEGIN IMMEDIATE" if write else "BEGIN")
    ((application, version),) = database.execute("SELECT * FROM pragma_application_id, pragma_user_version")
    if application != APPLICATION_ID:
        raise InputError(say("file.foreign", name=path.name))
    if not 1 <= version <= FORMAT_VERSION:
        raise InputError(say("file.newer", name=path.name, version=version, ours=FORMAT_VERSION))
    return int(version)


def _migrate_file(database: sqlite3.Connection, path: Path) -> None:
    version = _begin(database, path, write=True)
    if version < FORMAT_VERSION:  # or another process has just done it
        with replacing_file(copy_before(path, version)) as draft:
            draft.chmod(0o600)
            draft.write_bytes(database.serialize())
        migrate(database, version)
    database.execute("COMMIT")


def is_current(path: Path) -> bool:
    """Whether a file is a review file of the newest format, so that opening it migrates nothing."""
    with suppress(SSTError), connection(path) as database:
        return _begin(database, path, write=False) == FORMAT_VERSION
    return False


@contextmanager
def transaction(path: Path, write: bool = False) -> Iterator[sqlite3.Connection]:
    """Open a review file in the newest format. All of the block's changes are on disk when it ends, or none is.

    An older file is copied and then migrated. One that is read-only is migrated in memory, each time that it is read.
    """
    with connection(path) as database:
        version = _begin(database, path, write)
        if version < FORMAT_VERSION:
            content = database.serialize()
            database.execute("ROLLBACK")
            if write or (os.access(path, os.W_OK) and os.access(path.parent, os.W_OK)):
                _migrate_file(database, path)
                _begin(database, path, write)
            else:
                database.deserialize(content)
                database.execute("BEGIN")
                migrate(database, version)
        yield database
        database.execute("COMMIT")
