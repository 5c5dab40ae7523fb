"""Adding answers to a study, by a plan. Nothing is doubled, and a wording that is corrected is kept."""

import json
import sqlite3
from collections.abc import Collection
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import Any

import pandas as pd

from sst_hf import columns
from sst_hf.errors import AmbiguousInputError, OutputError
from sst_hf.scoring.model import Model
from sst_hf.studies import history
from sst_hf.studies.database import transaction
from sst_hf.studies.keys import answer_key
from sst_hf.studies.messages import say, some
from sst_hf.studies.plan import CHOICES, Entry, Plan, plan
from sst_hf.studies.protocols import FIRST_SESSION, news
from sst_hf.studies.reading import remembered
from sst_hf.studies.records import record_of, store_record
from sst_hf.studies.scoring import MODEL_COLUMNS, model_values, score_protocols, scorer_for
from sst_hf.studies.standing import recount
from sst_hf.studies.study import Study, change_settings, settings_in
from sst_hf.tables import ReadOptions
from sst_hf.wording import Message


@dataclass(frozen=True)
class Added:
    plan: Plan  # as it was carried out
    answers: int  # new or corrected
    remarks: list[Message]  # what else the user should know


def _to_score(entries: list[Entry]) -> pd.DataFrame:
    """The new and changed protocols as they will be, named by their entry's number. `place` is -1 if it is stored."""
    rows = []
    for number, entry in enumerate(entries):
        given, stored = entry.given, entry.stored if entry.status == "changed" else None
        old = {item: answer._replace(place=-1) for item, answer in stored.answers.items()} if stored else {}
        new = {item: given.answers[item] for item in news(given, stored)} if stored else given.answers
        unfinished = given.unfinished and (stored is None or stored.unfinished)
        rows += [(str(number), item, unfinished, *answer) for item, answer in (old | new).items()]
    names = ["participant", "item", "unfinished", "response", "key", "seconds", "place"]
    return pd.DataFrame(rows, columns=names).astype({"seconds": float})


def _other_columns(answers: pd.DataFrame) -> list[dict[str, Any]]:
    """Per row, its kept columns and any human score."""
    other = answers.filter(["human_score", *columns.kept(answers)])
    return list(json.loads(other.to_json(orient="records"))) if other.size else [{}] * len(answers)


def _free_name(database: sqlite3.Connection, name: str) -> str:
    names = (name if number == 1 else f"{name} #{number}" for number in count(1))
    return next(
        one for one in names if not database.execute("SELECT 1 FROM people WHERE participant = ?", (one,)).fetchone()
    )


def _free_session(name: str, taken: Collection[str]) -> str:
    """The name if the person has no such session yet, or else the first free number."""
    keys = {answer_key(session) or FIRST_SESSION for session in taken}
    if (answer_key(name) or FIRST_SESSION) not in keys and (name or not taken):
        return name
    return next(str(number) for number in count(len(taken) + 1) if str(number) not in keys)


def _store_protocol(database: sqlite3.Connection, entry: Entry, new_people: dict[str, int]) -> int:
    """Make or update an entry's person and protocol, and return the protocol's ID."""
    given, stored = entry.given, entry.stored
    if stored is None and given.participant not in new_people:
        made = database.execute(
            "INSERT INTO people (participant) VALUES (?)", (_free_name(database, given.participant),)
        )
        new_people[given.participant] = made.lastrowid or 0
    person = stored.person if stored else new_people[given.participant]
    database.executemany("INSERT OR IGNORE INTO given_ids VALUES (?, ?)", [(person, one) for one in given.given_ids])
    if given.group:
        database.execute("UPDATE people SET group_name = ? WHERE id = ?", (given.group, person))
    sessions = dict(database.execute("SELECT id, session FROM protocols WHERE person = ?", (person,)).fetchall())
    spellings = {answer_key(name): name for (name,) in database.execute("SELECT DISTINCT session FROM protocols")}
    session = spellings.get(answer_key(given.session), given.session)
    if stored is None or entry.status == "new session":
        values = (person, _free_session(session, sessions.values()), given.unfinished)
        made = database.execute("INSERT INTO protocols (person, session, unfinished) VALUES (?, ?, ?)", values)
        return made.lastrowid or 0
    if session and not stored.session:
        database.execute("UPDATE OR IGNORE protocols SET session = ? WHERE id = ?", (session, stored.id))
    database.execute("UPDATE protocols SET unfinished = unfinished AND ? WHERE id = ?", (given.unfinished, stored.id))
    return stored.id


