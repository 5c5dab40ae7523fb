"""What a rater sees: distinct answers as cards, and how far the review has come."""

import json
import sqlite3
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal, TypedDict, cast

from sst_hf.studies.audit import DRAWN
from sst_hf.studies.database import AS_TYPED, transaction
from sst_hf.studies.decisions import rater_name
from sst_hf.studies.keys import answer_key, loose_id_key
from sst_hf.studies.standing import WAITING, tally
from sst_hf.studies.study import Study

Scope = Literal["audit", "flagged", "all"]  # what is scored blind

_BLIND = f"texts.id, item, {AS_TYPED} AS response"
_OPEN = f"""{_BLIND}, uses, texts.model_score, confidence, note, disputed, ratings,
    (SELECT identity FROM models WHERE models.id = texts.model) AS model,
    (SELECT person_score FROM decisions WHERE id = texts.decision) AS person_score,
    (SELECT person_score FROM decisions INDEXED BY decisions_by_text
        WHERE text = texts.id AND reviewer = :rater AND undone_at IS NULL ORDER BY id DESC) AS own_score,
    (SELECT coalesce(max(id), 0) FROM decisions WHERE text = texts.id) AS version,
    (SELECT coalesce(max(caution), '') FROM answers JOIN protocols ON protocols.id = protocol WHERE text = texts.id)
        AS caution"""
_AUTHORS = """(SELECT group_concat(who, ', ') FROM (
    SELECT participant || iif(session = '', '', ' [' || session || ']') AS who FROM answers
    JOIN protocols ON protocols.id = protocol JOIN people ON people.id = person WHERE text = texts.id LIMIT 5
))"""
_IN_SCOPE = {"audit": f"texts.id IN (SELECT audit.text FROM {DRAWN})", "flagged": "queued", "all": "uses AND NOT owner"}
_SCORED_BLIND = """EXISTS (SELECT 1 FROM decisions INDEXED BY decisions_by_text
    WHERE text = texts.id AND blind AND undone_at IS NULL AND reviewer = coalesce(:rater, reviewer))"""
_ITEM_ORDER = "(SELECT key FROM json_each(:items) WHERE value = item)"


class Card(TypedDict, total=False):
    """A distinct answer. A blind card has only the first three."""

    id: int
    item: str
    response: str
    uses: int
    model: str
    model_score: int
    confidence: float
    note: str
    caution: str  # of someone who gave it
    person_score: int | None  # the one that stands
    own_score: int | None  # of the rater who asked
    ratings: str  # such as "A: 1; B: 2"
    disputed: int
    version: int  # its latest decision
    participants: str  # from `find`: the first five who gave it


@dataclass(frozen=True)
class Progress:
    answers: int
    by_person: int  # answers, counting every identical one
    expected_errors: float  # among the others
    flagged: int  # distinct answers that are flagged or disputed, as are the rest
    flagged_left: int
    disputed: int


@dataclass(frozen=True)
class BlindProgress:
    cards: int
    left: int


def _cards(study: Study, reviewer: str | None, query: str, **values: Any) -> list[Card]:
    items = json.dumps(list(study.instrument.by_id))
    with transaction(study.path) as database:
        rater = None if reviewer is None else rater_name(database, reviewer)
        database.row_factory = sqlite3.Row
        return [cast(Card, dict(row)) for row in database.execute(query, {"rater": rater, "items": items} | values)]


def flagged(
    study: Study, limit: int = -1, by_item: bool = True, skipped: Sequence[int] = (), reviewer: str = ""
) -> list[Card]:
    """The answers that await review or are disputed, least confident first: within each item, or over all of them."""
    order = f"id IN (SELECT value FROM json_each(:skipped)), {f'{_ITEM_ORDER},' if by_item else ''} confidence, id"
    chosen = f"SELECT * FROM texts WHERE {WAITING} ORDER BY {order} LIMIT :limit"
    query = f"SELECT {_OPEN} FROM ({chosen}) AS texts ORDER BY {order}"
    return _cards(study, reviewer, query, skipped=json.dumps(list(skipped)), limit=limit)


def disputed(study: Study, limit: int = -1, reviewer: str = "") -> list[Card]:
    """The answers on which raters differ, item by item."""
    query = f"SELECT {_OPEN} FROM texts WHERE uses AND disputed ORDER BY {_ITEM_ORDER}, id LIMIT :limit"
    return _cards(study, reviewer, query, limit=limit)


