"""A study as it stands: every answer with its final score, and who gave it."""

from dataclasses import dataclass
from typing import Any, Self

import numpy as np
import pandas as pd

from sst_hf import columns
from sst_hf.instrument import Instrument

_FIRST_COLUMNS = ["participant", "item", "response", "score", "scored_by", "needs_review", "confidence", "model_score"]


@dataclass(frozen=True)
class ModelRecord:
    """What a study remembers of the model that scored it."""

    identity: str
    kind: str
    review_threshold: float
    miss_rate: float | None  # the share of its unflagged answers that were wrong on held-out people, if measured
    trained_on: str
    corrections: int


@dataclass(frozen=True)
class Outcome:
    name: str
    instrument: Instrument
    model: ModelRecord
    answers: pd.DataFrame  # as `settle` gives them
    audit: dict[str, Any] | None = None  # as `audit.agreement` gives it
    overruled: int = 0  # answers on which a person differed from the model of that time, which was not yet taught them

    @classmethod
    def unreviewed(cls, name: str, instrument: Instrument, model: ModelRecord, scored: pd.DataFrame) -> Self:
        undecided = scored.assign(**dict.fromkeys(columns.DECISION)).reset_index(drop=True)
        answers = settle(undecided)
        return cls(name, instrument, model, answers)

    @property
    def kept_columns(self) -> list[str]:
        """Those that were copied from the user's files, such as a group."""
        return columns.kept(self.answers)


def settle(table: pd.DataFrame) -> pd.DataFrame:
    """From `model_score`, `flagged` and the decisions' columns: a person's score wins, and needs no more review."""
    person = table["person_score"].astype("Int64")
    table = table.astype({"reviewer": "str", "decided_at": "str"}).assign(
        score=person.fillna(table["model_score"]).astype(int),
        scored_by=pd.array(["model", "person"], dtype="str").take(person.notna().to_numpy(np.intp)),
        flagged=table["flagged"].astype(bool),
        needs_review=table["flagged"].astype(bool) & person.isna(),
        person_score=person,
    )
    first = _FIRST_COLUMNS + columns.DECISION
    return table[first + [column for column in table.columns if column not in first]]
