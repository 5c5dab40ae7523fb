"""From the rows of `sst_ja`, which have a plain `score`, to the package's own tables."""

import pandas as pd

from sst_hf import columns
from sst_hf.corpus.splits import ANSWER
from sst_hf.instrument import SST
from sst_hf.training.data import SCORED_ANSWER, TrainingData


def scored_answers(rows: pd.DataFrame) -> pd.DataFrame:
    """The people's answers among a split's rows, with their `human_score`."""
    return rows[rows["origin"] == ANSWER].rename(columns={"score": "human_score"})


def training_data(rows: pd.DataFrame) -> TrainingData:
    """What a model learns from, given a split's rows. Pseudo-zeros become criteria that earn 0."""
    answers = scored_answers(rows)[SCORED_ANSWER]
    rubric = rows.loc[rows["origin"] != ANSWER, ["item", "response", "score"]].set_axis(columns.RUBRIC, axis=1)
    return TrainingData(SST, answers.reset_index(drop=True), rubric.reset_index(drop=True), "sst_ja")
