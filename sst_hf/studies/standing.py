"""What follows from a study's answers and decisions: which score stands, what is disputed, and what awaits review.

It is stored with each distinct answer, and summed in `tally`, so that a keystroke need not read the whole study.
"""

import json
import sqlite3
from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple


class Tally(NamedTuple):
    """Sums over the study. Doubt is one minus the confidence, added up over the answers that nobody has decided."""

    answers: float
    by_person: float
    not_blank: float  # distinct answers, as are the next three
    queued: float
    waiting: float
    disputed: float
    flagged_doubt: float
    other_doubt: float
    others: float  # undecided answers that are neither flagged nor blank


WAITING = "(uses AND (disputed OR (queued AND decision IS NULL)))"
_SUMS = f"""SELECT total(uses), total(uses * (decision IS NOT NULL)), total(uses AND NOT owner),
    total(queued OR (uses AND disputed)), total({WAITING}), total(uses AND disputed),
    total(uses * (1 - confidence)) FILTER (WHERE decision IS NULL AND flagged),
    total(uses * (1 - confidence)) FILTER (WHERE decision IS NULL AND NOT flagged),
    total(uses) FILTER (WHERE decision IS NULL AND NOT flagged AND NOT owner) FROM texts"""

# Whether a row of `answers` is to be reviewed: for the model's doubt, its protocol's caution, or the study's setting
ANSWERS = """answers JOIN texts ON texts.id = answers.text JOIN protocols ON protocols.id = answers.protocol
    JOIN people ON people.id = protocols.person"""
FLAGGED = """(texts.flagged OR (NOT texts.owner AND (
    caution != '' OR (SELECT coalesce(json_extract(settings, '$.review_everything'), 0) FROM study)
)))"""


def tally(database: sqlite3.Connection) -> Tally:
    """The stored sums."""
    return Tally(*json.loads(database.execute("SELECT sums FROM tally").fetchone()[0]))


def _store_tally(database: sqlite3.Connection, sums: Iterable[float]) -> None:
    database.execute("REPLACE INTO tally (rowid, sums) VALUES (1, ?)", (json.dumps(list(sums)),))


def _weigh_decisions(database: sqlite3.Connection, texts: str) -> None:
    """Each rater's latest decision is their rating, unless it was settled. The first rater's is the one that stands."""
    chosen = "IN (SELECT value FROM json_each(?))"
    database.execute(f"UPDATE texts SET decision = NULL, disputed = 0, ratings = '' WHERE id {chosen}", (texts,))
    log = database.execute(
        f"""SELECT text, id, reviewer, person_score, settles FROM decisions
        WHERE undone_at IS NULL AND text {chosen} ORDER BY text, id""",
        (texts,),
    ).fetchall()
    for text, decisions in groupby(log, key=lambda row: row[0]):
        ratings: dict[str, tuple[int, int]] = {}  # by rater: the decision's ID and score
        for _, id, reviewer, score, settles in decisions:
            ratings = {rater: rating for rater, rating in ratings.items() if rating[0] > settles}
            ratings[reviewer] = (id, score)
        first = next(iter(ratings.values()))[0]
        disputed = len({score for _, score in ratings.values()}) > 1
        shown = "; ".join(f"{rater}: {score}" for rater, (_, score) in ratings.items())
        database.execute(
            "UPDATE texts SET decision = ?, disputed = ?, ratings = ? WHERE id = ?", (first, disputed, shown, text)
        )


def after_decisions(database: sqlite3.Connection, texts: Iterable[int]) -> None:
    """Bring these distinct answers up to date, after decisions on them were made or undone."""
    ids = json.dumps(sorted(set(texts)))
    query = f"{_SUMS} WHERE id IN (SELECT value FROM json_each(?))"
    before = database.execute(query, (ids,)).fetchone()
    _weigh_decisions(database, ids)
    after = database.execute(query, (ids,)).fetchone()
    _store_tally(database, (whole - old + new for whole, old, new in zip(tally(database), before, after, strict=True)))


def recount(database: sqlite3.Connection) -> None:
    """Bring everything up to date, after any other change. An answer that nobody gave goes, with its decisions."""
    flagged = f"FROM {ANSWERS} WHERE {FLAGGED}"
    database.execute(
        f"UPDATE answers SET ever_flagged = 1 WHERE NOT ever_flagged AND id IN (SELECT answers.id {flagged})"
    )
    database.execute(
        f"""UPDATE texts SET uses = (SELECT count(*) FROM answers WHERE answers.text = texts.id),
        queued = id IN (SELECT answers.text {flagged} AND excluded = '')"""
    )
    database.execute("DELETE FROM texts WHERE uses = 0 AND id NOT IN (SELECT text FROM earlier_answers)")
    _weigh_decisions(database, database.execute("SELECT json_group_array(DISTINCT text) FROM decisions").fetchone()[0])
    _store_tally(database, database.execute(_SUMS).fetchone())