def _store_answers(
    database: sqlite3.Connection, scored: pd.DataFrame, entries: list[Entry], other: list[dict[str, Any]], batch: int
) -> None:
    """Write the rows of `scored`, which has each one's `protocol` and `text`."""
    inserted = []
    for row in scored.sort_values("place")[
        ["participant", "item", "protocol", "text", "response", "seconds", "place"]
    ].itertuples():
        entry = entries[int(row.participant)]
        old = entry.stored.answers.get(row.item) if entry.stored and entry.status == "changed" else None
        values = (row.text, row.response, row.seconds, batch)
        if old is None:
            inserted.append((*values, row.protocol, json.dumps(other[row.place])))
        else:
            kept = "INSERT INTO earlier_answers SELECT protocol, text, response, batch FROM answers WHERE id = ?"
            database.execute(kept, (old.place,))
            corrected = (
                "UPDATE answers SET (text, response, seconds, batch, ever_flagged) = (?, ?, ?, ?, 0) WHERE id = ?"
            )
            database.execute(corrected, (*values, old.place))
    names = "text, response, seconds, batch, protocol, other_columns"
    database.executemany(f"INSERT INTO answers ({names}) VALUES (?, ?, ?, ?, ?, ?)", inserted)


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


def _carry_out(
    database: sqlite3.Connection, planned: Plan, entries: list[Entry], scored: pd.DataFrame, model: Model
) -> int:
    """`entries` are those that `scored` has. Returns the number of answers written."""
    new_people: dict[str, int] = {}
    stored_first = [*planned.having("known", "changed"), *planned.having("new", "new session")]
    protocols = {entry.given: _store_protocol(database, entry, new_people) for entry in stored_first}
    other = _other_columns(planned.answers)
    _fill_other_columns(database, planned.having("known", "changed"), other)
    changed, written = len(planned.having("changed")), int((scored["place"] >= 0).sum())
    if entries:
        event = history.Batch(record_of(model), len(new_people), len(entries) - changed, changed, written)
        batch = history.note(database, event)
        scored = scored.assign(protocol=[protocols[entries[int(number)].given] for number in scored["participant"]])
        cautions = scored[["caution", "protocol"]].drop_duplicates().to_numpy().tolist()
        database.executemany("UPDATE protocols SET caution = ? WHERE id = ?", cautions)
        scored = scored[scored["place"] >= 0]
        _store_answers(database, scored.assign(text=_store_texts(database, scored, model)), entries, other, batch)
        recount(database)
    return written


def add(study: Study, planned: Plan, model: Model, options: ReadOptions | None = None) -> Added:
    """Carry out a plan, which must leave nobody unclear. If the study has changed meanwhile, it is made again.

    New answers are scored as the others were, if that model is at hand, and decisions already made settle them too.
    The study remembers the `options` by which the files were read.
    """
    study.check_fit(model.instrument)
    while True:
        unclear = [entry.label for entry in planned.having("unclear")]
        if unclear:
            raise AmbiguousInputError(say("add.unclear", names=some(unclear)), "settle", CHOICES)
        entries, before = planned.having("new", "new session", "changed"), study.model
        scorer = scorer_for(study, model) if entries else model
        scored = score_protocols(_to_score(entries), scorer)
        with transaction(study.path, write=True) as database:
            if history.revision(database) == planned.revision:
                settings, remarks = settings_in(database), []
                if (
                    entries
                    and scorer.identity != before.identity
                    and database.execute("SELECT 1 FROM texts").fetchone()
                ):
                    remarks.append(say("add.other_model", new=scorer.identity, old=before.identity))
                if options:
                    remarks += [say("add.blanks")] if options.blanks and not settings.blanks else []
                    reading = remembered(settings.reading, options)
                    change_settings(database, reading=reading, blanks=options.blanks or settings.blanks)
                return Added(planned, _carry_out(database, planned, entries, scored, scorer), remarks)
        planned = plan(study, planned.answers, planned.choices)


def start(path: Path, name: str, answers: pd.DataFrame, model: Model, options: ReadOptions | None = None) -> Study:
    """Score answers into a new review file."""
    if path.exists():
        raise OutputError(say("file.exists", path=path))
    study = Study.create(path, name, model)
    add(study, plan(study, answers), model, options)
    return study
