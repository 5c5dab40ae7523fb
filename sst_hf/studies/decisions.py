"""Raters' decisions: recording, undoing and listing them."""

import getpass
import secrets
import sqlite3
from collections.abc import Iterable
from dataclasses import dataclass, field

import pandas as pd

from sst_hf.errors import InputError
from sst_hf.studies.database import AS_TYPED, transaction
from sst_hf.studies.history import now
from sst_hf.studies.keys import answer_key
from sst_hf.studies.messages import say
from sst_hf.studies.standing import after_decisions
from sst_hf.studies.study import Study

BLIND_SOURCES = ("audit", "blind", "blind workbook")  # made with no other score in view
SOURCES = ("review", "sample", "search", "workbook", *BLIND_SOURCES)
LONGEST_NAME = 100


def new_token() -> str:
    """A name for a decision or an action that no other has."""
    return secrets.token_hex(12)


@dataclass(frozen=True)
class Decision:
    text: int  # a card's `id`
    person_score: int
    source: str
    reviewer: str = ""  # by default, the account's name
    token: str = field(default_factory=new_token)  # sent twice, a decision is recorded once
    replaces: int | None = None  # the card's `own_score`
    settles: int = 0  # to settle a dispute, the `version` of the card that showed its ratings


@dataclass(frozen=True)
class Undo:
    token: str  # a decision's


@dataclass(frozen=True)
class Undone:
    """An action that was taken back."""

    source: str
    texts: list[int]  # the cards that it had decided


def rater_name(database: sqlite3.Connection, typed: str) -> str:
    """The name as the study first saw it, whatever its width and letter case. Without one, the account's."""
    try:
        name = " ".join(typed.split())[:LONGEST_NAME] or getpass.getuser()
    except (KeyError, OSError, ImportError):  # an account without a name
        name = "unnamed"
    known = database.execute("SELECT name FROM raters WHERE name_key = ?", (answer_key(name),)).fetchone()
    return str(known[0]) if known else name


def raters(study: Study) -> list[str]:
    """Everyone who has decided anything, in the order of their first decisions."""
    with transaction(study.path) as database:
        return [name for (name,) in database.execute("SELECT name FROM raters ORDER BY rowid")]


def insert(database: sqlite3.Connection, decision: Decision, action: str, export: str | None = None) -> None:
    """Add a decision to the log, unless its answer has been withdrawn. `standing.after_decisions` must follow."""
    rater = rater_name(database, decision.reviewer)
    database.execute("INSERT OR IGNORE INTO raters VALUES (?, ?)", (answer_key(rater), rater))
    database.execute(
        """INSERT OR IGNORE INTO decisions
        (token, action, text, person_score, source, blind, settles, export, reviewer, decided_at, model_score, model)
        SELECT :token, :action, texts.id, :person_score, :source, :blind, :settles, :export, :reviewer, :now,
        model_score, identity FROM texts JOIN models ON models.id = texts.model WHERE texts.id = :text""",
        vars(decision)
        | {"action": action, "blind": decision.source in BLIND_SOURCES, "export": export}
        | {"reviewer": rater, "now": now()},
    )


def _overwrites_unseen(database: sqlite3.Connection, decision: Decision) -> bool:
    """Whether its rater has given the answer another score that the page did not show, as from a second tab."""
    if database.execute("SELECT 1 FROM decisions WHERE token = ?", (decision.token,)).fetchone():
        return False
    own = database.execute(
        """SELECT person_score FROM decisions INDEXED BY decisions_by_text
        WHERE text = ? AND reviewer = ? AND blind >= ? AND undone_at IS NULL ORDER BY id DESC""",
        (decision.text, rater_name(database, decision.reviewer), decision.source in BLIND_SOURCES),
    ).fetchone()
    return own is not None and own[0] not in (decision.replaces, decision.person_score)


def _take_back(database: sqlite3.Connection, condition: str, value: str) -> list[int]:
    live = f"undone_at IS NULL AND {condition} = ?"
    texts = [text for (text,) in database.execute(f"SELECT text FROM decisions WHERE {live}", (value,))]
    database.execute(f"UPDATE decisions SET undone_at = ? WHERE {live}", (now(), value))
    return texts


def record(study: Study, changes: Iterable[Decision | Undo]) -> list[Decision]:
    """Save decisions and undoings in their order, all or none.

    Returns the decisions that were left out, because they would overwrite a score that their rater gave elsewhere.
    """
    scale, touched, refused = study.instrument.scale, [], []
    with transaction(study.path, write=True) as database:
        for change in changes:
            if isinstance(change, Undo):
                touched += _take_back(database, "token", change.token)
            elif change.person_score not in scale or change.source not in SOURCES:
                raise InputError(say("decision.invalid", scale=list(scale), sources=list(SOURCES)))
            elif _overwrites_unseen(database, change):
                refused.append(change)
            else:
                insert(database, change, action=change.token)
                touched.append(change.text)
        after_decisions(database, touched)
    return refused


def undo_last(study: Study, reviewer: str) -> Undone | None:
    """Take back a rater's last action: one decision, or a whole import. None if they have nothing to take back."""
    with transaction(study.path, write=True) as database:
        last = database.execute(
            "SELECT action, source FROM decisions WHERE reviewer = ? AND undone_at IS NULL ORDER BY id DESC",
            (rater_name(database, reviewer),),
        ).fetchone()
        if last is None:
            return None
        texts = _take_back(database, "action", last[0])
        after_decisions(database, texts)
    return Undone(last[1], texts)


def log_in(database: sqlite3.Connection) -> pd.DataFrame:
    """`log`, of an open review file."""
    table = pd.read_sql(
        f"""SELECT item, {AS_TYPED} AS response, person_score AS score, source, reviewer, decided_at,
        decisions.model_score, decisions.model, undone_at, settles BETWEEN 1 AND decisions.id - 1 AS settles_dispute,
        token FROM decisions JOIN texts ON texts.id = decisions.text ORDER BY decisions.id""",
        database,
        dtype={"settles_dispute": bool, "token": "str"},
    )
    copies = table.pop("token").str.replace(r"#\d+$", "", regex=True).duplicated()  # of a blank shared in format 1
    return table[~copies].reset_index(drop=True)


def log(study: Study) -> pd.DataFrame:
    """Every decision as users see it, the replaced and the undone ones too."""
    with transaction(study.path) as database:
        return log_in(database)
