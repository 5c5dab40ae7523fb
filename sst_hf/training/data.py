"""What a model learns from."""

import hashlib
from dataclasses import dataclass, field
from typing import Self

import pandas as pd

from sst_hf import columns
from sst_hf.corpus import upstream
from sst_hf.instrument import SST, Instrument

SCORED_ANSWER = [*columns.ANSWER, "human_score"]


@dataclass(frozen=True)
class TrainingData:
    """Human-scored answers and a rubric, either of which may be empty. Items are the instrument's IDs."""

    instrument: Instrument
    answers: pd.DataFrame = field(default_factory=lambda: pd.DataFrame(columns=SCORED_ANSWER))
    rubric: pd.DataFrame = field(default_factory=lambda: pd.DataFrame(columns=columns.RUBRIC))
    source: str = "user"  # or "sst_ja"
    # Answers that a chat model wrote and scored. They are learnt from, and never tested on.
    written: pd.DataFrame = field(default_factory=lambda: pd.DataFrame(columns=columns.WRITTEN))

    @classmethod
    def from_upstream(cls) -> Self:
        """All three cohorts and the rubric."""
        return cls(SST, upstream.load_answers(), upstream.load_rubric(), "sst_ja")

    def criteria_as_examples(self) -> pd.DataFrame:
        """The rubric with the columns of an example: a criterion is an answer that earns its points."""
        return self.rubric[columns.RUBRIC].assign(origin="criterion").set_axis(columns.EXAMPLE, axis=1)

    def examples(self) -> pd.DataFrame:
        """The criteria and then the answers, with the columns of an example."""
        answers = self.answers.assign(label=self.answers["human_score"], origin="answer")[columns.EXAMPLE]
        return pd.concat([self.criteria_as_examples(), answers], ignore_index=True).astype({"label": int})

    @property
    def fingerprint(self) -> str:
        """A hash of the texts and scores. Saved models hold it, so its headers never change."""
        answers = self.answers[SCORED_ANSWER[1:]].set_axis(["item", "response", "score"], axis=1)
        rubric = self.rubric[columns.RUBRIC].set_axis(["item", "criterion", "score"], axis=1)
        tables = [answers, rubric, self.written[columns.WRITTEN]] if len(self.written) else [answers, rubric]
        text = "".join(table.to_csv(index=False, lineterminator="\n") for table in tables)
        return hashlib.sha256(text.encode()).hexdigest()

    @property
    def counts(self) -> dict[str, int]:
        people = self.answers["participant"].nunique()
        counts = {"participants": people, "answers": len(self.answers), "criteria": len(self.rubric)}
        return counts | ({"model-written examples": len(self.written)} if len(self.written) else {})
