"""Why an answer got its score: the words that drove it, and the nearest criterion."""

import numpy as np
import pandas as pd
from scipy import sparse

from sst_hf.instrument import Instrument
from sst_hf.models.lexical.features import Features, extract
from sst_hf.scoring.model import Model
from sst_hf.statistics.agreement import class_indices
from sst_hf.text.language import language_for

CHUNK = 2000
LEAST_SIMILARITY = 0.15


def _unit_vectors(features: Features) -> sparse.csr_array:
    columns, keys = pd.factorize(features.keys)
    rows = features.words.answer.repeat(np.diff(features.starts, append=len(columns)))
    vectors = sparse.csr_array((features.values, (rows, columns)), (len(features.word_count), len(keys)))
    return sparse.diags_array(np.maximum(vectors.power(2).sum(1), 1e-9) ** -0.5) @ vectors


def _nearest_criteria(
    items: list[str], responses: list[str], rubric: pd.DataFrame | None, instrument: Instrument
) -> list[str]:
    if rubric is None or not rubric["item"].isin(set(items)).any():
        return [""] * len(items)
    rubric = rubric[rubric["item"].isin(set(items))]
    all_items, texts = [*items, *rubric["item"]], [*responses, *rubric["criterion"]]
    vectors = _unit_vectors(extract(all_items, texts, instrument, language_for(instrument.language)))
    similarity = (vectors[: len(items)] @ vectors[len(items) :].T).toarray()
    similarity *= np.array(items)[:, None] == rubric["item"].to_numpy(str)
    labels = (rubric["criterion"] + " (" + rubric["points"].astype(str) + ")").to_numpy(object)
    return list(np.where(similarity.max(1) >= LEAST_SIMILARITY, labels[similarity.argmax(1)], ""))


def add_reasons(model: Model, scored: pd.DataFrame, rubric: pd.DataFrame | None = None) -> pd.DataFrame:
    """Add `reason` and `nearest_criterion` to scored answers. The latter is blank without a rubric or a near one."""
    answers = scored.assign(response=scored["response"].fillna("").astype(str))
    rows = answers.groupby(["item", "response"], sort=False).ngroup().to_numpy()
    distinct = answers.drop_duplicates(["item", "response"])
    reasons: list[str] = []
    nearest: list[str] = []
    for start in range(0, len(distinct), CHUNK):
        chunk = distinct.iloc[start : start + CHUNK]
        items, responses = chunk["item"].tolist(), chunk["response"].tolist()
        classes = class_indices(chunk["model_score"], model.instrument.scale).tolist()
        driving = model.scorer.driving_words(items, responses, classes)
        reasons += [note or ", ".join(words) for note, words in zip(chunk["note"], driving, strict=True)]
        nearest += _nearest_criteria(items, responses, rubric, model.instrument)
    return scored.assign(reason=np.array(reasons, object)[rows], nearest_criterion=np.array(nearest, object)[rows])
