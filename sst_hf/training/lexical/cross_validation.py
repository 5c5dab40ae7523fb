"""What to expect of the lexical scorer on new people."""

from dataclasses import replace

import pandas as pd
from tqdm import tqdm

from sst_hf.corpus.splits import folds_by_group
from sst_hf.errors import InputError
from sst_hf.training.data import TrainingData
from sst_hf.training.lexical.fit import fit_lexical


def cross_validate(data: TrainingData, folds: int, examples: bool = True) -> pd.DataFrame:
    """The answers, each scored by a model, review threshold included, that was fitted without its author."""
    if not 2 <= folds <= data.answers["participant"].nunique():
        raise InputError("Cross-validation needs at least 2 folds, and no more folds than there are participants.")
    answers = data.answers.reset_index(drop=True)
    fold = folds_by_group(answers["participant"], folds, seed=1)
    scored = [
        fit_lexical(replace(data, answers=answers[fold != held]), examples=examples).score_answers(
            answers[fold == held]
        )
        for held in tqdm(range(folds), "Folds", leave=False, disable=None)
    ]
    return pd.concat(scored).sort_index()
