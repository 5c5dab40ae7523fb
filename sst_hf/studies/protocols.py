"""A protocol is one person's answers in one session. Those of a file and those of a study are compared in this form."""

import json
import re
import sqlite3
from collections.abc import Container
from dataclasses import dataclass, field
from functools import cache, cached_property
from typing import Any, NamedTuple

import pandas as pd

from sst_hf import columns
from sst_hf.errors import InputError
from sst_hf.studies.keys import answer_key, id_key, loose_id_key
from sst_hf.studies.messages import say
from sst_hf.studies.standing import ANSWERS

FIRST_SESSION = "1"  # what a session without a name is called, once there are others
TELLING = 5  # two people do not share this many different answers, and no other, by chance
_MADE_UP_NAME = re.compile(r"(^|\s)(row|run) \d+$")  # "row 2", "wave1 row 2"


class Answer(NamedTuple):
    response: str
    key: str  # empty for a blank
    seconds: float | None
    place: int  # its row in the table, or its ID in the study


@dataclass(eq=False)
class Protocol:
    participant: str
    session: str
    group: str
    unfinished: bool
    given_ids: set[str]  # empty if the name is made up
    id: int = 0  # in the study, as is the next
    person: int = 0
    source: str = ""  # its file, and any sheet in brackets; never stored
    answers: dict[str, Answer] = field(default_factory=dict)  # by item
    earlier: set[tuple[str, str]] = field(default_factory=set)  # items and keys that later files replaced

    @cached_property
    def said(self) -> dict[str, str]:
        """The keys of the answers that are not blank, by item."""
        return {item: answer.key for item, answer in self.answers.items() if answer.key}

    @cached_property
    def id_keys(self) -> set[str]:
        return set(map(id_key, self.given_ids))

    @cached_property
    def loose_id_keys(self) -> set[str]:
        return set(map(loose_id_key, self.given_ids))

    @property
    def session_key(self) -> str:
        return answer_key(self.session) or FIRST_SESSION


def free_name(name: str, taken: Container[str]) -> str:
    """A new person's name, with a number after it if it is taken."""
    candidate, number = name, 1
    while candidate in taken:
        number += 1
        candidate = f"{name} #{number}"
    return candidate


def news(given: Protocol, stored: Protocol) -> list[str]:
    """The items on which a file's protocol adds to a stored one or corrects it. A blank replaces nothing."""
    return [
        item
        for item, answer in given.answers.items()
        if item not in stored.answers
        or (answer.key not in ("", stored.answers[item].key) and (item, answer.key) not in stored.earlier)
    ]


def protocols_of(answers: pd.DataFrame) -> list[Protocol]:
    """The protocols in a table of answers. Without a `given_id` column, every `participant` is a real ID."""

    def column(name: str, otherwise: Any) -> list[Any]:
        if name not in answers:
            return [otherwise] * len(answers)
        return list(answers[name].to_numpy(object, na_value=otherwise))

    key_of = cache(answer_key)
    found: dict[tuple[str, str], Protocol] = {}
    groups: dict[str, str] = {}
    texts = [column(name, "") for name in (*columns.ANSWER, "session", "group", "source")]
    rows = zip(*texts, column("given_id", None), column("unfinished", False), column("seconds", None), strict=True)
    for place, row in enumerate(rows):
        participant, item, response, session, group, source, given_id, unfinished, seconds = row
        protocol = found.get((participant, session))
        if protocol is None:
            made_up = not given_id and _MADE_UP_NAME.search(participant)
            given_ids = set() if made_up else {participant, given_id or participant}
            protocol = found[participant, session] = Protocol(participant, session, "", bool(unfinished), given_ids)
            protocol.source = source
        if item in protocol.answers:
            raise InputError(say("add.twice", participant=participant, item=item))
        if group and groups.setdefault(participant, group) != group:
            raise InputError(say("add.two_groups", participant=participant, first=groups[participant], second=group))
        protocol.answers[item] = Answer(response, key_of(response), seconds, place)
    for protocol in found.values():
        protocol.group = groups.get(protocol.participant, "")
    return list(found.values())


def stored_protocols(database: sqlite3.Connection, person: int | None = None) -> list[Protocol]:
    """The protocols of a study, or of one person in it."""
    chosen = "WHERE :person IS NULL OR person = :person"
    found = {}
    for id, owner, participant, session, group, unfinished, given_ids in database.execute(
        f"""SELECT protocols.id, person, participant, session, group_name, unfinished,
        (SELECT json_group_array(given_id) FROM given_ids WHERE given_ids.person = people.id)
        FROM protocols JOIN people ON people.id = person {chosen} ORDER BY protocols.id""",
        {"person": person},
    ):
        found[id] = Protocol(participant, session, group, bool(unfinished), set(json.loads(given_ids)), id, owner)
    query = f"SELECT protocol, item, response, answer_key, seconds, answers.id FROM {ANSWERS} {chosen}"
    for protocol, item, *answer in database.execute(query, {"person": person}):
        found[protocol].answers[item] = Answer(*answer)
    query = "SELECT protocol, item, answer_key FROM earlier_answers JOIN texts ON texts.id = text"
    for protocol, item, key in database.execute(query):
        if protocol in found:
            found[protocol].earlier.add((item, key))
    return list(found.values())
