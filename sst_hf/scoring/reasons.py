"""Why an answer got its score: the words that drove it, and the nearest criterion."""

import numpy as np
import pandas as pd
from scipy import sparse

from sst_hf.instrument import Instrument
from sst_hf.models.ensemble import EnsembleScorer
from sst_hf.models.lexical.features import Features, extract
from sst_hf.models.lexical.scorer import LexicalScorer
from sst_hf.scoring.model import Model
from sst_hf.statistics.agreement import class_indices
from sst_hf.text.words import find_words, language_for

CHUNK = 2000
LEAST_SIMILARITY = 0.15
LEAST_DROP = 0.05


def _words_by_omission(model: Model, item: str, response: str, index: int) -> list[str]:
    """For a scorer without word weights: the words without which the score is least likely."""
    language = language_for(model.instrument.language)
    text = language.prepare(response)
    words = find_words([text], language)
    surfaces = list(dict.fromkeys(words.tokens[token].surface for token in words.token))[:20]
    variants = [text, *(text.replace(surface, "") for surface in surfaces)]
    likelihood = model.scorer.predict([item] * len(variants), variants).probabilities[:, index]
    drops = likelihood[0] - likelihood[1:]
    return [surfaces[word] for word in np.argsort(-drops)[:3] if drops[word] > LEAST_DROP]


def _driving_words(model: Model, items: list[str], responses: list[str], classes: list[int]) -> list[list[str]]:
    for member in model.scorer.members if isinstance(model.scorer, EnsembleScorer) else [model.scorer]:
        if isinstance(member, LexicalScorer):
            return member.driving_words(items, responses, classes)
    return [_words_by_omission(model, *answer) for answer in zip(items, responses, classes, strict=True)]


def _unit_vectors(features: Features) -> sparse.csr_array:
    columns, keys = pd.factorize(features.keys)
    rows = features.words.answer.repeat(np.diff(features.starts, append=len(columns)))
    vectors = sparse.csr_array((features.values, (rows, columns)), (len(features.word_count), len(keys)))
    return sparse.diags_array(np.maximum(vectors.power(2).sum(1), 1e-9) ** -0.5) @ vectors


def _nearest_criteria(
    items: list[str], responses: list[str], rubric: pd.DataFrame, instrument: Instrument
) -> list[str]:
    rubric = rubric[rubric["item"].isin(set(items))]
    if rubric.empty:
        return [""] * len(items)
    vectors = _unit_vectors(extract([*items, *rubric["item"]], [*responses, *rubric["criterion"]], instrument))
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
        driving = _driving_words(
            model, items, responses, class_indices(chunk["model_score"], model.instrument.scale).tolist()
        )
        reasons += [note or ", ".join(words) for note, words in zip(chunk["note"], driving, strict=True)]
        nearest += (
            [""] * len(chunk) if rubric is None else _nearest_criteria(items, responses, rubric, model.instrument)
        )
    return scored.assign(reason=np.array(reasons, object)[rows], nearest_criterion=np.array(nearest, object)[rows])
