"""People's decisions: recording, undoing and listing them."""

import getpass
import secrets
import sqlite3
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import UTC, datetime

import pandas as pd

from sst_hf.errors import InputError
from sst_hf.studies.database import AS_TYPED, transaction
from sst_hf.studies.study import Study

SOURCES = ("review", "search", "audit", "workbook")
LONGEST_NAME = 100


@dataclass(frozen=True)
class Decision:
    text: int  # a card's `id`
    person_score: int
    source: str
    reviewer: str = ""  # by default, the account's name
    token: str = field(default_factory=lambda: secrets.token_hex(12))  # sent twice, a decision is recorded once


def _now() -> str:
    return datetime.now(UTC).isoformat(timespec="seconds")


def reviewer_name(typed: str) -> str:
    """The name as typed, or else the account's."""
    try:
        return typed.strip()[:LONGEST_NAME] or getpass.getuser()
    except (KeyError, OSError, ImportError):  # an account without a name
        return "unnamed"


def insert(database: sqlite3.Connection, scale: tuple[int, ...], decisions: Iterable[Decision]) -> None:
    """Add decisions to the log. One on an answer that has since been withdrawn is dropped."""
    for decision in decisions:
        if decision.person_score not in scale or decision.source not in SOURCES:
            raise InputError(f"A decision needs a score among {list(scale)} and a source among {list(SOURCES)}.")
        reviewer = reviewer_name(decision.reviewer)
        database.execute(
            """INSERT OR IGNORE INTO decisions (token, text, score, source, reviewer, decided_at, model_score, model)
            SELECT ?, id, ?, ?, ?, ?, model_score, json_extract(model, '$.identity') FROM texts, study WHERE id = ?""",
            (decision.token, decision.person_score, decision.source, reviewer, _now(), decision.text),
        )


def record(study: Study, decisions: Iterable[Decision] = (), undo: Iterable[str] = ()) -> None:
    """Save decisions, then take back those with the tokens in `undo`, so that any earlier one stands again."""
    scale = study.instrument.scale
    with transaction(study.path, write=True) as database:
        insert(database, scale, decisions)
        database.executemany(
            "UPDATE decisions SET undone_at = ? WHERE token = ? AND undone_at IS NULL",
            [(_now(), token) for token in undo],
        )


def log(study: Study) -> pd.DataFrame:
    """Every decision, the replaced and the undone ones too."""
    with transaction(study.path) as database:
        return pd.read_sql(
            f"""SELECT item, {AS_TYPED} AS response, score, source, reviewer, decided_at, decisions.model_score, model,
            undone_at FROM decisions JOIN texts ON texts.id = decisions.text ORDER BY decisions.id""",
            database,
        )
