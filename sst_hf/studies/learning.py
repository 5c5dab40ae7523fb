"""A study whose model learns as it is reviewed: which cards come next, when to refit, and when to stop.

Every fifth card is drawn at random and scored blind. Those cards measure the model, and the others teach it.
"""

import json
import shutil
import sqlite3
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass

import pandas as pd

from sst_hf.studies import cards, history, scoring
from sst_hf.studies.cards import Card
from sst_hf.studies.database import AS_TYPED, transaction
from sst_hf.studies.standing import ANSWERS, WAITING, tally
from sst_hf.studies.study import Study
from sst_hf.tables.writing import SCRATCH_PREFIX
from sst_hf.training.data import TrainingData
from sst_hf.training.lexical import refit as training

TARGET = 0.98  # the share of answers that are right once the flagged ones are decided
BLIND = "sample"  # the source of a blind card's decision
BLIND_SHARE = 0.2
DEAL = 25
REFIT_AFTER = 0.15  # more decisions than at the last refit, and at least a deal's worth

_WRITTEN = "uses AND NOT owner"  # a row of `texts` that is in use, and no blank
_WAS_BLIND = f"decision IN (SELECT id FROM decisions WHERE source = '{BLIND}')"
_TEXTS = f"""SELECT id, decision, item, {AS_TYPED} AS response, uses, coalesce({_WAS_BLIND}, 0) AS blind,
    (SELECT person_score FROM decisions WHERE decisions.id = decision) AS person_score,
    (SELECT CAST(min(person) AS TEXT) FROM answers JOIN protocols ON protocols.id = protocol WHERE text = texts.id)
        AS participant
    FROM texts WHERE {_WRITTEN} AND NOT disputed ORDER BY id"""


@dataclass(frozen=True)
class Status:
    """Counts of distinct answers that are not blank."""

    decided: int  # and not disputed
    blind: int
    learnt: int  # the decisions that the study's model was fitted on
    waiting: int  # flagged or disputed
    undecided: int
    accuracy: float | None  # of all answers' scores as they stand, if the model is measured

    @property
    def can_stop(self) -> bool:
        """Whether the rest can be left to the model."""
        return self.accuracy is not None and not self.waiting

    @property
    def refit_is_due(self) -> bool:
        """Whether enough has been decided since the last refit. None is due once nothing waits."""
        return self.waiting > 0 and self.decided - self.learnt >= max(DEAL, REFIT_AFTER * self.learnt)


def status(study: Study) -> Status:
    """How far the review and the learning have come."""
    counts = f"""SELECT total(decision IS NOT NULL AND NOT disputed), total({_WAS_BLIND}), total(decision IS NULL),
        total(uses) FROM texts WHERE {_WRITTEN}"""
    with transaction(study.path) as database:
        decided, blind, undecided, answers = map(int, database.execute(counts).fetchone())
        waiting = int(tally(database).waiting)
    model = study.model
    accuracy = None if model.miss_rate is None else 1 - cards.progress(study).expected_errors / max(answers, 1)
    return Status(decided, blind, model.corrections, waiting, undecided, accuracy)


def _refitted(database: sqlite3.Connection) -> set[str]:
    """The identities of the models that refitting this study has made."""
    return {event.identity for event in history.events(database) if isinstance(event, history.Refitting)}


def may_refit(study: Study) -> bool:
    """False if the study's model knows people's scores from elsewhere: one of this study's alone may be worse."""
    model = study.model
    with transaction(study.path) as database:
        is_own = model.identity in _refitted(database)
    return is_own or (model.miss_rate is None and model.held_out is None and not model.corrections)


def _drawn(study: Study, skipped: str) -> list[Card]:
    """The next undecided answers by their random lots, from the other end than the audit's."""
    with transaction(study.path) as database:
        rows = database.execute(
            f"""SELECT texts.id, item, {AS_TYPED} FROM texts JOIN (
                SELECT text, max(lot) AS lot FROM {ANSWERS} WHERE NOT owner AND decision IS NULL AND excluded = ''
                AND text NOT IN (SELECT value FROM json_each(?)) GROUP BY text ORDER BY 2 DESC LIMIT ?
            ) ON text = texts.id ORDER BY lot DESC""",
            (skipped, DEAL // 2),
        )
        return [Card(id=id, item=item, response=response) for id, item, response in rows]


def _most_instructive(study: Study, skipped: str, reviewer: str) -> list[Card]:
    """Waiting answers by the errors that deciding them is likely to mend, spread over the items."""
    with transaction(study.path) as database:
        rows = database.execute(
            f"""SELECT id FROM (
                SELECT id, item, uses * (1 - confidence) * (id NOT IN (SELECT value FROM json_each(?))) AS worth
                FROM texts WHERE {WAITING}
            ) ORDER BY worth / (1 + row_number() OVER (PARTITION BY item ORDER BY worth DESC, id)) DESC, id LIMIT ?""",
            (skipped, 2 * DEAL),
        )
        ids = [id for (id,) in rows]
    return sorted(cards.by_id(study, ids, reviewer), key=lambda card: ids.index(card["id"]))


def is_blind(card: Card) -> bool:
    """Whether a card of `deal` holds nothing that the model said. Its decision has the source `BLIND`."""
    return "model_score" not in card


def deal(study: Study, skipped: Sequence[int] = (), reviewer: str = "") -> list[Card]:
    """The next cards, or none once no answer waits. The `skipped` come last."""
    listed, now = json.dumps(list(skipped)), status(study)
    drawn, instructive = _drawn(study, listed), _most_instructive(study, listed, reviewer)
    dealt: list[Card] = []
    while instructive and len(dealt) < DEAL:
        is_due = now.blind + sum(map(is_blind, dealt)) + 1 <= BLIND_SHARE * (now.decided + len(dealt) + 1)
        card = drawn[0] if drawn and is_due and not (dealt and is_blind(dealt[-1])) else instructive[0]
        dealt.append(card)
        drawn, instructive = ([other for other in pile if other["id"] != card["id"]] for pile in (drawn, instructive))
    return dealt


def refit(study: Study, start: TrainingData, target: float = TARGET) -> None:
    """Fit a model on `start` and the study's decisions, and rescore with it. It replaces the last such model."""
    study.check_fit(start.instrument)
    with transaction(study.path) as database:
        revision, texts = history.revision(database), pd.read_sql(_TEXTS, database, dtype={"blind": bool})
    model, decided = training.refit(start, texts, target), texts.dropna(subset="decision")
    with tempfile.TemporaryDirectory(prefix=SCRATCH_PREFIX) as scratch:
        identity = model.save(scratch).identity  # it comes from the saved files
    with transaction(study.path, write=True) as database:
        if history.revision(database) != revision:  # such as a withdrawal, or another tab's refit
            return
        earlier = _refitted(database)
        history.note(database, history.Refitting(identity, len(decided), int(decided["blind"].sum()), target))
        database.execute(
            """DELETE FROM taught WHERE model IN (SELECT value FROM json_each(?))
            AND model NOT IN (SELECT model FROM audit)""",
            (json.dumps(list(earlier)),),
        )
        rows = decided[["id", "decision"]].astype(int).to_numpy().tolist()
        database.executemany("REPLACE INTO taught VALUES (?, ?, ?)", [(identity, *row) for row in rows])
        model = model.save(study.models_folder / identity)
    scoring.rescore(study, model)
    for replaced in earlier - {identity}:
        shutil.rmtree(study.models_folder / replaced, ignore_errors=True)