def blind(study: Study, reviewer: str | None, scope: Scope = "audit", limit: int = -1) -> list[Card]:
    """The answers that this rater has not yet scored blind, or with None all of them. They show no score.

    The audit's come in their random order, and the others item by item.
    """
    in_audit = scope == "audit"
    source = f"(SELECT audit.text, min(position) AS place FROM {DRAWN} GROUP BY 1) JOIN texts ON id = text"
    query = f"""SELECT {_BLIND} FROM {source if in_audit else "texts"}
        WHERE {_IN_SCOPE[scope]} AND (:rater IS NULL OR NOT {_SCORED_BLIND})
        ORDER BY {"place" if in_audit else f"{_ITEM_ORDER}, answer_key"} LIMIT :limit"""
    return _cards(study, reviewer, query, limit=limit)


def find(study: Study, query: str, item: str = "", limit: int = -1, reviewer: str = "") -> list[Card]:
    """The answers, flagged or not, that contain `query` or were given by someone with that ID in any spelling."""
    with transaction(study.path) as database:
        names = database.execute("SELECT id, participant FROM people UNION SELECT * FROM given_ids").fetchall()
    people = [person for person, name in names if loose_id_key(name) == loose_id_key(query)]
    chosen = """SELECT * FROM texts WHERE uses AND :item IN ('', item) AND (instr(answer_key, :text) OR id IN (
        SELECT text FROM answers JOIN protocols ON protocols.id = protocol
        WHERE person IN (SELECT value FROM json_each(:people))
    )) ORDER BY confidence, id LIMIT :limit"""
    found = f"SELECT {_OPEN}, {_AUTHORS} AS participants FROM ({chosen}) AS texts ORDER BY confidence, id"
    return _cards(study, reviewer, found, item=item, text=answer_key(query), people=json.dumps(people), limit=limit)


def by_id(study: Study, ids: Sequence[int], reviewer: str = "") -> list[Card]:
    """These cards as they are now, with everything in view."""
    query = f"SELECT {_OPEN} FROM texts WHERE uses AND id IN (SELECT value FROM json_each(:ids))"
    return _cards(study, reviewer, query, ids=json.dumps(list(ids)))


def still_waiting(study: Study, ids: Sequence[int], reviewer: str = "", blind: bool = False) -> list[int]:
    """Those of the cards that are still to be reviewed, or with `blind` still to be scored by this rater."""
    waiting = f"NOT {_SCORED_BLIND}" if blind else WAITING
    query = f"SELECT id FROM texts WHERE id IN (SELECT value FROM json_each(:ids)) AND {waiting}"
    return [card["id"] for card in _cards(study, reviewer, query, ids=json.dumps(list(ids)))]


def progress(study: Study) -> Progress:
    """Count what is decided and what is left, and estimate the errors among the undecided answers."""
    miss_rate = study.model.miss_rate or 0  # a floor: confident answers are wrong more often than they say
    with transaction(study.path) as database:
        sums = tally(database)
    errors = max(sums.flagged_doubt, 0) + max(sums.other_doubt, sums.others * miss_rate)
    counts = int(sums.queued), int(sums.waiting), int(sums.disputed)
    return Progress(int(sums.answers), int(sums.by_person), errors, *counts)


def blind_progress(study: Study, reviewer: str | None, scope: Scope = "audit") -> BlindProgress:
    """How many cards a scope has, and how many of them this rater, or with None anyone, has not scored blind."""
    with transaction(study.path) as database:
        rater = None if reviewer is None else rater_name(database, reviewer)
        if scope == "all":
            cards = int(tally(database).not_blank)
        else:
            (cards,) = database.execute(f"SELECT count(*) FROM texts WHERE {_IN_SCOPE[scope]}").fetchone()
        candidates = "1" if scope == "audit" else "id IN (SELECT text FROM decisions WHERE blind)"
        query = f"SELECT count(*) FROM texts WHERE {candidates} AND {_IN_SCOPE[scope]} AND {_SCORED_BLIND}"
        (done,) = database.execute(query, {"rater": rater}).fetchone()
    return BlindProgress(cards, cards - done)
