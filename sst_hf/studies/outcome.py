"""A study as it stands: every answer with its final score, and who gave it."""

from dataclasses import dataclass

import pandas as pd

from sst_hf import columns
from sst_hf.instrument import Instrument
from sst_hf.studies.audit import Audit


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
    answers: pd.DataFrame  # with `columns.model_results` and `columns.DECISION`
    audit: Audit | None = None
    overruled: int = 0  # answers on which a person differed from the model of that time, which was not yet taught them

    @property
    def kept_columns(self) -> list[str]:
        """The columns that were copied from the user's files, such as a group."""
        return columns.kept(self.answers)


def typed(answers: pd.DataFrame) -> pd.DataFrame:
    """The table, with the flag and the decisions' columns in the types that an `Outcome` holds."""
    return answers.astype({"flagged": bool, "person_score": "Int64", "reviewer": "str", "decided_at": "str"})
