"""Knowing again someone who withdrew, from hashes. Stored files depend on these, so they never change.

Answers are hashed five or more at a time, unless there are fewer, so that they are hard to guess. An ID is not:
whoever has the review file can test whether someone with a given ID withdrew.
"""

import hashlib
import json
import re
import sqlite3
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from sst_hf.studies.protocols import TELLING, Protocol

_FOLDS = 5
_FEWEST_FOR_PARTS = 10
_ROWS_SHIFTED = 20


def _digest(*parts: object) -> str:
    return hashlib.sha256(json.dumps(parts).encode()).hexdigest()


def _named_digest(name: str, protocol: Protocol) -> str:
    """Of a name with all its answers. Format 1 stored only this one."""
    given = [(name, item, answer.key) for item, answer in protocol.answers.items() if answer.response.strip()]
    return _digest(name, sorted(given))


def _answers_digest(salt: str, protocol: Protocol, items: Sequence[str]) -> str:
    return _digest(salt, [protocol.said.get(item) for item in items])


def _id_digests(salt: str, protocol: Protocol) -> Iterator[tuple[str, str]]:
    for key in protocol.id_keys:
        yield "id", _digest(salt, key)
        yield "session", _digest(salt, key, protocol.session_key)
    for key in protocol.loose_id_keys:
        yield "loose_id", _digest(salt, key)


def _subsets(protocol: Protocol) -> Iterator[tuple[str, list[str]]]:
    """All answered items; the first few, for a less finished copy; and parts of which two edits always spare one."""
    items = sorted(protocol.said)
    yield "answers", items
    yield "start", list(protocol.said)[:TELLING]
    for first in range(_FOLDS if len(items) >= _FEWEST_FOR_PARTS else 0):
        for second in range(first):
            yield "part", [item for place, item in enumerate(items) if place % _FOLDS not in (first, second)]


def leave_traces(database: sqlite3.Connection, withdrawal: int, protocols: Sequence[Protocol]) -> None:
    """Store the hashes of someone's protocols, under the ID of the withdrawal's event."""
    (salt,) = database.execute("SELECT uid FROM study").fetchone()
    rows = set()
    for protocol in protocols:
        rows |= {("named", "", _named_digest(name, protocol)) for name in {protocol.participant, *protocol.given_ids}}
        rows |= {(kind, "", digest) for kind, digest in _id_digests(salt, protocol)}
        for kind, items in _subsets(protocol):
            # A few answers are no one's in particular, but the first ones can confirm an ID.
            if len({protocol.said[item] for item in items}) >= TELLING or (
                kind == "start" and protocol.given_ids and items
            ):
                rows.add((kind, json.dumps(items), _answers_digest(salt, protocol, items)))
    database.executemany("INSERT INTO withdrawn VALUES (?, ?, ?, ?)", [(withdrawal, *row) for row in sorted(rows)])


def _likely_names(protocol: Protocol) -> set[str]:
    """What a protocol may have been called: with the zeros that Excel dropped, a sitting or file, or another row."""
    names = {protocol.participant, *protocol.given_ids, *protocol.id_keys}
    names |= {name.zfill(width) for name in names if name.isdigit() for width in range(9)}
    file, _, sheet = protocol.source.removesuffix("]").partition(" [")
    names |= {f"{protocol.participant} ({label})" for label in (protocol.session, Path(file).stem, sheet) if label}
    row = re.fullmatch(r"(.*row )(\d+)", protocol.participant)
    if row and not protocol.given_ids:
        names |= {f"{start}{int(row[2]) + shift}" for start in (row[1], "row ") for shift in range(_ROWS_SHIFTED)}
    return names


@dataclass
class Hits:
    """For each kind of hash, the withdrawals whose hash of that kind fits a protocol."""

    named: set[int] = field(default_factory=set)
    id: set[int] = field(default_factory=set)
    session: set[int] = field(default_factory=set)
    loose_id: set[int] = field(default_factory=set)
    answers: set[int] = field(default_factory=set)
    part: set[int] = field(default_factory=set)
    start: set[int] = field(default_factory=set)


@dataclass(frozen=True)
class Traces:
    salt: str
    digests: dict[tuple[str, str], set[int]]  # by kind and digest: the withdrawals
    subsets: list[tuple[str, list[str]]]
    with_id: set[int]  # the withdrawals of people who had an ID

    def hits(self, protocol: Protocol) -> Hits:
        """Which withdrawals a protocol may be from."""
        found = Hits()
        if self.digests:
            own = [("named", _named_digest(name, protocol)) for name in _likely_names(protocol)]
            own += _id_digests(self.salt, protocol)
            own += [(kind, _answers_digest(self.salt, protocol, items)) for kind, items in self.subsets]
            for kind, digest in own:
                getattr(found, kind).update(self.digests.get((kind, digest), ()))
        return found


def stored_traces(database: sqlite3.Connection) -> Traces:
    """The hashes of all who withdrew from a study."""
    (salt,) = database.execute("SELECT uid FROM study").fetchone()
    digests: dict[tuple[str, str], set[int]] = {}
    for withdrawal, kind, digest in database.execute("SELECT withdrawal, kind, digest FROM withdrawn"):
        digests.setdefault((kind, digest), set()).add(withdrawal)
    subsets = database.execute("SELECT DISTINCT kind, items FROM withdrawn WHERE items != ''")
    with_id = {withdrawal for (withdrawal,) in database.execute("SELECT withdrawal FROM withdrawn WHERE kind = 'id'")}
    return Traces(salt, digests, [(kind, json.loads(items)) for kind, items in subsets], with_id)
