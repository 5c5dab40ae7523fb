"""Writing a plan's people, protocols and answers into an open review file."""

import json
import sqlite3
from collections.abc import Collection
from itertools import count
from typing import Any

import pandas as pd

from sst_hf import columns
from sst_hf.scoring.model import Model
from sst_hf.studies import history
from sst_hf.studies.entries import Entry
from sst_hf.studies.keys import answer_key
from sst_hf.studies.plan import TO_WRITE, Plan
from sst_hf.studies.protocols import FIRST_SESSION, Protocol, free_name
from sst_hf.studies.records import record_of, store_record
from sst_hf.studies.scoring import MODEL_COLUMNS, model_values
from sst_hf.studies.standing import recount

_ANSWER = "text, response, seconds, batch"


def _other_columns(answers: pd.DataFrame) -> list[dict[str, Any]]:
    """Per row, its kept columns and any human score."""
    other = answers.filter(["human_score", *columns.kept(answers)])
    return list(json.loads(other.to_json(orient="records"))) if other.size else [{}] * len(answers)


def _free_session(name: str, taken: Collection[str]) -> str:
    """The name if the person has no such session yet, or else the first free number."""
    keys = {answer_key(session) or FIRST_SESSION for session in taken}
    if (answer_key(name) or FIRST_SESSION) not in keys and (name or not taken):
        return name
    return next(str(number) for number in count(len(taken) + 1) if str(number) not in keys)


def _store_protocol(database: sqlite3.Connection, entry: Entry, person: int, session: str) -> int:
    """Make or update an entry's protocol, and return its ID."""
    given, stored = entry.given, entry.stored
    database.executemany("INSERT OR IGNORE INTO given_ids VALUES (?, ?)", [(person, one) for one in given.given_ids])
    if entry.takes_id:
        database.execute("UPDATE OR IGNORE people SET participant = ? WHERE id = ?", (entry.name, person))
    if given.group:
        database.execute("UPDATE people SET group_name = ? WHERE id = ?", (given.group, person))
    if stored is None or entry.status == "new session":
        taken = [name for (name,) in database.execute("SELECT session FROM protocols WHERE person = ?", (person,))]
        values = (person, _free_session(session, taken), given.unfinished)
        made = database.execute("INSERT INTO protocols (person, session, unfinished) VALUES (?, ?, ?)", values)
        return made.lastrowid or 0
    if entry.takes_session or (session and not stored.session):
        database.execute("UPDATE OR IGNORE protocols SET session = ? WHERE id = ?", (session, stored.id))
    database.execute("UPDATE protocols SET unfinished = unfinished AND ? WHERE id = ?", (given.unfinished, stored.id))
    return stored.id


def _store_protocols(database: sqlite3.Connection, planned: Plan) -> dict[Protocol, int]:
    """The stored ID of each protocol that is not left out. Known ones come first, and so get their sessions' names."""
    spellings = {answer_key(name): name for (name,) in database.execute("SELECT DISTINCT session FROM protocols")}
    names = {name for (name,) in database.execute("SELECT participant FROM people")}
    new_people: dict[str, int] = {}
    ids = {}
    for entry in [*planned.having("known", "changed"), *planned.having("new", "new session")]:
        if entry.stored is None and entry.participant not in new_people:
            name = free_name(entry.name, names)  # someone may have been renamed since the plan was made
            made = database.execute("INSERT INTO people (participant) VALUES (?)", (name,))
            new_people[entry.participant] = made.lastrowid or 0
        person = entry.stored.person if entry.stored else new_people[entry.participant]
        session = spellings.setdefault(answer_key(entry.given.session), entry.given.session)
        ids[entry.given] = _store_protocol(database, entry, person, session)
    return ids


def _store_answers(
    database: sqlite3.Connection, scored: pd.DataFrame, entries: list[Entry], other: list[dict[str, Any]], batch: int
) -> None:
    """Write the rows of `scored`, which has each one's `protocol` and `text`, in the file's order."""
    inserted, corrected = [], []
    for row in scored.sort_values("place").itertuples():
        entry = entries[int(row.participant)]
        old = entry.stored.answers.get(row.item) if entry.stored and entry.status == "changed" else None
        values = (row.text, row.response, row.seconds, batch)
        if old is None:
            inserted.append((*values, row.protocol, json.dumps(other[row.place])))
        else:
            corrected.append((*values, old.place))
    database.executemany(
        "INSERT INTO earlier_answers SELECT protocol, text, response, batch FROM answers WHERE id = ?",
        [row[-1:] for row in corrected],
    )
    database.executemany(f"UPDATE answers SET ({_ANSWER}, ever_flagged) = (?, ?, ?, ?, 0) WHERE id = ?", corrected)
    database.executemany(f"INSERT INTO answers ({_ANSWER}, protocol, other_columns) VALUES (?,?,?,?,?,?)", inserted)


def _fill_other_columns(database: sqlite3.Connection, entries: list[Entry], other: list[dict[str, Any]]) -> None:
    """Give stored answers the file's kept columns. An empty cell, or an earlier wording's, replaces nothing."""
    patches = []
    for entry in entries:
        for item, answer in entry.given.answers.items():
            filled = {name: value for name, value in other[answer.place].items() if value not in (None, "")}
            stored = entry.stored
            if filled and stored and item in stored.answers and (item, answer.key) not in stored.earlier:
                patches.append((json.dumps(filled), stored.answers[item].place))
    database.executemany("UPDATE answers SET other_columns = json_patch(other_columns, ?) WHERE id = ?", patches)


def _store_texts(database: sqlite3.Connection, scored: pd.DataFrame, model: Model) -> list[int]:
    """Each row's ID in `texts`. An answer that the study has keeps its score."""
    model_id = store_record(database, record_of(model))
    keys = scored[["item", "key"]].assign(owner=scored["protocol"].where(scored["key"] == "", 0))
    first = ~keys.duplicated()
    values = zip(keys[first].to_numpy().tolist(), model_values(scored[first], model), strict=True)
    database.executemany(
        f"""INSERT OR IGNORE INTO texts (item, answer_key, owner, model, first_score, {MODEL_COLUMNS})
        VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)""",
        [(*key, model_id, results[0], *results) for key, results in values],
    )
    database.execute("UPDATE study SET model = ?", (model_id,))
    ids = {tuple(key): id for id, *key in database.execute("SELECT id, item, answer_key, owner FROM texts")}
    return [ids[tuple(key)] for key in keys.to_numpy().tolist()]


def carry_out(database: sqlite3.Connection, planned: Plan, scored: pd.DataFrame, model: Model) -> int:
    """Store a plan, given `Plan.to_score` with the results of `model`. Returns the number of answers written."""
    protocols, other = _store_protocols(database, planned), _other_columns(planned.answers)
    _fill_other_columns(database, planned.having("known", "changed"), other)
    entries = planned.having(*TO_WRITE)
    if not entries:
        return 0
    scored = scored.assign(protocol=[protocols[entries[int(number)].given] for number in scored["participant"]])
    cautions = scored[["caution", "protocol"]].drop_duplicates().to_numpy().tolist()
    database.executemany("UPDATE protocols SET caution = ? WHERE id = ?", cautions)
    scored = scored[scored["place"] >= 0]
    people, changed = len({entry.participant for entry in planned.having("new")}), len(planned.having("changed"))
    batch = history.note(
        database, history.Batch(record_of(model), people, len(entries) - changed, changed, len(scored))
    )
    _store_answers(database, scored.assign(text=_store_texts(database, scored, model)), entries, other, batch)
    recount(database)
    return len(scored)
