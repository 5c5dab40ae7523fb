"""A study's people: listing and excluding them, and joining other measures by their IDs."""

import sqlite3
from dataclasses import dataclass

import pandas as pd

from sst_hf import columns
from sst_hf.errors import InputError
from sst_hf.studies import history
from sst_hf.studies.database import transaction
from sst_hf.studies.keys import id_key, loose_id_key
from sst_hf.studies.messages import say, some
from sst_hf.studies.standing import recount
from sst_hf.studies.study import Study


@dataclass(frozen=True)
class Person:
    participant: str
    group: str
    sessions: list[str]  # as they were added; the name of an only session may be empty
    exclusion_reason: str


def people(study: Study) -> list[Person]:
    """Everyone in the study, in the order in which they were added."""
    found: dict[str, Person] = {}
    with transaction(study.path) as database:
        for participant, group, reason, session in database.execute(
            """SELECT participant, group_name, excluded, session FROM people JOIN protocols ON person = people.id
            ORDER BY people.id, protocols.id"""
        ):
            found.setdefault(participant, Person(participant, group, [], reason)).sessions.append(session)
    return list(found.values())


def cautioned(study: Study) -> pd.DataFrame:
    """The `participant`, `session` and `caution` of each protocol that has one, unless its person is excluded."""
    query = """SELECT participant, session, caution FROM protocols JOIN people ON people.id = person
        WHERE caution != '' AND excluded = '' ORDER BY protocols.id"""
    with transaction(study.path) as database:
        return pd.read_sql(query, database)


class Directory:
    """Finds people by an ID as a user types it."""

    def __init__(self, database: sqlite3.Connection) -> None:
        self.named = dict(database.execute("SELECT participant, id FROM people").fetchall())
        self.spelt: dict[str, set[int]] = {}
        for person, name in database.execute("SELECT id, participant FROM people UNION SELECT * FROM given_ids"):
            self.spelt.setdefault(id_key(name), set()).add(person)

    def get(self, typed: str) -> int | None:
        """The person whom the export calls so, or the only one who came under this ID in any width."""
        candidates = self.spelt.get(id_key(typed), set())
        only = next(iter(candidates)) if len(candidates) == 1 else None
        return self.named.get(typed) or self.named.get(typed.strip()) or only

    def __getitem__(self, typed: str) -> int:
        """Like `get`, but nobody is an error, which names any IDs that are like this one."""
        person = self.get(typed)
        if person is None:
            alike = [name for name in self.named if loose_id_key(name) == loose_id_key(typed)]
            raise InputError(say("person.alike" if alike else "person.unknown", typed=typed, alike=some(alike)))
        return person


def _set_exclusion(study: Study, participant: str, reason: str) -> None:
    with transaction(study.path, write=True) as database:
        person = Directory(database)[participant]
        statement = "UPDATE people SET excluded = :reason WHERE id = :person AND excluded != :reason"
        if database.execute(statement, {"reason": reason, "person": person}).rowcount:
            history.note(database, history.Exclusion(reason), person)
            recount(database)


def exclude(study: Study, participant: str, reason: str) -> None:
    """Leave someone out of the statistics and the review. Their answers stay, and so does everything decided."""
    if not reason.strip():
        raise InputError(say("exclude.no_reason"))
    _set_exclusion(study, participant, reason.strip())


def include(study: Study, participant: str) -> None:
    """Undo someone's exclusion."""
    _set_exclusion(study, participant, "")


def join_measures(study: Study, table: pd.DataFrame) -> list[str]:
    """Store a table's columns as measures of its `participant`s, per `session` if it has that column.

    A measure of the same name is replaced, except by an empty cell. Returns the IDs that the study does not have.
    """
    keys = table.filter(["participant", "session"])
    if keys.duplicated().any():
        raise InputError(say("measures.twice", participant=keys.loc[keys.duplicated(), "participant"].iloc[0]))
    cells = table.astype("str").fillna("")
    with transaction(study.path, write=True) as database:
        directory, strangers = Directory(database), []
        for row in cells.to_dict("records"):
            participant, session = row.pop("participant"), row.pop("session", "")
            person = directory.get(participant)
            if person is None:
                strangers.append(participant)
                continue
            values = [(person, session, columns.kept_name(name), value) for name, value in row.items() if value]
            database.executemany("REPLACE INTO measures VALUES (?, ?, ?, ?)", values)
    return strangers
