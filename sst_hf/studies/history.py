"""What has happened to a study, in order. Decisions have a log of their own."""

import sqlite3
from datetime import UTC, datetime

import msgspec

from sst_hf.studies.records import ModelRecord


class _Event(msgspec.Struct, tag=True, frozen=True, kw_only=True, omit_defaults=True):
    id: int = 0  # rises with time
    at: str = ""  # UTC


class Batch(_Event, frozen=True):
    """Answers were added, and scored by `model`."""

    model: ModelRecord
    people: int  # new ones
    protocols: int  # new ones, of new and known people
    changed: int  # protocols
    answers: int


class Rescoring(_Event, frozen=True):
    """Every answer was scored again, and flagged by this model's threshold."""

    model: ModelRecord


class Teaching(_Event, frozen=True):
    """The model `identity` was made from `base`. The table `taught` says which decisions it knows."""

    identity: str
    base: str
    decisions: int  # distinct answers that `base` had not been taught
    accuracy_before: float
    accuracy_after: float


class Refitting(_Event, frozen=True):
    """The model `identity` was fitted on the test's rubric and all decisions so far, which the table `taught` lists."""

    identity: str
    decisions: int
    blind: int  # of those, the ones on randomly drawn cards that showed no score, which measured it
    target: float  # the share of answers that should be right once those that it flags are decided


class Draw(_Event, frozen=True):
    """The audit's sample grew. It was drawn from the batches before this event."""

    size: int
    eligible: int  # answers that were not blank, of people who were not excluded


class Exclusion(_Event, frozen=True):
    """Someone was excluded, or with no `reason` included again."""

    reason: str


class Withdrawal(_Event, frozen=True):
    """Someone was erased, and with them the taught `models`."""

    protocols: int
    answers: int
    models: list[str]


class SettingsChange(_Event, frozen=True):
    blanks: str | None
    review_everything: bool


class Migration(_Event, frozen=True):
    """The history before this is not known. The batch before it stands for all earlier ones."""

    from_version: int


Event = Batch | Rescoring | Teaching | Refitting | Draw | Exclusion | Withdrawal | SettingsChange | Migration


def now() -> str:
    """The time, as review files store it."""
    return datetime.now(UTC).isoformat(timespec="seconds")


def note(database: sqlite3.Connection, event: Event, person: int | None = None) -> int:
    """Add an event, and return its ID. One about a `person` is erased when they withdraw."""
    values = (now(), person, msgspec.json.encode(event).decode())
    return database.execute("INSERT INTO events (at, person, details) VALUES (?, ?, ?)", values).lastrowid or 0


def events(database: sqlite3.Connection) -> list[Event]:
    """All of them, the oldest first."""
    rows = database.execute("SELECT json_set(details, '$.id', id, '$.at', at) FROM events ORDER BY id")
    return [msgspec.json.decode(details, type=Event) for (details,) in rows]


def revision(database: sqlite3.Connection) -> int:
    """A number that changes with every event, for work that was prepared outside a transaction."""
    return int(database.execute("SELECT coalesce(max(id), 0) FROM events").fetchone()[0])
