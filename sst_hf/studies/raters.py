"""How raters agree with each other and with the model, over distinct answers."""

import sqlite3
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations

import pandas as pd

from sst_hf.statistics.agreement import Agreement, agreement
from sst_hf.studies.database import transaction
from sst_hf.studies.study import Study

# Settling a dispute is no independent rating. In format 1 every decision settles, up to itself.
_RATINGS = """SELECT text, reviewer, person_score, blind, model_score,
    EXISTS (SELECT 1 FROM taught WHERE taught.text = decisions.text AND taught.model = decisions.model) AS taught
    FROM decisions WHERE undone_at IS NULL AND settles IN (0, id) AND text IN (
        SELECT text FROM answers JOIN texts ON texts.id = text JOIN protocols ON protocols.id = protocol
        JOIN people ON people.id = person WHERE NOT owner AND excluded = ''
    ) ORDER BY id"""


@dataclass(frozen=True)
class Pair:
    """Two scorers' agreement on the distinct answers that both scored. Its intervals resample those answers."""

    first: str
    second: str | None  # None for the model, as it scored at the time, on the answers that it had not been taught
    blind: bool  # if not, the model's score and perhaps the other rater's were in view
    agreement: Agreement
    on_audit: Agreement | None  # two raters' blind scores of the audit's sample only


def _agreement(scores: pd.DataFrame, scale: Sequence[int]) -> Agreement:
    return agreement(scores.iloc[:, 0], scores.iloc[:, 1], scale, scores.index)


def pairs_in(database: sqlite3.Connection, scale: Sequence[int]) -> list[Pair]:
    """`pairs`, of an open review file."""
    ratings = pd.read_sql(_RATINGS, database)
    drawn = [text for (text,) in database.execute("SELECT text FROM audit")]
    blind, everything = {}, {}
    for rater, own in ratings.groupby("reviewer", sort=False):
        blind[rater] = own[own["blind"] == 1].drop_duplicates("text", keep="last").set_index("text")
        everything[rater] = own.drop_duplicates("text", keep="last").set_index("text")
    found = []
    for first, second in [*combinations(everything, 2), *((rater, None) for rater in everything)]:
        for is_blind, scores in ((True, blind), (False, everything)):
            untaught = scores[first].query("taught == 0")
            other = untaught["model_score"] if second is None else scores[second]["person_score"]
            both = pd.concat([scores[first]["person_score"], other], axis=1, join="inner")
            if len(both):
                audited = both[both.index.isin(drawn if is_blind and second else [])]
                on_audit = _agreement(audited, scale) if len(audited) else None
                found.append(Pair(first, second, is_blind, _agreement(both, scale), on_audit))
                break
    return found


def pairs(study: Study) -> list[Pair]:
    """Agreement for each pair of raters, and for each rater with the model: on blind scores, if there are any.

    These are the answers that raters happened to score, often the hard ones. `audit.audits` has a random sample.
    """
    scale = study.instrument.scale
    with transaction(study.path) as database:
        return pairs_in(database, scale)
