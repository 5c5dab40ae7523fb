"""What a reviewer sees: distinct answers as cards, and how far the review has come."""

import json
import sqlite3
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypedDict, cast

from sst_hf.studies.audit import SAMPLE
from sst_hf.studies.database import AS_TYPED, transaction
from sst_hf.studies.keys import answer_key
from sst_hf.studies.study import Study

_BLIND = f"texts.id, item, {AS_TYPED} AS response"
_OPEN = f"{_BLIND}, uses, texts.model_score, confidence, note"
_UNDECIDED = "texts.id NOT IN (SELECT text FROM decisions WHERE undone_at IS NULL)"


class Card(TypedDict, total=False):
    """A distinct answer. A blind card has only the first three."""

    id: int
    item: str
    response: str
    uses: int
    model_score: int
    confidence: float
    note: str
    person_score: int | None
    token: str  # undoes the decision


@dataclass(frozen=True)
class Progress:
    answers: int
    by_person: int  # answers, counting every identical one
    expected_errors: float  # among the others
    flagged: int  # distinct answers, as are the rest
    flagged_left: int
    audit: int
    audit_left: int


def _cards(study: Study, query: str, parameters: Sequence[object] | dict[str, object] = ()) -> list[Card]:
    with transaction(study.path) as database:
        database.row_factory = sqlite3.Row
        return [cast(Card, dict(row)) for row in database.execute(query, parameters)]


def flagged(study: Study, limit: int = -1, by_item: bool = True, skipped: Sequence[int] = ()) -> list[Card]:
    """The flagged answers that await a decision, least confident first: within each item, or over all of them."""
    items = list(study.instrument.by_id) if by_item else []
    place = f"CASE item {' '.join(f'WHEN ? THEN {index}' for index in range(len(items)))} END," if items else ""
    return _cards(
        study,
        f"""SELECT {_OPEN} FROM texts WHERE flagged AND {_UNDECIDED}
        ORDER BY id IN (SELECT value FROM json_each(?)), {place} confidence, id LIMIT ?""",
        [json.dumps(list(skipped)), *items, limit],
    )


def blind(study: Study, limit: int = -1) -> list[Card]:
    """The audit's answers that await a blind score. The cards hold nothing that the model said."""
    return _cards(
        study,
        f"""SELECT {_BLIND} FROM ({SAMPLE}) JOIN texts ON texts.id = text WHERE blind_score IS NULL
        GROUP BY texts.id ORDER BY min(position) LIMIT ?""",
        [limit],
    )


def find(study: Study, query: str, item: str = "", limit: int = -1) -> list[Card]:
    """The answers, flagged or not, that contain `query` or were given by the participant with that ID."""
    return _cards(
        study,
        f"""SELECT {_OPEN}, score AS person_score FROM texts LEFT JOIN standing ON standing.text = texts.id
        WHERE :item IN ('', item)
        AND (instr(normalised, :text) OR texts.id IN (SELECT text FROM answers WHERE participant = :id))
        ORDER BY confidence, texts.id LIMIT :limit""",
        {"item": item, "text": answer_key(query), "id": query.strip(), "limit": limit},
    )


def last_decided(study: Study, source: str, reviewer: str, limit: int) -> list[Card]:
    """A reviewer's latest decisions, the oldest first, with the `token` that undoes each."""
    return _cards(
        study,
        f"""SELECT {_BLIND if source == "audit" else _OPEN}, token, score AS person_score FROM standing
        JOIN texts ON texts.id = text WHERE source = ? AND reviewer = ? ORDER BY standing.id DESC LIMIT ?""",
        [source, reviewer, limit],
    )[::-1]


def still_waiting(study: Study, ids: Sequence[int], in_audit: bool) -> list[int]:
    """Those of the cards that nobody has decided or withdrawn meanwhile."""
    waiting = f"texts.id IN (SELECT text FROM ({SAMPLE}) WHERE blind_score IS NULL)" if in_audit else _UNDECIDED
    query = f"SELECT id FROM texts WHERE id IN (SELECT value FROM json_each(?)) AND {waiting}"
    return [card["id"] for card in _cards(study, query, [json.dumps(list(ids))])]


def progress(study: Study) -> Progress:
    """Count what is decided and what is left, and estimate the errors among the undecided answers."""
    miss_rate = study.model.miss_rate or 0  # a floor: confident answers are wrong more often than they say
    sums = """SELECT total(uses), total(flagged), total(flagged * uses * (1 - confidence)),
        total(uses * (1 - confidence)) FILTER (WHERE NOT flagged),
        total(uses) FILTER (WHERE NOT flagged AND note != 'empty') FROM texts"""
    with transaction(study.path) as database:
        everything = database.execute(sums).fetchone()
        decided = database.execute(f"{sums} WHERE id IN (SELECT text FROM standing)").fetchone()
        drawn, waiting = database.execute(
            f"SELECT count(DISTINCT text), count(DISTINCT text) FILTER (WHERE blind_score IS NULL) FROM ({SAMPLE})"
        ).fetchone()
    undecided = [whole - part for whole, part in zip(everything, decided, strict=True)]
    _, left, flagged_doubt, other_doubt, others = undecided
    errors = max(flagged_doubt, 0) + max(other_doubt, others * miss_rate)
    return Progress(int(everything[0]), int(decided[0]), errors, int(everything[1]), int(left), drawn, waiting)
